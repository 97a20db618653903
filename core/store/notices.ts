// Tells the user a thing once, and at a moment when someone is there to see it.
import type { Notice, Run } from "../run.ts";
import { fingerprint } from "../text/plain.ts";
import { list, readCache } from "./read.ts";
import { jot, remove } from "./write.ts";

interface Held extends Notice {
  time: number;
  /** The session that it answers. A notice with none is for whichever session comes next. */
  session?: string;
}

/** A fault that lasts is mentioned again after this long. */
const QUIET_MS = 7 * 86_400_000;

/** Keeps notices for the next hook that the user sees. Each has a file, so hooks that run side by side lose none. */
export function holdNotices(run: Run, notices: Notice[], session?: string): void {
  for (const notice of notices) {
    const held: Held = { ...notice, time: run.now.getTime(), session };
    jot(`${run.paths.cache}/held/${fingerprint(notice.id)}.json`, JSON.stringify(held));
  }
}

/** Takes the held notices, oldest first: all of them or, given a session, those that are not another session's. */
export function takeHeldNotices(run: Run, session?: string): Notice[] {
  const folder = `${run.paths.cache}/held`;
  const taken: Held[] = [];
  for (const { name } of list(folder)) {
    const held = readCache<Held>(`${folder}/${name}`);
    const isAnothers = session && held?.session && held.session !== session;
    if (!held?.text || isAnothers) continue;
    remove(`${folder}/${name}`);
    taken.push(held);
  }
  return taken.sort((a, b) => a.time - b.time);
}

/** The texts of the notices that were not told lately. From now on they count as told. */
export function untold(run: Run, notices: Notice[]): string[] {
  if (!notices.length) return [];
  const path = `${run.paths.cache}/told.json`;
  const now = run.now.getTime();
  const times = Object.entries(readCache<Record<string, number>>(path) ?? {});
  const told = new Map(times.filter(([, time]) => now - time < QUIET_MS));
  const texts: string[] = [];
  for (const { id, text } of notices) {
    if (told.has(fingerprint(id))) continue;
    told.set(fingerprint(id), now);
    texts.push(text);
  }
  try {
    jot(path, JSON.stringify(Object.fromEntries(told)));
  } catch { /* On a disk that takes no writes, telling twice is better than never. */ }
  return texts;
}
