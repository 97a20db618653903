// The Node footnote kept progress only in its schedule.json (version 2). This turns it into history rows.
import { isDay } from "../../time.ts";
import { LEARNED, type Progress, type Term, WAITING } from "../rules/ladder.ts";

export interface NodeSchedule {
  terms?: Record<string, { stage?: number; nextDue?: string | null } | null>;
}

/** The key under which the Node footnote filed a term. */
function nodeKey(text: string): string {
  return text.replace(/ ?\([^)]*\)$/, "").toLowerCase().split(/[^a-z0-9]+/).filter(Boolean).join(" ");
}

/** The progress that the Node footnote's schedule has for a term, if that is news. */
export function nodeProgress(schedule: NodeSchedule, term: Term): Progress | undefined {
  const { stage = 0, nextDue } = schedule.terms?.[nodeKey(term.text)] ?? {};
  if (!nextDue || !isDay(nextDue) || !Number.isInteger(stage) || stage < 0 || stage >= LEARNED) return undefined;
  const isNews = term.changes ? stage > Math.max(term.stage, 0) : stage > 0 || nextDue !== term.due;
  return isNews ? { stage: stage || WAITING, due: nextDue } : undefined;
}
