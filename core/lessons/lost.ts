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

async function lossesOf(run: Run, stored: Stored, domains: string[]): Promise<Loss[]> {
  const readable = domains.filter((domain) => !stored.unreadable.has(domain));
  const losses = await Promise.all(readable.map((domain) => lossOf(run, stored, domain)));
  return losses.flatMap((loss) => loss ?? []);
}

/** The files that are gone or empty, and held a lesson that mattered. */
export async function lostFiles(run: Run, stored: Stored): Promise<Loss[]> {
  const empty = domainsWithBackups(run).filter((domain) => !stored.files.get(domain)?.raw.trim());
  const losses = await lossesOf(run, stored, empty);
  return losses.filter(({ lessons }) => lessons.some(isLive));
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
  const losses = await lossesOf(run, stored, domainsWithBackups(run));
  const lessons = losses.flatMap((loss) => loss.lessons);
  if (!isDryRun) saveLessons(run, stored, lessons);
  return lessons;
}
