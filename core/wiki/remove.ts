// Removing pages, and taking back a removal or a change.
import { Fault } from "../errors.ts";
import type { Run } from "../run.ts";
import { isSameBytes } from "../store/backups.ts";
import { within } from "../store/paths.ts";
import { catchUp } from "./catch_up.ts";
import { refresh } from "./refresh.ts";
import { isPage, pathToWrite, slugOf } from "./rules/names.ts";
import { exactlyNamed, fileOrFolderNamed, pathNamed, resolver } from "./rules/resolve.ts";
import * as store from "./store.ts";

export interface Affected {
  /** A folder's ends in a slash, since a page may have the same name. */
  slug: string;
  files: number;
}

function affected(target: string, paths: string[]): Affected {
  return { slug: paths.includes(target) ? slugOf(target) : `${slugOf(target)}/`, files: paths.length };
}

/** Each name is that of a page, another file or a folder. If one is unknown, nothing is removed. */
export async function removePages(run: Run, names: string[]): Promise<Affected[]> {
  using _lock = await store.lockWiki(run);
  await catchUp(run);
  const { files } = store.listWiki(run);
  const isHidden = await store.hiddenTest(run);
  const targets = new Set(names.map((name) => fileOrFolderNamed(files, isHidden, name)));
  const removed: Affected[] = [];
  for (const target of targets) {
    const isInAnother = [...targets].some((other) => other !== target && within(target, other));
    if (isInAnother) continue;
    const paths = files.filter((path) => within(path, target));
    for (const path of paths) store.removeFile(run, path);
    store.logActivity(run, "remove", slugOf(target));
    removed.push(affected(target, paths));
  }
  await refresh(run);
  return removed;
}

/** What a name stands for among the files that are gone, if anything. Of a folder, what its last removal took. */
function removedNamed(run: Run, files: string[], name: string): { target: string; paths: string[] } | undefined {
  const present = new Set(files);
  const gone = store.readRemovals(run).filter(({ path, movedTo }) => !movedTo && !present.has(path));
  const paths = [...new Set(gone.map(({ path }) => path))];
  const [found, ...others] = resolver(paths)({ target: name, form: "wikilink" });
  const target = exactlyNamed(paths, name) ?? (others.length ? undefined : found);
  if (!target) return undefined;
  const inside = gone.filter(({ path }) => within(path, target));
  const last = inside.filter(({ time }) => time === inside.at(-1)!.time);
  return { target, paths: [...new Set(last.map(({ path }) => path))] };
}

/** A page that was deleted by hand still has its revisions. Any other is found as `get` finds it. */
function pageNamed(run: Run, files: string[], isHidden: (path: string) => boolean, name: string): string {
  const path = pathToWrite(files, name);
  if (store.revisionsOf(run, path).length) return path;
  return pathNamed(files.filter((path) => isPage(path) && !isHidden(path)), name);
}

function goBack(run: Run, path: string): void {
  const stamp = store.stampAt(run, path);
  const current = store.readBytes(run, path);
  const revision = store.revisionsOf(run, path).find((bytes) => !current || !isSameBytes(bytes, current));
  if (!revision) throw new Fault(`[[${slugOf(path)}]] has no earlier revision.`);
  store.saveFile(run, path, revision, stamp);
}

/** Brings back what was removed, or swaps a page with its last revision. `files` counts those that came back. */
export async function undoChange(run: Run, name: string): Promise<Affected> {
  using _lock = await store.lockWiki(run);
  await catchUp(run);
  const { files } = store.listWiki(run);
  const isHidden = await store.hiddenTest(run);
  const named = exactlyNamed(files, name);
  const present = files.find((path) => path === named);
  const removed = present ? undefined : removedNamed(run, files, name);
  const target = present ?? removed?.target ?? pageNamed(run, files, isHidden, name);
  for (const path of removed?.paths ?? [target]) goBack(run, path);
  store.logActivity(run, "undo", slugOf(target));
  await refresh(run);
  return removed ? affected(target, removed.paths) : { slug: slugOf(target), files: 0 };
}
