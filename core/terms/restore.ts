// Bringing back terms that the log has lost, or that the user has dropped. It only ever adds.
import type { Backup } from "../store/backups.ts";
import { rebuild, record } from "./change.ts";
import { type Entry, parseLog, type Section } from "./formats/log.ts";
import { addTerms, type Content } from "./formats/log_edit.ts";
import { noteOf } from "./formats/note.ts";
import { keyOf } from "./rules/events.ts";
import { LEARNED, type Term } from "./rules/ladder.ts";
import { isListed } from "./rules/schedule.ts";
import { type Collection, readBackups } from "./store.ts";

/** A line that the log lacks. */
export interface Missing extends Content {
  key: string;
  section: Section;
  isDropped: boolean;
}

export interface Source extends Backup {
  terms: number;
  missing: Missing[];
}

function missingIn({ schedule, run }: Collection, backup: string, entry: Entry): Missing[] {
  const key = keyOf(schedule, entry.text);
  const term = schedule.terms.get(key);
  if (term && isListed(term)) return [];
  const section = term?.stage === LEARNED ? "learned" : entry.section;
  const date = section === entry.section ? entry.date : run.today;
  const isDropped = term?.section === "dropped";
  return [{ key, text: entry.text, section, date, note: noteOf(backup, entry), isDropped }];
}

/** The backups, newest first. */
export function sourcesOf(collection: Collection): Source[] {
  return [...readBackups(collection.run.paths)].map(({ text, ...backup }) => {
    const entries = parseLog(text);
    return {
      ...backup,
      terms: entries.length,
      missing: entries.flatMap((entry) => missingIn(collection, text, entry)),
    };
  });
}

function fromHistory({ key, text, stage, met, section }: Term, today: string): Missing {
  const isDropped = section === "dropped";
  return stage === LEARNED
    ? { key, text, section: "learned", date: today, isDropped }
    : { key, text, section: "seen", date: met, isDropped };
}

function firstOfEach(lines: Missing[]): Missing[] {
  return [...Map.groupBy(lines, ({ key }) => key).values()].map(([first]) => first);
}

/** Every term that the log lacks, from its newest backup or, if it is too new for any, from the history. */
function allMissing(collection: Collection, sources: Source[] = sourcesOf(collection)): Missing[] {
  const unlisted = [...collection.schedule.terms.values()].filter((term) => !isListed(term));
  const fromBackups = sources.flatMap(({ missing }) => missing);
  return firstOfEach([...fromBackups, ...unlisted.map((term) => fromHistory(term, collection.run.today))]);
}

/** Those that the user did not drop. */
export function lostLines(collection: Collection, sources?: Source[]): Missing[] {
  return allMissing(collection, sources).filter(({ isDropped }) => !isDropped);
}

/** Puts lines back, with their notes and their progress, and returns their terms. */
export function restoreLines(collection: Collection, missing: Missing[]): string[] {
  const lines = firstOfEach(missing);
  for (const section of ["seen", "learned"] as const) {
    collection.log = addTerms(collection.log, section, lines.filter((line) => line.section === section));
  }
  for (const { text, isDropped } of lines) if (isDropped) record(collection, { kind: "readded", term: text });
  rebuild(collection);
  const terms = lines.map(({ text }) => text);
  collection.notes.push(`restored ${terms.length}: ${terms.join(", ")}`);
  return terms;
}

export function restoreDropped(collection: Collection, term: Pick<Term, "key">): void {
  restoreLines(collection, allMissing(collection).filter(({ key }) => key === term.key));
}
