// Which of a vault's files the wiki once had and has lost, though no import has a record of them.
import type { Run } from "../run.ts";
import { basename } from "../store/paths.ts";
import { copiedByFormat1, renamesIn } from "./formats/activity.ts";
import { slugOf } from "./rules/names.ts";
import { afterRenames } from "./rules/reimport.ts";
import { type Imports, listWiki, readActivity, readRemovals, statAt } from "./store.ts";
import { destinationOf, statIn, type Vault } from "./vault.ts";

/** When format 1 made its copies of these files: that of the last one that looks untouched, or else of the oldest. */
function timeCopied(run: Run, vault: Vault, paths: string[]): number {
  const copies = paths.map((path) => {
    const copy = statAt(run, destinationOf(vault, path));
    return { time: Number(copy?.mtime), isUntouched: copy?.size === statIn(vault, path)?.size };
  });
  copies.sort((a, b) => a.time - b.time);
  return (copies.findLast(({ isUntouched }) => isUntouched) ?? copies[0])?.time ?? 0;
}

function existedAt(vault: Vault, path: string, time: number): boolean {
  const { mtime, birthtime } = statIn(vault, path) ?? {};
  return [mtime, birthtime].some((written) => Number(written) > 0 && Number(written) <= time);
}

/** Those that `remove` or `rename` took away, and those that went missing after format 1 had copied them. */
export function goneFrom(run: Run, vault: Vault, { origins }: Imports): Set<string> {
  const log = readActivity(run);
  const renames = renamesIn(log);
  const present = new Set(listWiki(run).files.map(slugOf));
  const removed = new Set(readRemovals(run).map(({ path }) => slugOf(path)));
  const recorded = new Set(Object.values(origins).map(({ path }) => path));
  const gone: string[] = [];
  const unrecorded: string[] = [];
  const unexplained: string[] = [];
  for (const path of vault.files) {
    const destination = destinationOf(vault, path);
    const slug = slugOf(destination);
    const renamed = afterRenames(slug, renames);
    if (present.has(slug)) {
      if (!recorded.has(destination)) unrecorded.push(path);
    } else if (removed.has(slug) || removed.has(renamed) || present.has(renamed)) gone.push(path);
    else unexplained.push(path);
  }
  // Format 1 kept only a count. If that is not met, a file that is older than the copies was deleted here by hand.
  const isAnyMissing = vault.files.length - unexplained.length < copiedByFormat1(log, basename(vault.top));
  if (!isAnyMissing) return new Set(gone);
  const time = timeCopied(run, vault, unrecorded);
  return new Set([...gone, ...unexplained.filter((path) => existedAt(vault, path, time))]);
}
