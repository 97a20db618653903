// Brings the search index, the catalog and index.md up to date with the files.
import { debug } from "../debug.ts";
import { Busy } from "../errors.ts";
import type { Run } from "../run.ts";
import { indexPage } from "./formats/index_page.ts";
import { parsePage } from "./formats/page.ts";
import { indexAgain, indexAll } from "./indexing.ts";
import { allPages, despiteDamage, type Index, withIndex } from "./search_index.ts";
import * as store from "./store.ts";

const HOOK_PATIENCE_MS = 300;

function statesAmong(run: Run, stamps: Map<string, string>): store.StateEntry[] {
  const states: store.StateEntry[] = [];
  for (const [path, stamp] of stamps) {
    if (!/(?:^|\/)state\.md$/.test(path)) continue;
    const { folder, updated, verifyBy } = parsePage(path, store.readableText(run, path));
    if (folder) states.push({ path, stamp, folder, updated, verifyBy });
  }
  return states;
}

async function rescan(run: Run): Promise<store.Catalog> {
  const { files } = store.listWiki(run);
  const { stamps, fingerprint } = store.scanPages(run, files);
  const isHidden = await store.hiddenTest(run);
  for (const path of stamps.keys()) {
    if (isHidden(path)) stamps.delete(path);
  }
  const hasChanged = indexAll(run, stamps);
  const earlier = store.readCatalog(run);
  if (!hasChanged && earlier?.fingerprint === fingerprint) return earlier;
  if (files.length) store.saveIndexPage(run, indexPage(withIndex(run, allPages)));
  const catalog = { fingerprint, files: files.length, projects: statesAmong(run, stamps) };
  store.saveCatalog(run, catalog);
  return catalog;
}

/** The caller holds the wiki's lock. */
export function refresh(run: Run): Promise<store.Catalog> {
  return despiteDamage(run, () => rescan(run));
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
    if (only) indexAgain(run, only);
    else await refresh(run);
  } catch (error) {
    if (!(error instanceof Busy)) throw error;
    debug("the wiki was not scanned: another process has it");
  }
}
