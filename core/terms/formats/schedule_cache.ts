// The format of schedule.json, which spares each hook the work of reading the whole log and history.
import type { Term } from "../rules/ladder.ts";
import type { Schedule } from "../rules/schedule.ts";

const VERSION = 5;

export interface Cache {
  version: number;
  /** Names the log and history that it was made from. */
  stamp: string;
  serial: number;
  apart: string[];
  renamed: [string, string][];
  rows: Term[];
}

export function cacheOf({ terms, serial, apart, renamed }: Schedule, stamp: string): string {
  const cache: Cache = {
    version: VERSION,
    stamp,
    serial,
    apart: [...apart],
    renamed: [...renamed],
    rows: [...terms.values()],
  };
  return JSON.stringify(cache);
}

export function scheduleIn(cache: Cache | undefined): Schedule | undefined {
  if (cache?.version !== VERSION || !Array.isArray(cache.rows)) return undefined;
  const terms = new Map<string, Term>();
  for (const term of cache.rows) {
    if (!term?.section) return undefined;
    terms.set(term.key, term);
  }
  return { terms, serial: cache.serial, apart: new Set(cache.apart), renamed: new Map(cache.renamed) };
}
