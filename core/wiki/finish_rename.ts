// Carries out a saved rename. Each step can be repeated, so the next command finishes one that was interrupted.
import { explain, Fault } from "../errors.ts";
import type { Run } from "../run.ts";
import { fingerprint } from "../text/plain.ts";
import { isNote, type Move, slugOf } from "./rules/names.ts";
import { relinked, renamingOf } from "./rules/relink.ts";
import * as store from "./store.ts";

/** Makes all the moves or, if one fails, none. */
function moveAll(run: Run, moves: Move[]): void {
  const made: Move[] = [];
  try {
    for (const move of moves) {
      made.push(move);
      store.moveFile(run, move);
    }
  } catch (error) {
    for (const [from, to] of made.filter(([from]) => !store.stampAt(run, from))) store.moveFile(run, [to, from]);
    throw new Fault(`A rename failed and was taken back: ${explain(error)}`);
  }
}

function mendLinks(run: Run, { moves, toMend }: store.RenamePlan): number {
  const oldPaths = new Map(moves.map(([from, to]) => [to, from]));
  const { files } = store.listWiki(run);
  const renaming = renamingOf(files.map((path) => oldPaths.get(path) ?? path), moves);
  let mended = 0;
  for (const path of toMend ? Object.keys(toMend) : files.filter(isNote)) {
    const page = { path, stamp: store.stampAt(run, path), text: store.readableText(run, path) };
    // A page that has been mended must not be read again as if its links were the old ones.
    if (toMend && toMend[path] !== fingerprint(page.text)) continue;
    try {
      store.savePage(run, page, relinked(renaming, oldPaths.get(path) ?? path, page.text));
      mended++;
    } catch (error) {
      run.notices.push({ id: path, text: `The links in [[${slugOf(path)}]] were not mended: ${explain(error)}` });
    }
  }
  return mended;
}

/** Returns the number of pages whose links changed. A rename that fails is given up, so that it blocks nothing. */
export function finishRename(run: Run): number {
  const plan = store.readRenamePlan(run);
  if (!plan) return 0;
  try {
    moveAll(run, plan.moves);
    const mended = mendLinks(run, plan);
    store.recordMoves(run, plan.moves);
    return mended;
  } finally {
    store.clearRenamePlan(run);
  }
}
