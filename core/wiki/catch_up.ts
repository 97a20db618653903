// What every command does first, once it holds the wiki's lock.
import { explain } from "../errors.ts";
import type { Run } from "../run.ts";
import { finishRename } from "./finish_rename.ts";
import type { Catalog } from "./formats/caches.ts";
import { queryIndex, refresh } from "./refresh.ts";
import { allPages, type IndexedPage } from "./search_index.ts";
import { lockWiki } from "./store.ts";

/** Finishes a rename that was interrupted, and picks up hand edits. */
export function catchUp(run: Run): Promise<Catalog> {
  try {
    finishRename(run);
  } catch (error) {
    run.notices.push({ id: "unfinished rename", text: explain(error) });
  }
  return refresh(run);
}

/** Every page that the ignore file does not hide. */
export async function currentPages(run: Run): Promise<IndexedPage[]> {
  using _lock = await lockWiki(run);
  await catchUp(run);
  return await queryIndex(run, allPages);
}
