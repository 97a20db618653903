// Carries out a saved rename. Each step can be repeated, so the next command finishes one that was interrupted.
import type { Run } from "../run.ts";
import { isPage, isSource } from "./rules/names.ts";
import { relinked, renamingOf } from "./rules/relink.ts";
import { clearRenamePlan, listWiki, moveFile, readableText, readRenamePlan, savePage, stampAt } from "./store.ts";

/** Returns the number of pages whose links changed. */
export function finishRename(run: Run): number {
  const moves = readRenamePlan(run);
  if (!moves) return 0;
  for (const move of moves) moveFile(run, move);
  const { files } = listWiki(run);
  const renaming = renamingOf(files, moves);
  let mended = 0;
  for (const path of files.filter((path) => isPage(path) && !isSource(path))) {
    const page = { path, stamp: stampAt(run, path), text: readableText(run, path) };
    const text = relinked(renaming, path, page.text);
    savePage(run, page, text);
    if (text !== page.text) mended++;
  }
  clearRenamePlan(run);
  return mended;
}
