// The format of learning-history.tsv: one event a line, only ever appended.
// A progress row states where it leaves its term, so rows from two machines can be merged in any order.
import { type Day, isDay } from "../../time.ts";
import { LEARNED, NEVER, type Progress, WAITING } from "../rules/ladder.ts";

const PROGRESS = ["shown", "recalled", "missed", "known", "forgot", "paused", "resumed", "undone", "imported"] as const;
export type ProgressKind = typeof PROGRESS[number];

/** Where a term came up. `mark` identifies the reply, so that it counts once. */
export interface Sighting {
  mark: string;
  project: string;
  sentence: string;
}

export type Happening =
  | { term: string; kind: "met" | "flagged" } & Sighting
  | { term: string; kind: ProgressKind; changes: number; met: Day } & Progress
  | { term: string; kind: "renamed"; to: string }
  | { term: string; kind: "kept-apart" };

export type Event = Happening & { time: string };

function detailsOf(event: Event): (string | number)[] {
  if ("stage" in event) return [event.changes, event.stage, event.due, event.met];
  if ("mark" in event) return [event.mark, event.project, event.sentence];
  return "to" in event ? [event.to] : [];
}

export function rowOf(event: Event): string {
  // The full stop shows that the row was written whole.
  return [event.time, event.kind, event.term, ...detailsOf(event), "."].join("\t");
}

function eventOf(row: string): Event | undefined {
  const [time, kind, term, a, b = "", c = "", d = ""] = row.split("\t");
  if (!row.endsWith("\t.") || !term) return undefined;
  if (kind === "met" || kind === "flagged") return { time, kind, term, mark: a, project: b, sentence: c };
  if (kind === "renamed") return { time, kind, term, to: a };
  if (kind === "kept-apart") return { time, kind, term };
  const changes = Number(a);
  const stage = Number(b);
  const isSound = changes > 0 && stage >= WAITING && stage <= LEARNED && (c === "" || c === NEVER || isDay(c));
  if (!isSound || !PROGRESS.includes(kind as ProgressKind)) return undefined;
  return { time, kind: kind as ProgressKind, term, changes, stage, due: c, met: isDay(d) ? d : "" };
}

/** Every whole row, once. A torn or unknown row is passed over. */
export function parseHistory(text: string): Event[] {
  const rows = new Set(text.split(/\r?\n/));
  return Array.from(rows, eventOf).filter((event) => event !== undefined);
}
