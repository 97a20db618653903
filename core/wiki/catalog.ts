// A small summary of the index, so that a hook can tell whether the index is fresh without opening it.
import type { Run } from "../run.ts";
import { readCache, stampOf } from "../store/read.ts";
import { walk } from "../store/tree.ts";
import { fingerprint } from "../text/plain.ts";
import { IGNORE_FILE, isPage } from "./layout.ts";

/** A wiki with more files than this is never scanned while Claude waits. The background hook does it. */
const QUICK_SCAN = 500;

export interface Catalog {
  /** Of every page's name and stamp. */
  fingerprint: string;
  files: number;
  /** Each project's state page and the folder that it is for. */
  projects: { path: string; folder: string }[];
}

export interface Scan extends Omit<Catalog, "projects"> {
  stamps: Map<string, string>;
}

export function catalogFile(run: Run): string {
  return `${run.paths.cache}/wiki.json`;
}

export function indexFile(run: Run): string {
  return `${run.paths.cache}/wiki.db`;
}

export function readCatalog(run: Run): Catalog | undefined {
  const catalog = readCache<Catalog>(catalogFile(run));
  return Array.isArray(catalog?.projects) ? catalog : undefined;
}

export function scan(run: Run, files = walk(run.paths.wiki).files): Scan {
  const { wiki } = run.paths;
  const stamps = new Map(files.filter(isPage).map((path) => [path, stampOf(`${wiki}/${path}`)]));
  let all = stampOf(`${wiki}/${IGNORE_FILE}`);
  for (const [path, stamp] of stamps) all += path + stamp;
  return { stamps, files: files.length, fingerprint: fingerprint(all) };
}

/** Picks up hand edits if the wiki is small enough for that to take a moment. */
export async function refreshIfQuick(run: Run): Promise<Catalog | undefined> {
  const catalog = readCatalog(run);
  if (catalog && catalog.files > QUICK_SCAN) return catalog;
  const { files } = walk(run.paths.wiki, QUICK_SCAN);
  if (files.length > QUICK_SCAN || !catalog && !files.some(isPage)) return catalog;
  if (catalog?.fingerprint === scan(run, files).fingerprint && stampOf(indexFile(run))) return catalog;
  return await (await import("./refresh.ts")).refreshUnlessBusy(run) ?? catalog;
}
