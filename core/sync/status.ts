// How sync has gone on this machine, and when the user must hear of it.
import type { Notice, Run } from "../run.ts";
import type { Paths } from "../store/paths.ts";
import { readCache, readTail, stat } from "../store/read.ts";
import { jot, remove } from "../store/write.ts";
import { olderHooksLog, syncFolder } from "./places.ts";
import type { Problem } from "./rules/failures.ts";

/** A problem that may pass is a failure once attempts have met it for this long. */
const PATIENCE_MS = 3 * 86_400_000;

export interface Failure extends Problem {
  /** The first and the last of the attempts that have failed in a row. */
  since: number;
  last: number;
}

export interface Status {
  /** When all that was here had last reached the remote, and all that was there had arrived. */
  lastGood?: number;
  /** Each kind's stamp, as it was then. */
  stamps?: Record<string, string>;
  /** An attempt that is under way, or was killed. */
  attempt?: { start: number; stamps?: Record<string, string>; problem?: Problem };
  failure?: Failure;
}

function statusFile(paths: Paths): string {
  return `${syncFolder(paths)}/status.json`;
}

export function isSyncing(paths: Paths): boolean {
  return !!stat(statusFile(paths));
}

export function readStatus(paths: Paths): Status {
  return readCache(statusFile(paths)) ?? {};
}

/** It is written in place, which still works on a full disk. */
export function saveStatus(paths: Paths, status: Status): void {
  jot(statusFile(paths), JSON.stringify(status));
}

export function clearStatus(paths: Paths): void {
  remove(statusFile(paths));
}

export function isLasting({ mayPass, since, last }: Failure): boolean {
  return !mayPass || last - since >= PATIENCE_MS;
}

export function afterFailure({ lastGood, failure }: Status, problem: Problem, time: number): Status {
  // Going offline does not mend a refused push.
  const kept = failure && !failure.mayPass && problem.mayPass ? failure : problem;
  return { lastGood, failure: { ...kept, since: failure?.since ?? time, last: time } };
}

export const LEAK = "A backup of your Claude Code settings was once committed to git from the data folder.";
export const CHANGE_KEYS = "Change every API key and token that your settings have held.";

/** Whether sync.sh has found such a backup in git's history. */
export function hasFoundLeak(paths: Paths): boolean {
  return !!readTail(`${syncFolder(paths)}/leaks`, 100);
}

/** Their log is removed, so that only hooks which still run are told of again. */
function olderHooksNotices(paths: Paths): Notice[] {
  if (!stat(olderHooksLog(paths))) return [];
  remove(olderHooksLog(paths));
  const text = `Sync has run with an older version's hooks, which can lose data. Run "footnote install".`;
  return [{ id: text, text }];
}

/** What a session's start has to tell. */
export function syncNotices({ paths }: Run): Notice[] {
  if (!isSyncing(paths)) return olderHooksNotices(paths);
  const { failure } = readStatus(paths);
  const notices = hasFoundLeak(paths)
    ? [{ id: LEAK, text: `${LEAK} ${CHANGE_KEYS} "footnote doctor" says more.` }]
    : [];
  if (!failure || !isLasting(failure)) return notices;
  const text = `Sync is failing. ${failure.text} ${failure.remedy}`;
  return [...notices, { id: `${failure.since} ${failure.remedy}`, text }];
}
