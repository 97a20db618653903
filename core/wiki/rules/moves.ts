// What a rename would move, and whether it may.
import { Fault } from "../../errors.ts";
import { dirname, within } from "../../store/paths.ts";
import { fileKey, FOLDERS, hasStateName, isSource, type Move, slugOf } from "./names.ts";

export interface Contents {
  files: string[];
  statePaths: string[];
  isHidden: (path: string) => boolean;
}

function foldersAbove(path: string): string[] {
  return path.includes("/") ? [dirname(path), ...foldersAbove(dirname(path))] : [];
}

function refuse(reason: string): never {
  throw new Fault(`${reason} Nothing was renamed.`);
}

/** `from` and `to` are both paths of files, or both paths of folders. */
export function checkedMoves({ files, statePaths, isHidden }: Contents, from: string, to: string): Move[] {
  if (isSource(`${from}/`) || isSource(`${to}/`)) refuse("Sources are never changed.");
  if (FOLDERS.includes(from) || to.startsWith(`${from}/`)) refuse(`${from} cannot be moved there.`);
  const moves = files.filter((path) => within(path, from)).map((path): Move => [path, to + path.slice(from.length)]);
  const namesakes = Map.groupBy(files, fileKey);
  const folders = new Set(files.flatMap(foldersAbove).map(fileKey));
  for (const [old, path] of moves) {
    const isTaken = old === path || namesakes.get(fileKey(path))?.some((other) => other !== old);
    if (isTaken || folders.has(fileKey(path))) refuse(`[[${slugOf(path)}]] exists already.`);
    const inTheWay = foldersAbove(path).find((folder) => namesakes.has(fileKey(folder)));
    if (inTheWay) refuse(`${inTheWay} is a file, so it cannot be a folder too.`);
    if (statePaths.includes(old) && !hasStateName(path)) {
      refuse(
        `[[${slugOf(old)}]] is where a project resumes from, and must be named "state". Rename its folder instead.`,
      );
    }
    if (isHidden(old) && !isHidden(path)) {
      refuse("That would take a page out from under the ignore file. Add its new name there first.");
    }
  }
  return moves;
}
