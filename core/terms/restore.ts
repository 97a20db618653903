// Bringing back terms that the log has lost. It only ever adds.
import { type Backup, backupsOf, readBackup } from "../store/backups.ts";
import { backupStem, type Book } from "./book.ts";
import { LEARNED } from "./ladder.ts";
import { type Entry, readLog } from "./log.ts";
import { addTerms, insertLines, linesOf } from "./log_edit.ts";

export interface Source {
  backup: Backup;
  text: string;
  entries: Entry[];
  /** Its entries that the log lacks. */
  missing: Entry[];
}

/** The backups, newest first. A spelling that the user has since renamed is not missing. */
export function sourcesOf(book: Book): Source[] {
  const { schedule } = book;
  const present = new Set(schedule.keys());
  for (const event of book.history()) if (event.kind === "renamed") present.add(schedule.keyOf(event.term));
  return backupsOf(backupStem(book.run.paths)).flatMap((backup) => {
    try {
      const text = readBackup(backup);
      const entries = readLog(text);
      return { backup, text, entries, missing: entries.filter((entry) => !present.has(schedule.keyOf(entry.text))) };
    } catch {
      return []; // One damaged backup must not stand in the way of the others.
    }
  });
}

/** How many terms the backups and the history have that the log lacks. */
export function countLost(book: Book, sources: Source[]): number {
  const fromBackups = sources.flatMap(({ missing }) => missing.map((entry) => book.schedule.keyOf(entry.text)));
  return new Set([...fromBackups, ...book.schedule.all("gone").map((term) => term.key)]).size;
}

/** Adds the missing terms of `sources` with their notes and, if `withHistory`, those too new for any backup. */
export function restoreTerms(book: Book, sources: Source[], withHistory: boolean): string[] {
  const gone = new Map(book.schedule.all("gone").map((term) => [term.key, term]));
  const restored = new Map<string, string>();
  const lines = { seen: [] as string[], learned: [] as string[] };
  for (const { text, missing } of sources) {
    for (const entry of missing) {
      const key = book.schedule.keyOf(entry.text);
      if (restored.has(key)) continue;
      restored.set(key, entry.text);
      const section = gone.get(key)?.stage === LEARNED ? "learned" : entry.section;
      lines[section].push(...linesOf(text, entry, section, section === entry.section ? entry.date : book.run.today));
    }
  }
  const rest = withHistory ? [...gone.values()].filter((term) => !restored.has(term.key)) : [];
  for (const section of ["seen", "learned"] as const) {
    const terms = rest.filter((term) => (term.stage === LEARNED) === (section === "learned"));
    const dated = terms.map(({ text, met }) => ({ text, date: section === "seen" ? met : book.run.today }));
    if (lines[section].length) book.edit(insertLines(book.log, section, () => lines[section]));
    if (terms.length) book.edit(addTerms(book.log, section, dated));
  }
  book.rebuild();
  const terms = [...restored.values(), ...rest.map((term) => term.text)];
  book.notes.push(`restored ${terms.length}: ${terms.join(", ")}`);
  return terms;
}
