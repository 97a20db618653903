// The small steps that every change to the terms is made of. Nothing is on disk until `saveTerms`.
import { type Day, dayOf, localTime } from "../time.ts";
import { rowOf } from "./formats/history.ts";
import { type Entry, parseLog } from "./formats/log.ts";
import { moveEntries, removeEntries, splitSharedLines } from "./formats/log_edit.ts";
import { type Happening, keyOf, progressEvent } from "./rules/events.ts";
import { LEARNED, type Progress, type ProgressKind, type Term } from "./rules/ladder.ts";
import { applyEvent, replay, withLog } from "./rules/schedule.ts";
import { type Collection, readHistory } from "./store.ts";

/** Adds an event to the history. One that changes which spellings are one term needs a `rebuild` after it. */
export function record(collection: Collection, happening: Happening, time: Date = collection.run.now): void {
  const { schedule } = collection;
  schedule.serial = Math.max(schedule.serial + 1, time.getTime());
  const event = { ...happening, time: localTime(time), serial: schedule.serial };
  collection.rows.push(rowOf(event));
  const term = schedule.terms.get(keyOf(schedule, event.term));
  if (!term) return;
  applyEvent(term, event);
  collection.changed.add(term.key);
}

/** Works the schedule out afresh, which is simpler than patching it after a change to many terms. */
export function rebuild(collection: Collection): void {
  collection.schedule = withLog(replay(readHistory(collection)), parseLog(collection.log));
}

export function noteMerge({ notes }: Collection, text: string, had: string): void {
  notes.push(`merged: ${text} is taken for ${had}. To keep both: footnote add --anyway, then the term`);
}

/** The entries of these terms, in the log's order and each on a line of its own, ready to be changed. */
export function takeLines(collection: Collection, terms: Pick<Term, "key">[]): Entry[] {
  if (!terms.length) return [];
  const keys = new Set(terms.map(({ key }) => key));
  const isWanted = (entry: Entry): boolean => keys.has(keyOf(collection.schedule, entry.text));
  const entries = parseLog(collection.log);
  const wanted = entries.filter(isWanted);
  const split = splitSharedLines(collection.log, entries, new Set(wanted.map(({ start }) => start)));
  if (split === collection.log) return wanted;
  collection.log = split;
  return parseLog(split).filter(isWanted);
}

export function removeLines(collection: Collection, entries: Entry[]): void {
  collection.log = removeEntries(collection.log, entries);
  for (const { text } of entries) collection.removed.add(text);
}

/** Moves the lines of those terms whose stage has taken them into or out of "Learned". */
export function moveLines(collection: Collection, terms: Term[], day: Day): void {
  const { schedule, notes } = collection;
  for (const section of ["seen", "learned"] as const) {
    const isLearned = section === "learned";
    const moving = terms.filter((term) => (term.stage === LEARNED) === isLearned && term.section !== section);
    const dateOf = ({ text }: Entry): Day => isLearned ? day : schedule.terms.get(keyOf(schedule, text))?.met || day;
    const entries = takeLines(collection, moving).filter((entry) => entry.section !== section);
    collection.log = moveEntries(collection.log, entries.map((entry) => ({ ...entry, date: dateOf(entry) })), section);
    for (const term of moving) {
      term.section = section;
      if (!isLearned) term.met ||= day;
      notes.push(`${isLearned ? "learned" : "back in rotation"}: ${term.text}`);
    }
  }
}

/** Gives a term in the log new progress, and moves its line if need be. */
export function advance(
  collection: Collection,
  term: Term,
  kind: ProgressKind,
  to: Progress,
  time = collection.run.now,
): void {
  record(collection, progressEvent(term, kind, to), time);
  moveLines(collection, [term], dayOf(time));
  collection.notes.push(`${kind === "shown" ? "reviewed" : kind}: ${term.text}`);
}
