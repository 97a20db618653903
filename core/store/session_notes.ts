// What this machine notes about a session for a while, such as what it has been shown. Each topic is a small file.
import { fingerprint } from "../text/plain.ts";
import { lock } from "./lock.ts";
import type { Paths } from "./paths.ts";
import { list, readCache, stat } from "./read.ts";
import { jot, remove } from "./write.ts";

const KEPT_FILES = 1000;

function fileOf(paths: Paths, session: string, topic: string): string {
  const name = /^[\w-]{1,64}$/.test(session) ? session : fingerprint(session);
  return `${paths.cache}/sessions/${name}.${topic}.json`;
}

export function readNotes<Notes extends object>(paths: Paths, session: string, topic: string): Partial<Notes> {
  return readCache(fileOf(paths, session, topic)) ?? {};
}

export function saveNotes(paths: Paths, session: string, topic: string, notes: object): void {
  jot(fileOf(paths, session, topic), JSON.stringify(notes));
}

export function clearNotes(paths: Paths, session: string, topic: string): void {
  remove(fileOf(paths, session, topic));
}

/** For notes that hooks running side by side both read and save. */
export function lockNotes(paths: Paths): Promise<Disposable> {
  return lock(`${paths.cache}/sessions.lock`);
}

/** Drops the older half of the notes once there are many. One session in 16 looks, which is often enough. */
export function tidyNotes(paths: Paths, session: string): void {
  if (!fingerprint(session).endsWith("0")) return;
  const folder = `${paths.cache}/sessions`;
  const files = list(folder).map(({ name }) => `${folder}/${name}`);
  if (files.length <= KEPT_FILES) return;
  const dated = files.map((path) => ({ path, time: stat(path)?.mtime?.getTime() ?? 0 }));
  const newestFirst = dated.sort((a, b) => b.time - a.time);
  for (const { path } of newestFirst.slice(KEPT_FILES / 2)) remove(path);
}
