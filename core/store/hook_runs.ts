// When each hook last ran and last failed, for `footnote doctor`.
import type { Paths } from "./paths.ts";
import { readCache } from "./read.ts";
import { jot } from "./write.ts";
import { localTime } from "../time.ts";

export interface HookRun {
  time: string;
  errors: string[];
}

export function noteHookRun(run: { paths: Paths; now: Date }, event: string, errors: string[]): void {
  const text = JSON.stringify({ time: localTime(run.now), errors });
  try {
    jot(`${run.paths.cache}/hooks/${event}.json`, text);
    if (errors.length) jot(`${run.paths.cache}/hooks/${event}.failed.json`, text);
  } catch { /* The hook's own work has met the same disk, and reports it. */ }
}

export function hookRuns(paths: Paths, event: string): { last?: HookRun; failed?: HookRun } {
  const read = (name: string): HookRun | undefined => readCache(`${paths.cache}/hooks/${name}.json`);
  return { last: read(event), failed: read(`${event}.failed`) };
}
