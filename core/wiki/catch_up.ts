// What every command does first, once it holds the wiki's lock.
import type { Run } from "../run.ts";
import { finishRename } from "./finish_rename.ts";
import { queryIndex, refresh } from "./refresh.ts";
import { allPages, type IndexedPage } from "./search_index.ts";
import { type Catalog, lockWiki } from "./store.ts";

/** Finishes a rename that was interrupted, and picks up hand edits. */
export function catchUp(run: Run): Promise<Catalog> {
  finishRename(run);
  return refresh(run);
}

/** Every page that the ignore file does not hide. */
export async function currentPages(run: Run): Promise<IndexedPage[]> {
  using _lock = await lockWiki(run);
  await catchUp(run);
  return await queryIndex(run, allPages);
}
