// Taking a term into the log, unless it is there already.
import { dayOf } from "../time.ts";
import { noteMerge, rebuild, record } from "./change.ts";
import { addTerms } from "./formats/log_edit.ts";
import { keyOf, ownKey, type Sighting } from "./rules/events.ts";
import { findAnyTerm } from "./rules/find.ts";
import type { Term } from "./rules/ladder.ts";
import { isNearMiss } from "./rules/match.ts";
import { isListed, newTerm, place } from "./rules/schedule.ts";
import type { Collection } from "./store.ts";

export const NO_SIGHTING: Sighting = { mark: "", project: "", sentence: "" };

/** Adds a term that the log lacks. One that comes back after its line was lost picks up where it was. */
export function logTerm(collection: Collection, text: string, sighting: Sighting, time: Date): Term {
  const { schedule } = collection;
  const day = dayOf(time);
  const key = keyOf(schedule, text);
  const near = [...schedule.terms.values()].find((term) => isNearMiss(key, term.key) && isListed(term));
  const term = { ...schedule.terms.get(key) ?? newTerm(key, text, day), text, met: day };
  place(term, "seen");
  schedule.terms.set(key, term);
  const { mark, project, sentence } = sighting;
  record(collection, { kind: "met", term: text, mark, project, sentence }, time);
  collection.log = addTerms(collection.log, "seen", [{ text, date: day }]);
  collection.notes.push(`added: ${text}` + (near ? `, a near miss of ${near.text}` : ""));
  return term;
}

/** Returns the term that this one is, which may have been dropped. If there is none, this one has been added. */
export function takeTerm(collection: Collection, text: string, sighting: Sighting, time: Date): Term | undefined {
  const had = findAnyTerm(collection.schedule, text);
  if (!had) logTerm(collection, text, sighting, time);
  else if (!isListed(had)) collection.notes.push(`dropped, so not added: ${text}`);
  else if (had.text === text) collection.notes.push(`already had: ${text}`);
  else noteMerge(collection, text, had.text);
  return had;
}

/** Adds a term that would be taken for another. */
export function keepApart(collection: Collection, text: string): void {
  const { terms, renamed } = collection.schedule;
  const key = ownKey(collection.schedule, text);
  if (terms.has(key) || renamed.has(key)) {
    record(collection, { kind: "kept-apart", term: text });
    rebuild(collection);
  }
  // The user may have typed the line already, and then it only needed telling apart.
  const typed = collection.schedule.terms.get(keyOf(collection.schedule, text));
  if (!typed || !isListed(typed)) logTerm(collection, text, NO_SIGHTING, collection.run.now);
}
