// Renames a page or a folder, and mends the links to it.
import { Fault } from "../errors.ts";
import type { Run } from "../run.ts";
import { catchUp } from "./catch_up.ts";
import { finishRename } from "./finish_rename.ts";
import { refresh } from "./refresh.ts";
import { bareName, checkedSlug, FOLDERS, isPage, isSource, placed, slugOf } from "./rules/names.ts";
import { pathNamed } from "./rules/resolve.ts";
import { fileAt, hiddenTest, listWiki, lockWiki, logActivity, type Move, saveRenamePlan } from "./store.ts";

type Test = (path: string) => boolean;

/** The paths that two names stand for: both of pages, or both of folders. */
function endsOf(files: string[], isHidden: Test, oldName: string, slug: string): Move {
  const name = bareName(oldName);
  const folder = FOLDERS.includes(name) ? name : placed(name);
  const meansPage = files.includes(`${folder}.md`) && !oldName.endsWith("/");
  if (!meansPage && files.some((path) => path.startsWith(`${folder}/`))) return [folder, placed(slug)];
  const pages = files.filter((path) => isPage(path) && !isHidden(path));
  return [pathNamed(pages, name), placed(`${slug}.md`)];
}

function checkedMoves(files: string[], isHidden: Test, [from, to]: Move): Move[] {
  if (isSource(`${from}/`) || isSource(`${to}/`)) throw new Fault("Sources are never changed.");
  if (FOLDERS.includes(from) || to.startsWith(`${from}/`)) throw new Fault(`${from} cannot be moved there.`);
  const moving = files.filter((path) => path === from || path.startsWith(`${from}/`));
  const moves = moving.map((path): Move => [path, to + path.slice(from.length)]);
  const namesakes = Map.groupBy(files, (path) => path.toLowerCase());
  for (const [old, path] of moves) {
    const isTaken = old === path || namesakes.get(path.toLowerCase())?.some((other) => other !== old);
    if (isTaken) throw new Fault(`[[${slugOf(path)}]] exists already. Nothing was renamed.`);
    if (isHidden(old) && !isHidden(path)) {
      throw new Fault("That would take a page out from under the ignore file. Add its new name there first.");
    }
  }
  return moves;
}

export async function renamePages(
  run: Run,
  oldName: string,
  newName: string,
): Promise<{ moved: number; relinked: number }> {
  const slug = checkedSlug(newName);
  using _lock = await lockWiki(run);
  await catchUp(run);
  const { files } = listWiki(run);
  const isHidden = await hiddenTest(run);
  const [from, to] = endsOf(files, isHidden, oldName, slug);
  const moves = checkedMoves(files, isHidden, [from, to]);
  for (const [, path] of moves) fileAt(run, path);
  saveRenamePlan(run, moves);
  const relinked = finishRename(run);
  logActivity(run, "rename", `${slugOf(from)} to ${slugOf(to)}`);
  await refresh(run);
  return { moved: moves.length, relinked };
}
