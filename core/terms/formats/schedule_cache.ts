// The format of schedule.json, which spares each hook the work of reading the whole log and history.
// A hook changes a few terms of what may be 10,000, so those go in a small patch of the same form.
import type { Term } from "../rules/ladder.ts";
import type { Schedule } from "../rules/schedule.ts";

const VERSION = 7;

export interface Cache {
  version: number;
  /** Names the log and history that it was made from. */
  stamp: string;
  /** In a patch, the stamp of the cache that it goes on top of. */
  base?: string;
  serial: number;
  apart: string[];
  renamed: [string, string][];
  rows: Term[];
}

export function cacheOf({ serial, apart, renamed }: Schedule, rows: Term[], stamp: string, base?: string): string {
  const cache: Cache = { version: VERSION, stamp, base, serial, apart: [...apart], renamed: [...renamed], rows };
  return JSON.stringify(cache);
}

export interface Cached {
  schedule: Schedule;
  stamp: string;
  /** The stamp of schedule.json itself, and the keys of the terms in its patch. */
  base: string;
  patched: string[];
}

function isCache(cache: Cache | undefined): cache is Cache {
  return cache?.version === VERSION && Array.isArray(cache.rows);
}

export function cachedIn(cache: Cache | undefined, patch: Cache | undefined): Cached | undefined {
  if (!isCache(cache)) return undefined;
  const last = isCache(patch) && patch.base === cache.stamp ? patch : { ...cache, rows: [] };
  const terms = new Map<string, Term>();
  for (const term of cache.rows.concat(last.rows)) {
    if (!term?.section) return undefined;
    terms.set(term.key, term);
  }
  const schedule = { terms, serial: last.serial, apart: new Set(last.apart), renamed: new Map(last.renamed) };
  return { schedule, stamp: last.stamp, base: cache.stamp, patched: last.rows.map(({ key }) => key) };
}
