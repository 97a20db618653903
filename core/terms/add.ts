// Taking a term into the log, unless it is there already.
import { dayOf } from "../time.ts";
import { noteMerge, rebuild, record } from "./change.ts";
import type { Sighting } from "./formats/history.ts";
import { addTerms } from "./formats/log_edit.ts";
import type { Term } from "./rules/ladder.ts";
import { isNearMiss } from "./rules/match.ts";
import { findTerm, isListed, keyOf, listed, newTerm, place } from "./rules/schedule.ts";
import type { Collection } from "./store.ts";

/** Adds a term that the log lacks. One that comes back after its line was lost picks up where it was. */
function logTerm(collection: Collection, text: string, sighting: Sighting, time: Date): void {
  const { schedule } = collection;
  const day = dayOf(time);
  const key = keyOf(schedule, text);
  const near = listed(schedule).find((term) => isNearMiss(key, term.key));
  const term = { ...schedule.terms.get(key) ?? newTerm(key, text, day), text, met: day, lastFlagged: day };
  place(term, "seen");
  schedule.terms.set(key, term);
  record(collection, { kind: "met", term: text, ...sighting }, time);
  collection.log = addTerms(collection.log, "seen", [{ text, date: day }]);
  collection.notes.push(`added: ${text}` + (near ? `, a near miss of ${near.text}` : ""));
}

/** Returns the term in the log that this one is. If there is none, this one has been added. */
export function takeTerm(collection: Collection, text: string, sighting: Sighting, time: Date): Term | undefined {
  const had = findTerm(collection.schedule, text);
  if (!had) logTerm(collection, text, sighting, time);
  else if (had.text === text) collection.notes.push(`already had: ${text}`);
  else noteMerge(collection, text, had.text);
  return had;
}

/** Adds a term that would be taken for `other`. */
export function keepApart(collection: Collection, text: string, other: Term, sighting: Sighting): void {
  if (other.key === keyOf(collection.schedule, text)) {
    record(collection, { kind: "kept-apart", term: text });
    rebuild(collection);
  }
  // The user may have typed the line already, and then it only needed telling apart.
  const typed = collection.schedule.terms.get(keyOf(collection.schedule, text));
  if (!typed || !isListed(typed)) logTerm(collection, text, sighting, collection.run.now);
}
