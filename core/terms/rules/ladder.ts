// The rules of spaced review. Pure: the day is an argument.
import { addDays, type Day } from "../../time.ts";

/** Days until the next review, by stage. */
export const INTERVALS = [1, 3, 7, 21, 60];
/** The stage of a term that has never been asked. */
export const WAITING = -1;
/** From this stage on a term is asked after three weeks or more, so one right answer shows that it has stuck. */
export const NEARLY_LEARNED = 3;
export const LEARNED = INTERVALS.length;
/** The due day of a paused term. It sorts after every real day. */
export const NEVER = "never";

export const PROGRESS_KINDS = [
  "shown",
  "skipped",
  "recalled",
  "missed",
  "explained",
  "known",
  "forgot",
  "paused",
  "resumed",
  "undone",
  "merged",
  "moved",
  "imported",
] as const;
export type ProgressKind = typeof PROGRESS_KINDS[number];

export interface Progress {
  /** WAITING, then 0 up to LEARNED. */
  stage: number;
  /** Empty when the term is due with no known day, or is learned. */
  due: Day;
}

export interface Term extends Progress {
  key: string;
  /** As it stands in the log, tag included. */
  text: string;
  /** The last two are not in the log: "gone" is a term whose line was lost or deleted by hand. */
  section: "seen" | "learned" | "gone" | "dropped";
  met: Day;
  /** How often Claude has hinted it, and when last. */
  flags: number;
  lastFlagged: Day;
  /** How often its progress has changed, and by what last. Of two records of one term, the higher count is the later. */
  changes: number;
  lastChange?: ProgressKind;
  /** The day on which it was last asked. */
  reviewed?: Day;
  /** What the user has said of it, oldest first. */
  answers?: ("right" | "wrong" | "known")[];
}

export const DONE: Progress = { stage: LEARNED, due: "" };

function atStage(stage: number, today: Day): Progress {
  return stage === LEARNED ? DONE : { stage, due: addDays(today, INTERVALS[stage]) };
}

/** A term with no known day counts as met long enough ago. */
export function fresh(met: Day): Progress {
  return { stage: WAITING, due: met && addDays(met, INTERVALS[0]) };
}

export function wasMissedLast(term: Term): boolean {
  return term.answers?.at(-1) === "wrong";
}

export function isLearnedByAnswer(term: Term): boolean {
  const endsInAnswer = term.lastChange === "recalled" || term.lastChange === "merged";
  return term.section === "learned" && endsInAnswer && term.answers?.at(-1) === "right";
}

/** One stage up, but only a right answer makes up for a wrong one. */
export function afterSilence(term: Term, today: Day): Progress {
  const highest = wasMissedLast(term) ? LEARNED - 1 : LEARNED;
  return atStage(Math.min(Math.max(term.stage, 0) + 1, highest), today);
}

/** Two stages up, but never past the gap of three weeks. */
export function afterRecall(stage: number, today: Day): Progress {
  if (stage >= NEARLY_LEARNED) return DONE;
  return atStage(Math.min(Math.max(stage, 0) + 2, NEARLY_LEARNED), today);
}

/** Back tomorrow, and low enough that a right answer then does not lead straight back to the gap that was too long. */
export function afterMiss(stage: number, today: Day): Progress {
  return { stage: Math.max(Math.min(stage, LEARNED - 1) - 2, 0), due: addDays(today, 1) };
}

/** Due today, unless a pause would then cut short the gap before a last answer. */
export function afterPause({ stage, reviewed }: Term, today: Day): Progress {
  const earliest = stage >= NEARLY_LEARNED && reviewed ? atStage(NEARLY_LEARNED, reviewed).due : today;
  return { stage, due: earliest > today ? earliest : today };
}
