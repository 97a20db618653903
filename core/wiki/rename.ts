// Renames a page or a folder, and mends the links to it and in it.
import { extname } from "pathe";
import type { Run } from "../run.ts";
import { fingerprint } from "../text/plain.ts";
import { catchUp } from "./catch_up.ts";
import { finishRename } from "./finish_rename.ts";
import { refresh } from "./refresh.ts";
import { checkedMoves } from "./rules/moves.ts";
import { checkedSlug, isNote, type Move, placed, slugOf } from "./rules/names.ts";
import { relinked, renamingOf } from "./rules/relink.ts";
import { fileOrFolderNamed } from "./rules/resolve.ts";
import { fileAt, hiddenTest, listWiki, lockWiki, logActivity, readableText, saveRenamePlan } from "./store.ts";

function pagesToMend(run: Run, files: string[], moves: Move[]): Record<string, string> {
  const renaming = renamingOf(files, moves);
  const toMend: Record<string, string> = {};
  for (const path of files.filter(isNote)) {
    const text = readableText(run, path);
    if (relinked(renaming, path, text) !== text) toMend[renaming.newPaths.get(path) ?? path] = fingerprint(text);
  }
  return toMend;
}

export async function renamePages(run: Run, name: string, newName: string): Promise<{ moved: number; mended: number }> {
  const slug = checkedSlug(newName);
  using _lock = await lockWiki(run);
  const { states } = await catchUp(run);
  const { files } = listWiki(run);
  const isHidden = await hiddenTest(run);

  const from = fileOrFolderNamed(files, isHidden, name);
  const extension = files.includes(from) ? extname(from) : "";
  const to = placed(slug.endsWith(extension) ? slug : slug + extension);
  const moves = checkedMoves({ files, statePaths: states.map(({ path }) => path), isHidden }, from, to);
  // This refuses a symlink on the way.
  for (const [, path] of moves) fileAt(run, path);

  saveRenamePlan(run, { moves, toMend: pagesToMend(run, files, moves) });
  const mended = finishRename(run);
  logActivity(run, "rename", `${slugOf(from)} to ${slugOf(to)}`);
  await refresh(run);
  return { moved: moves.length, mended };
}
