// What this machine remembers about a session for a while, such as what it has been shown.
import { fingerprint } from "../text/plain.ts";
import { withLock } from "./lock.ts";
import type { Paths } from "./paths.ts";
import { list, readCache, stat } from "./read.ts";
import { jot, remove } from "./write.ts";

export interface SessionMemory {
  /** The last control that Stop found in the transcript, so that it is obeyed once. */
  control?: string;
  /** Ids of the lessons, and paths of the pages, that are already in the session's context. */
  lessons?: string[];
  pages?: string[];
  /** Per wiki page, a fingerprint of the text that this session last read or wrote. */
  revisions?: Record<string, string>;
  /** The project that the session was started in. */
  project?: string;
}

const KEPT_SESSIONS = 200;

function fileOf(paths: Paths, session: string): string {
  return `${paths.cache}/sessions/${/^[\w-]{1,64}$/.test(session) ? session : fingerprint(session)}.json`;
}

export function recall(paths: Paths, session: string): SessionMemory {
  return readCache(fileOf(paths, session)) ?? {};
}

/** Lets `change` read and edit a session's memory. Parallel hooks take turns. */
export function remember<T>(paths: Paths, session: string, change: (memory: SessionMemory) => T): Promise<T> {
  return withLock(`${paths.cache}/sessions.lock`, () => {
    const memory = recall(paths, session);
    const before = JSON.stringify(memory);
    const result = change(memory);
    if (JSON.stringify(memory) !== before) jot(fileOf(paths, session), JSON.stringify(memory));
    // Tidying up now and then is enough, and keeps it off most runs.
    if (before === "{}" && fingerprint(session).endsWith("0")) forgetOldSessions(`${paths.cache}/sessions`);
    return result;
  });
}

function forgetOldSessions(folder: string): void {
  const files = list(folder).map(({ name }) => `${folder}/${name}`);
  if (files.length <= KEPT_SESSIONS) return;
  const dated = files.map((path) => ({ path, time: stat(path)?.mtime?.getTime() ?? 0 }));
  for (const { path } of dated.sort((a, b) => b.time - a.time).slice(KEPT_SESSIONS / 2)) remove(path);
}
