// Tells from the catalog whether the wiki has changed, and only then loads what it takes to index it.
import type { Run } from "../run.ts";
import type { Catalog } from "./formats/caches.ts";
import { isPage } from "./rules/names.ts";
import { hasIndex, listWiki, readCatalog, scanPages } from "./store.ts";

/** A wiki with more files than this is never scanned while Claude waits. The background hook does it. */
const QUICK_SCAN = 500;

/** Picks up hand edits if the wiki is small enough for that to take a moment. */
export async function refreshIfQuick(run: Run): Promise<Catalog | undefined> {
  const catalog = readCatalog(run);
  if (catalog && catalog.files > QUICK_SCAN) return catalog;
  const { files } = listWiki(run, QUICK_SCAN);
  if (files.length > QUICK_SCAN) return catalog;
  if (!catalog && !files.some(isPage)) return undefined;
  if (catalog?.fingerprint === scanPages(run, files).fingerprint && hasIndex(run)) return catalog;
  const { refreshUnlessBusy } = await import("./refresh.ts");
  await refreshUnlessBusy(run);
  return readCatalog(run);
}
