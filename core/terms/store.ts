// The lane's files: the log, its history, their cache, the recall checks, the inbox and the backups.
import { explain, Fault } from "../errors.ts";
import type { Run } from "../run.ts";
import { type Backup, backUp, backupsOf, readBackup } from "../store/backups.ts";
import { addGitFiles } from "../store/git_files.ts";
import { lock } from "../store/lock.ts";
import { keepBackup, saveUnlessShrunk } from "../store/never_shrink.ts";
import type { Paths } from "../store/paths.ts";
import { list, MB, readCache, readTail, readText, stampOf, stat } from "../store/read.ts";
import { trace } from "../store/trace.ts";
import { appendLines, jot, makeFolder, remove, replaceFile } from "../store/write.ts";
import { fingerprint } from "../text/plain.ts";
import { eventsOf, rowsIn } from "./formats/history.ts";
import { lostTerms, NEW_LOG } from "./formats/log_edit.ts";
import type { NodeSchedule } from "./formats/node_schedule.ts";
import { type Cache, type Cached, cachedIn, cacheOf } from "./formats/schedule_cache.ts";
import { type SavedTurn, type Turn, turnIn } from "./formats/turn.ts";
import type { Check } from "./rules/checks.ts";
import type { Event } from "./rules/events.ts";
import type { Schedule } from "./rules/schedule.ts";

export const LOG_LIMIT_MB = 32;
const HISTORY_LIMIT_MB = 256;
const MOST_PATCHED = 200;

/** The files as they were found. */
export interface Found {
  log: string;
  /** Empty if there is no log. */
  logStamp: string;
  historyStamp: string;
  checks: string;
  /** The schedule as it was last saved, and whether the log and the history are still as they were then. */
  cached?: Cached;
  isCurrent: boolean;
  /** What the Node footnote left in the cache's place. */
  fromNode?: NodeSchedule;
}

/** The user's terms, with the changes that have yet to be saved. */
export interface Collection {
  run: Run;
  found: Found;
  log: string;
  schedule: Schedule;
  checks: Check[];
  /** To be added to the history. */
  rows: string[];
  /** The keys of the terms that those rows are about. */
  changed: Set<string>;
  /** The spellings that the user has asked to take out of the log. */
  removed: Set<string>;
  /** The files of the inbox whose work is done. */
  taken: string[];
  /** For footnote.log, once the change is on disk. */
  notes: string[];
}

function backupStem(paths: Paths): string {
  return `${paths.backups}/learning-log`;
}

function patchFile(paths: Paths): string {
  return `${paths.cache}/schedule-patch.json`;
}

function checksFile(paths: Paths): string {
  return `${paths.cache}/checks.json`;
}

export function lockTerms({ paths }: Run): Promise<Disposable> {
  if (!stampOf(paths.lock)) {
    // The sandbox has no grant for the folder of a log kept elsewhere, but making this one makes that one too.
    makeFolder(paths.backups);
    addGitFiles(paths);
  }
  return lock(paths.lock);
}

export function readChecks(paths: Paths): Check[] {
  const checks = readCache<Check[]>(checksFile(paths));
  return Array.isArray(checks) ? checks.filter((check) => Array.isArray(check?.terms)) : [];
}

export function saveChecks(paths: Paths, checks: Check[]): void {
  replaceFile(checksFile(paths), JSON.stringify(checks), { disposable: true });
}

export function readFiles(paths: Paths): Found {
  const logStamp = stampOf(paths.log);
  const log = readText(paths.log, LOG_LIMIT_MB) ?? "";
  const historyStamp = stampOf(paths.history);
  const cache = readCache<Cache & NodeSchedule>(paths.schedule);
  const cached = cachedIn(cache, readCache(patchFile(paths)));
  const isCurrent = cached?.stamp === `${logStamp} ${historyStamp}`;
  // The Node footnote's own spare copy helps only if there is nothing better: it is a session behind.
  const spare = cached || historyStamp ? undefined : readCache<NodeSchedule>(`${paths.schedule}.bak`);
  const fromNode = [cache, spare].find((schedule) => schedule?.terms);
  return { log, logStamp, historyStamp, checks: JSON.stringify(readChecks(paths)), cached, isCurrent, fromNode };
}

/** The whole history, with the rows that have yet to be saved. */
export function readRows({ run, rows }: Pick<Collection, "run" | "rows">, wanted?: RegExp): string[] {
  const path = run.paths.history;
  const size = stat(path)?.size ?? 0;
  if (size > HISTORY_LIMIT_MB * MB) throw new Fault(`${path} is larger than the limit of ${HISTORY_LIMIT_MB} MB.`);
  return rowsIn([readTail(path, size), ...rows].join("\n"), wanted);
}

export function readHistory(collection: Pick<Collection, "run" | "rows">, wanted?: RegExp): Event[] {
  return eventsOf(readRows(collection, wanted));
}

/** For a change that was worked out before the lock was taken. */
export function isAsFound({ run, found }: Collection): boolean {
  return stampOf(run.paths.log) === found.logStamp && stampOf(run.paths.history) === found.historyStamp;
}

/** True once on each machine. */
export function claimWelcome(paths: Paths): boolean {
  const path = `${paths.cache}/welcomed`;
  if (stampOf(path)) return false;
  jot(path, "");
  return true;
}

/** The end of the history. It shows whether a reply was taken already, as it is when the hook is registered twice. */
export function recentRows(paths: Paths): string {
  return readTail(paths.history, 1 << 15);
}

/** The backups of the log that can be read, newest first. A damaged one must not stand in the way of the others. */
export function* readBackups(paths: Paths): Generator<Backup & { text: string }> {
  for (const backup of backupsOf(backupStem(paths))) {
    try {
      yield { ...backup, text: readBackup(backup) };
    } catch { /* Passed over. */ }
  }
}

export function backUpLog(run: Run, log: string): void {
  keepBackup(run, backupStem(run.paths), log);
}

/** The files of turns that are waiting for the log to be free or mended, oldest first. */
export function waitingTurns({ paths }: Run): string[] {
  const names = list(paths.inbox).map(({ name }) => name).filter((name) => name.endsWith(".json"));
  return names.sort().map((name) => `${paths.inbox}/${name}`);
}

export function readTurn(path: string): Turn | undefined {
  const turn = readCache<SavedTurn>(path);
  return turn?.terms && turnIn(turn);
}

export function keepTurn({ paths }: Run, turn: Turn): void {
  const text = JSON.stringify(turn);
  replaceFile(`${paths.inbox}/${turn.time}-${fingerprint(text)}${Deno.pid}.json`, text);
}

/** Returns the log's stamp. */
function saveLog({ run, found, log, removed }: Collection): string {
  if (!found.isCurrent) backUpLog(run, found.log);
  // What the user takes out must be in a backup first, so here a failure stops the change.
  if (removed.size) backUp(backupStem(run.paths), found.log, run.now);
  const isUntouched = log === (found.log.trim() ? found.log : NEW_LOG);
  if (found.logStamp && isUntouched) return found.logStamp;
  const file = { path: run.paths.log, stem: backupStem(run.paths), stamp: found.logStamp, text: found.log };
  saveUnlessShrunk(run, file, log, (before, after) => lostTerms(before, after).filter((text) => !removed.has(text)));
  return stampOf(run.paths.log);
}

function saveCache({ run, schedule, found: { cached }, changed }: Collection, logStamp: string): void {
  const stamp = `${logStamp} ${stampOf(run.paths.history)}`;
  const keys = [...new Set([...cached?.patched ?? [], ...changed])];
  const patch = keys.map((key) => schedule.terms.get(key)!);
  const canPatch = schedule === cached?.schedule && patch.length <= MOST_PATCHED;
  try {
    if (canPatch) jot(patchFile(run.paths), cacheOf(schedule, patch, stamp, cached.base));
    else jot(run.paths.schedule, cacheOf(schedule, [...schedule.terms.values()], stamp));
  } catch (error) {
    trace(run, `could not write the schedule cache: ${explain(error)}`);
  }
}

/** The log goes first: it is the record, and whatever is cut short after it can be worked out or done again. */
export function saveTerms(collection: Collection): void {
  const { run, found, rows } = collection;
  const logStamp = saveLog(collection);
  if (rows.length) appendLines(run.paths.history, rows);
  for (const note of collection.notes) trace(run, note);
  if (!found.isCurrent || rows.length || logStamp !== found.logStamp) saveCache(collection, logStamp);
  if (JSON.stringify(collection.checks) !== found.checks) saveChecks(run.paths, collection.checks);
  for (const path of collection.taken) remove(path);
}
