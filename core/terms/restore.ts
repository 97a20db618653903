// Bringing back terms that the log has lost. It only ever adds.
import type { Backup } from "../store/backups.ts";
import { rebuild } from "./change.ts";
import { type Entry, parseLog } from "./formats/log.ts";
import { addTerms, insertLines, linesOf } from "./formats/log_edit.ts";
import { LEARNED, type Term } from "./rules/ladder.ts";
import { keyOf, listed, type Schedule } from "./rules/schedule.ts";
import { type Collection, readBackups } from "./store.ts";

export interface Source extends Backup {
  text: string;
  entries: Entry[];
  /** Its entries that the log lacks. */
  missing: Entry[];
}

function goneTerms(schedule: Schedule): Term[] {
  return [...schedule.terms.values()].filter((term) => term.section === "gone");
}

/** The backups, newest first. A spelling that the user has since renamed is not missing. */
export function sourcesOf({ run, schedule }: Collection): Source[] {
  const present = new Set([...listed(schedule).map(({ key }) => key), ...schedule.renamed.keys()]);
  return [...readBackups(run.paths)].map((backup) => {
    const entries = parseLog(backup.text);
    return { ...backup, entries, missing: entries.filter((entry) => !present.has(keyOf(schedule, entry.text))) };
  });
}

/** How many terms the backups and the history have that the log lacks. */
export function countLost({ schedule }: Collection, sources: Source[]): number {
  const fromBackups = sources.flatMap(({ missing }) => missing).map((entry) => keyOf(schedule, entry.text));
  return new Set([...fromBackups, ...goneTerms(schedule).map((term) => term.key)]).size;
}

/** Adds the missing terms of `sources` with their notes, and returns them. */
export function restoreFromBackups(collection: Collection, sources: Source[]): string[] {
  const { schedule, run } = collection;
  const restored = new Map<string, string>();
  const lines = { seen: [] as string[], learned: [] as string[] };
  for (const { text, missing } of sources) {
    for (const entry of missing) {
      const key = keyOf(schedule, entry.text);
      if (restored.has(key)) continue;
      restored.set(key, entry.text);
      const section = schedule.terms.get(key)?.stage === LEARNED ? "learned" : entry.section;
      lines[section].push(...linesOf(text, entry, section, section === entry.section ? entry.date : run.today));
    }
  }
  collection.log = insertLines(collection.log, "seen", lines.seen);
  collection.log = insertLines(collection.log, "learned", lines.learned);
  rebuild(collection);
  return [...restored.values()];
}

/** Adds the terms that only the history knows, such as those too new for any backup, and returns them. */
export function restoreFromHistory(collection: Collection): string[] {
  const gone = goneTerms(collection.schedule);
  const seen = gone.filter(({ stage }) => stage !== LEARNED).map(({ text, met }) => ({ text, date: met }));
  const learned = gone.filter(({ stage }) => stage === LEARNED).map(({ text }) => ({
    text,
    date: collection.run.today,
  }));
  collection.log = addTerms(collection.log, "seen", seen);
  collection.log = addTerms(collection.log, "learned", learned);
  rebuild(collection);
  return gone.map(({ text }) => text);
}
