// The rules of spaced review. Pure: the day is an argument.
import { compare } from "../../text/plain.ts";
import { addDays, type Day } from "../../time.ts";

/** Days until the next review, by the number of reviews passed. */
const INTERVALS = [1, 3, 7, 21, 60];
/** The stage of a term that has never been asked. */
export const WAITING = -1;
export const LEARNED = INTERVALS.length;
/** The due day of a paused term. It sorts after every real day. */
export const NEVER = "never";

export interface Progress {
  /** WAITING, then the number of reviews passed, up to LEARNED. */
  stage: number;
  /** Empty when the term is due with no known day, or is learned. */
  due: Day;
}

export interface Term extends Progress {
  key: string;
  /** As it stands in the log, tag included. */
  text: string;
  /** "gone" is a term that the history knows and the log no longer has. */
  section: "seen" | "learned" | "gone";
  met: Day;
  /** How often Claude has flagged it, and when last. */
  flags: number;
  lastFlagged: Day;
  /** How often its progress has changed. Of two records of one term, the higher count is the later. */
  changes: number;
}

/** A term with no known day counts as met long enough ago. */
export function fresh(met: Day): Progress {
  return { stage: WAITING, due: met && addDays(met, INTERVALS[0]) };
}

export function passed(stage: number, today: Day): Progress {
  const next = Math.min(Math.max(stage, 0) + 1, LEARNED);
  return { stage: next, due: next === LEARNED ? "" : addDays(today, INTERVALS[next]) };
}

/** Two rungs, so that passing tomorrow's review does not lead straight back to the gap that was too long. */
export function missed(stage: number, today: Day): Progress {
  return { stage: Math.max(stage - 2, 0), due: addDays(today, 1) };
}

export function isDue(term: Term, today: Day): boolean {
  return term.section === "seen" && term.due <= today;
}

function byUrgency(a: Term, b: Term, today: Day): number {
  if (a.stage === WAITING && b.stage === WAITING) {
    return b.flags - a.flags || compare(b.lastFlagged || today, a.lastFlagged || today);
  }
  if (a.stage === WAITING || b.stage === WAITING) return b.stage - a.stage;
  return a.stage - b.stage || compare(a.due, b.due);
}

/**
 * The due terms in the order to ask them. Terms on the ladder come first, the most fragile at the front,
 * so that a backlog cannot stall them; then waiting terms, the most often flagged and then the most recent.
 */
export function queue(terms: Term[], today: Day): Term[] {
  return terms.filter((term) => isDue(term, today)).sort((a, b) => byUrgency(a, b, today));
}
