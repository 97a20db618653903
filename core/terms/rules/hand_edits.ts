// What the user has done to the log by hand, as the events that a command would have recorded.
import { type Happening, progressEvent } from "./events.ts";
import { variantsAmong } from "./find.ts";
import { LEARNED, type Term } from "./ladder.ts";
import { isNearMiss } from "./match.ts";
import { listed, type Schedule } from "./schedule.ts";

/** A hand edit respells a few terms. Beyond this many comparisons the log was replaced, not edited. */
const MOST_PAIRS = 1_000_000;

/** The term that has left the log, of which this new line is a variant, or a correction of it where it stood. */
function earlierSpelling(term: Term, gone: Set<Term>): Term | undefined {
  // A line under "Learned" does not say when its term was met.
  const stoodHere = (old: Term): boolean =>
    term.stage === LEARNED ? old.stage === LEARNED : !!old.met && old.met === term.met;
  const isCorrected = (old: Term): boolean => stoodHere(old) && isNearMiss(term.key, old.key);
  return variantsAmong(gone, term.text).at(0) ?? [...gone].find(isCorrected);
}

/** Lines that were respelled, and dropped terms that were typed in again. `now` is `history` with the log laid over it. */
export function handEdits(history: Schedule, now: Schedule): Happening[] {
  const inLog = listed(now);
  const retyped = inLog.filter(({ key }) => history.terms.get(key)?.section === "dropped");
  const edits: Happening[] = retyped.map(({ text }) => ({ kind: "readded", term: text }));
  const gone = new Set([...now.terms.values()].filter(({ section }) => section === "gone"));
  const unknown = inLog.filter(({ key }) => !history.terms.has(key));
  if (!gone.size || gone.size * unknown.length > MOST_PAIRS) return edits;
  for (const term of unknown) {
    const old = earlierSpelling(term, gone);
    if (!old) continue;
    gone.delete(old);
    edits.push({ kind: "renamed", term: old.text, to: term.text });
  }
  return edits;
}

/** Lines that were moved into or out of "Learned". Here the log says so; another machine needs a row. */
export function handMoves(history: Schedule, now: Schedule): Happening[] {
  const moved = listed(now).filter(({ key, stage }) =>
    (stage === LEARNED) !== (history.terms.get(key)?.stage === LEARNED)
  );
  return moved.map((term) => progressEvent(term, "moved", term));
}
