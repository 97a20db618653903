// Files of lessons that have been deleted or emptied: noticing that, and bringing their lessons back.
import type { Run } from "../run.ts";
import { isLive, type Lesson } from "./rules/lesson.ts";
import { backedUpLessons, domainsWithBackups, lockLessons, readLessons, saveLessons, type Stored } from "./store.ts";
import { tellOnce } from "./tell_once.ts";

interface Loss {
  domain: string;
  backup: string;
  lessons: Lesson[];
}

/**
 * The newest backup of a file of which most lessons are gone, and those lessons. Fewer were deleted on purpose.
 * It need not be the newest of all: the file may have been started afresh since.
 */
async function lossOf(run: Run, stored: Stored, domain: string): Promise<Loss | undefined> {
  const ids = new Set(stored.lessons.map(({ id }) => id));
  for await (const { path, lessons } of backedUpLessons(run, domain)) {
    const gone = lessons.filter(({ id }) => !ids.has(id));
    if (gone.length * 2 > lessons.length) return { domain, backup: path, lessons: gone };
  }
}

export async function lostFiles(run: Run, stored: Stored): Promise<Loss[]> {
  const losses: Loss[] = [];
  for (const domain of domainsWithBackups(run)) {
    if (stored.unreadable.has(domain) || stored.files.get(domain)?.raw.trim()) continue;
    const loss = await lossOf(run, stored, domain);
    if (loss?.lessons.some(isLive)) losses.push(loss);
  }
  return losses;
}

export async function tellOfLostFiles(run: Run, stored: Stored): Promise<void> {
  const losses = await lostFiles(run, stored);
  const names = losses.map(({ domain }) => `lessons/${domain}.md`).join(", ");
  const text = `${names} ${losses.length > 1 ? "are" : "is"} gone. If that was not meant: footnote lessons restore`;
  tellOnce(run, losses.map(({ backup }) => backup), text);
}

/** Adds what was lost to what there is, and returns it. */
export async function restoreLessons(run: Run, isDryRun: boolean): Promise<Lesson[]> {
  using _lock = await lockLessons(run);
  const stored = await readLessons(run);
  const lessons: Lesson[] = [];
  for (const domain of domainsWithBackups(run)) {
    if (stored.unreadable.has(domain)) continue;
    const loss = await lossOf(run, stored, domain);
    lessons.push(...loss?.lessons ?? []);
  }
  if (!isDryRun) saveLessons(run, stored, lessons);
  return lessons;
}
