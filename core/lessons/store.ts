// The files of lessons: reading them, and saving them under a lock, with a backup and through the never-shrink guard.
import { explain, Fault } from "../errors.ts";
import type { Run } from "../run.ts";
import { backupsOf, readBackup } from "../store/backups.ts";
import { lock } from "../store/lock.ts";
import { keepBackup, saveUnlessShrunk } from "../store/never_shrink.ts";
import { list, readText, stampOf } from "../store/read.ts";
import { trace } from "../store/trace.ts";
import { type LessonFile, lessonsIn, pathsIn, readLessonFile, withLessons } from "./formats/lesson_file.ts";
import { type Lesson, textOf } from "./rules/lesson.ts";

export const FILE_LIMIT_MB = 8;

const FILE_NAME = /^([^.].*)\.md$/;
const BACKUP_NAME = /^(.+)\.[\d-]{10}\.\d+\.bak$/;

export interface StoredFile extends LessonFile {
  /** Its stamp and text when it was read. */
  stamp: string;
  raw: string;
}

export interface Stored {
  /** In every state, file by file, in the order in which they stand. */
  lessons: Lesson[];
  files: Map<string, StoredFile>;
  /** The domains whose files cannot be read, each with the reason. */
  unreadable: Map<string, string>;
}

export function lockLessons(run: Run): Promise<Disposable> {
  return lock(`${run.paths.cache}/lessons.lock`, 10_000);
}

export function fileOf(run: Run, domain: string): string {
  return `${run.paths.lessons}/${domain}.md`;
}

function backupStem(run: Run, domain: string): string {
  return `${run.paths.home}/backups/lessons/${domain}`;
}

function domainsIn(folder: string, pattern: RegExp): string[] {
  return [...new Set(list(folder).flatMap(({ name }) => pattern.exec(name)?.[1] ?? []))].sort();
}

/** A process that saves lessons reads them again afterwards, and most files are as they were. */
const parsed = new Map<string, LessonFile>();

async function readFile(run: Run, domain: string): Promise<StoredFile> {
  const stamp = stampOf(fileOf(run, domain));
  const raw = readText(fileOf(run, domain), FILE_LIMIT_MB) ?? "";
  if (parsed.get(domain)?.text !== raw) parsed.set(domain, readLessonFile(raw, domain, await pathsIn(raw)));
  return { ...parsed.get(domain)!, stamp, raw };
}

/** Every lesson. A file that cannot be read is reported, and the other files still count. */
export async function readLessons(run: Run): Promise<Stored> {
  const files = new Map<string, StoredFile>();
  const unreadable = new Map<string, string>();
  for (const domain of domainsIn(run.paths.lessons, FILE_NAME)) {
    try {
      files.set(domain, await readFile(run, domain));
    } catch (error) {
      unreadable.set(domain, explain(error));
      const text = `${explain(error)} Its lessons are not loaded until then.`;
      if (!run.notices.some((notice) => notice.text === text)) run.notices.push({ id: explain(error), text });
    }
  }
  return { lessons: [...files.values()].flatMap(lessonsIn), files, unreadable };
}

/** The lessons that `after` should hold and does not, as when a code block that was left open hides them. */
function lostIn(after: LessonFile, file: LessonFile, lessons: Lesson[], removed: Set<string>): string[] {
  const found = new Map(lessonsIn(after).map((lesson) => [lesson.id, lesson]));
  const expected = new Map([...lessonsIn(file), ...lessons].map((lesson) => [lesson.id, lesson]));
  const lost = [...expected.values()].filter((lesson) => {
    const kept = found.get(lesson.id);
    return kept ? textOf(kept) !== textOf(lesson) : !removed.has(lesson.id);
  });
  return lost.map(({ title }) => title);
}

function saveFile(run: Run, file: StoredFile, lessons: Lesson[], removed: Set<string>): void {
  const { domain, stamp, raw } = file;
  const stem = backupStem(run, domain);
  const text = withLessons(file, lessons, removed);
  const after = readLessonFile(text, domain, file.paths);
  parsed.set(domain, after);
  const lost = lostIn(after, file, lessons, removed);
  keepBackup(run, stem, raw);
  saveUnlessShrunk(run, { path: fileOf(run, domain), stem, stamp, text: raw }, text, () => lost);
  keepBackup(run, stem, text);
  trace(run, `lessons/${domain}.md: ${lessons.length} saved`);
}

/**
 * Saves whole lessons: each takes the place of the one with its id, or else is added or moved to its domain's file.
 * `stored` must have been read under the lock, which the caller still holds.
 */
export function saveLessons(run: Run, stored: Stored, lessons: Lesson[], removedIds: string[] = []): void {
  const byDomain = Map.groupBy(lessons, ({ domain }) => domain);
  for (const domain of byDomain.keys()) {
    if (stored.unreadable.has(domain)) throw new Fault(stored.unreadable.get(domain));
    if (!FILE_NAME.test(`${domain}.md`) || /[/\\]/.test(domain)) {
      throw new Fault(`"${domain}" cannot name a file of lessons.`);
    }
  }
  const idsIn = new Map(
    [...stored.files].map(([domain, file]) => [domain, new Set(lessonsIn(file).map(({ id }) => id))]),
  );
  const arriving = lessons.filter(({ id, domain }) => !idsIn.get(domain)?.has(id));
  const leaving = new Set([...removedIds, ...arriving.map(({ id }) => id)]);
  const losing = stored.lessons.filter(({ id }) => leaving.has(id)).map(({ domain }) => domain);
  for (const domain of new Set([...byDomain.keys(), ...losing])) {
    const file = stored.files.get(domain) ?? { ...readLessonFile("", domain, []), stamp: "", raw: "" };
    saveFile(run, file, byDomain.get(domain) ?? [], leaving);
  }
}

/** Gives files that were written by hand a backup too. */
export function backUpLessons(run: Run, { files }: Stored): void {
  for (const { domain, raw } of files.values()) keepBackup(run, backupStem(run, domain), raw);
}

export function domainsWithBackups(run: Run): string[] {
  return domainsIn(backupStem(run, ""), BACKUP_NAME);
}

/** The lessons in each backup of a domain, newest backup first. */
export async function* backedUpLessons(run: Run, domain: string): AsyncGenerator<{ path: string; lessons: Lesson[] }> {
  for (const backup of backupsOf(backupStem(run, domain))) {
    const text = readBackup(backup);
    yield { path: backup.path, lessons: lessonsIn(readLessonFile(text, domain, await pathsIn(text))) };
  }
}
