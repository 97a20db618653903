// Brings the search index, the catalog and index.md up to date with the files.
import { debug } from "../debug.ts";
import { Busy } from "../errors.ts";
import type { Run } from "../run.ts";
import type { Catalog } from "./formats/caches.ts";
import { indexPage } from "./formats/index_page.ts";
import { indexAgain, indexAll } from "./indexing.ts";
import { isPage } from "./rules/names.ts";
import { allPages, despiteDamage, type Index, withIndex } from "./search_index.ts";
import { statesAmong } from "./states.ts";
import * as store from "./store.ts";

const HOOK_PATIENCE_MS = 300;

async function rescan(run: Run): Promise<Catalog> {
  const earlier = store.readCatalog(run);
  const { files } = store.listWiki(run);
  const { stamps, fingerprint } = store.scanPages(run, files);
  const isHidden = await store.hiddenTest(run);
  for (const path of stamps.keys()) {
    if (isHidden(path)) stamps.delete(path);
  }
  const hasChanged = indexAll(run, stamps);
  if (!hasChanged && earlier?.fingerprint === fingerprint) return earlier;
  if (files.length) store.saveIndexPage(run, indexPage(withIndex(run, allPages)));
  const catalog = { fingerprint, files: files.length, states: await statesAmong(run, files) };
  store.saveCatalog(run, catalog);
  return catalog;
}

/** The caller holds the wiki's lock. */
export function refresh(run: Run): Promise<Catalog> {
  return despiteDamage(run, () => rescan(run));
}

/** Takes in a few files that were saved or removed, with no scan. The caller holds the wiki's lock. */
export function refreshPaths(run: Run, paths: string[]): Promise<void> {
  return despiteDamage(run, async () => {
    const catalog = store.readCatalog(run);
    if (!catalog || !store.hasIndex(run)) return void await rescan(run);
    const isHidden = await store.hiddenTest(run);
    indexAgain(run, paths.filter((path) => isPage(path) && !isHidden(path)));
    const others = catalog.states.filter(({ path }) => !paths.includes(path));
    store.saveCatalog(run, { ...catalog, states: [...others, ...await statesAmong(run, paths)] });
  });
}

/** Asks the index, and builds it anew if it is damaged. The caller holds the wiki's lock. */
export function queryIndex<T>(run: Run, query: (index: Index) => T): Promise<T> {
  return despiteDamage(run, async () => {
    if (!store.hasIndex(run)) await rescan(run);
    return withIndex(run, query);
  });
}

/** For hooks, which do not wait long for another process that is most likely doing the same. */
export async function refreshUnlessBusy(run: Run, only?: string[]): Promise<void> {
  try {
    using _lock = await store.lockWiki(run, HOOK_PATIENCE_MS);
    if (only) await refreshPaths(run, only);
    else await refresh(run);
  } catch (error) {
    if (!(error instanceof Busy)) throw error;
    debug("the wiki was not scanned: another process has it");
  }
}
