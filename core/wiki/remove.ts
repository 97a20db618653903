// Removing pages, and taking back a removal or a change.
import { Fault } from "../errors.ts";
import type { Run } from "../run.ts";
import { isSameBytes } from "../store/backups.ts";
import { within } from "../store/paths.ts";
import { catchUp } from "./catch_up.ts";
import { refresh } from "./refresh.ts";
import { pathToWrite, slugOf } from "./rules/names.ts";
import { exactlyNamed, fileOrFolderNamed, resolver } from "./rules/resolve.ts";
import * as store from "./store.ts";

export interface Affected {
  /** Of the page or folder. */
  slug: string;
  files: number;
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
    const paths = files.filter((path) => within(path, target));
    for (const path of paths) store.removeFile(run, path);
    store.logActivity(run, "remove", slugOf(target));
    removed.push({ slug: slugOf(target), files: paths.length });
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
  const isPresent = files.includes(exactlyNamed(files, name) ?? "");
  const removed = isPresent ? undefined : removedNamed(run, files, name);
  const target = removed?.target ?? (isPresent ? exactlyNamed(files, name)! : pathToWrite(files, name));
  for (const path of removed?.paths ?? [target]) goBack(run, path);
  store.logActivity(run, "undo", slugOf(target));
  await refresh(run);
  return { slug: slugOf(target), files: removed?.paths.length ?? 0 };
}
