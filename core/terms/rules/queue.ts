// Which terms to ask, in what order, and how many make a day's work.
import { compare } from "../../text/plain.ts";
import type { Day } from "../../time.ts";
import { INTERVALS, type Term, WAITING } from "./ladder.ts";

/** Whether its day has come. Only as many as make a day's work are "due". */
export function isReady(term: Term, today: Day): boolean {
  return term.section === "seen" && term.due <= today;
}

/**
 * The ready terms in the order to ask them. Those in rotation come first, the most fragile at the front,
 * so that a backlog cannot stall them; then waiting terms, the most often hinted and then the most recent.
 */
export function* queue(terms: Term[], today: Day): Generator<Term> {
  const byDue = (a: Term, b: Term): number => compare(a.due, b.due);
  const byInterest = (a: Term, b: Term): number =>
    b.flags - a.flags || compare(b.lastFlagged || today, a.lastFlagged || today);
  for (const stage of [...INTERVALS.keys(), WAITING]) {
    const ready = terms.filter((term) => term.stage === stage && isReady(term, today));
    yield* ready.sort(stage === WAITING ? byInterest : byDue);
  }
}

/** How many more terms today has room for. A review that was taken back uses none. */
export function roomToday(terms: Term[], today: Day, perDay: number): number {
  const done = terms.filter((term) => term.reviewed === today && !isReady(term, today));
  return Math.max(0, perDay - done.length);
}

/** What the rest of today would ask. */
export function dueToday(terms: Term[], today: Day, perDay: number): Term[] {
  return [...queue(terms, today)].slice(0, roomToday(terms, today, perDay));
}
