// Saves what has arrived of the files that travel, a few at a time, so that no hook waits long for the lock.
import { configFile, lockConfig } from "../../config.ts";
import { Busy, Fault } from "../../errors.ts";
import type { Run } from "../../run.ts";
import { replaceFile } from "../../store/write.ts";
import { refreshPaths } from "../../wiki/refresh.ts";
import { copyIn, lockWiki, moveFile, readRemovals, removeFile, saveFile, stampAt } from "../../wiki/store.ts";
import type { Change } from "../kind.ts";
import { addActivity } from "./activity.ts";
import { bytesOf, type SyncedFile } from "./contents.ts";
import { CONFIG, IGNORE, inWiki, keyOf } from "./names.ts";
import type { HeldFiles } from "./read.ts";

const BATCH = 25;

type Failures = Map<string, unknown>;

/** Returns the paths in the wiki that it touched. */
function saveInWiki(run: Run, held: HeldFiles, { before, after }: Change<SyncedFile>): string[] {
  const from = before && inWiki(before.path)!;
  const to = after && inWiki(after.path)!;
  if (!from) {
    if (stampAt(run, to!)) throw new Fault(`${after!.path} cannot arrive: what has that name here does not travel.`);
    copyIn(run, to!, bytesOf(run.paths, after!));
    return [to!];
  }
  const { stamp } = held.stamped[before.path]!;
  if (stampAt(run, from) !== stamp) throw new Busy(`${before.path} was changed during the sync.`);
  if (!to) {
    removeFile(run, from);
    return [from];
  }
  if (from !== to) moveFile(run, [from, to]);
  saveFile(run, to, bytesOf(run.paths, after), stamp);
  return [from, to];
}

async function saveBatch(run: Run, held: HeldFiles, changes: Change<SyncedFile>[], failures: Failures): Promise<void> {
  using _lock = await lockWiki(run);
  const justRemoved = new Set(readRemovals(run).slice(held.memo).map(({ path }) => keyOf(`wiki/${path}`)));
  const touched: string[] = [];
  for (const change of changes) {
    try {
      if (justRemoved.has(change.key)) throw new Busy(`${change.key} was removed during the sync.`);
      touched.push(...saveInWiki(run, held, change));
    } catch (error) {
      // No page may arrive ahead of the rules that hide it.
      if (change.key === IGNORE) throw error;
      failures.set(change.key, error);
    }
  }
  await refreshPaths(run, [...new Set(touched)]);
}

export async function saveFiles(
  run: Run,
  held: HeldFiles,
  changes: Change<SyncedFile>[],
  rows: string[],
): Promise<Failures> {
  const settings = changes.find(({ key }) => key === CONFIG)?.after;
  if (settings) {
    using _lock = await lockConfig(run.paths);
    replaceFile(configFile(run.paths), bytesOf(run.paths, settings), { readAt: held.stamped[CONFIG]?.stamp ?? "" });
  }
  const rules = changes.filter(({ key, after }) => key === IGNORE && after);
  const inOrder = [...rules, ...changes.filter(({ key }) => key !== CONFIG && key !== IGNORE)];
  const failures: Failures = new Map();
  for (let at = 0; at < inOrder.length; at += BATCH) {
    await saveBatch(run, held, inOrder.slice(at, at + BATCH), failures);
  }
  if (rows.length) await addActivity(run, rows);
  return failures;
}
