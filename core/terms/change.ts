// The small steps that every change to the terms is made of. Nothing is on disk until `saveTerms`.
import { type Day, localTime } from "../time.ts";
import type { Happening, ProgressKind } from "./formats/history.ts";
import { type Entry, parseLog } from "./formats/log.ts";
import { moveEntries } from "./formats/log_edit.ts";
import { LEARNED, type Progress, type Term } from "./rules/ladder.ts";
import { buildSchedule, keyOf } from "./rules/schedule.ts";
import { type Collection, readHistory } from "./store.ts";

export function record(collection: Collection, happening: Happening, time: Date = collection.run.now): void {
  collection.events.push({ ...happening, time: localTime(time) });
}

/** Works the schedule out afresh, which is simpler than patching it after a change to many terms. */
export function rebuild(collection: Collection): void {
  collection.schedule = buildSchedule(parseLog(collection.log), readHistory(collection));
}

export function linesOfTerm({ log, schedule }: Collection, term: Term): Entry[] {
  return parseLog(log).filter((entry) => keyOf(schedule, entry.text) === term.key);
}

export function noteMerge({ notes }: Collection, text: string, had: string): void {
  notes.push(`merged: ${text} is taken for ${had}. To keep both: footnote add --anyway, then the term`);
}

/** Gives a term new progress, and moves its line if that takes it into or out of "Learned". */
export function advance(collection: Collection, term: Term, kind: ProgressKind, to: Progress, day?: Day): void {
  const today = day ?? collection.run.today;
  const section = to.stage === LEARNED ? "learned" : "seen";
  if (section !== term.section) {
    const moving = linesOfTerm(collection, term).filter((entry) => entry.section !== section);
    collection.log = moveEntries(collection.log, moving, section, section === "learned" ? today : term.met || today);
    collection.notes.push(`${section === "learned" ? "learned" : "back in rotation"}: ${term.text}`);
  }
  const { stage, due } = to;
  const changes = term.changes + 1;
  record(collection, { kind, term: term.text, changes, stage, due, met: term.met });
  Object.assign(term, { stage, due, section, changes });
}
