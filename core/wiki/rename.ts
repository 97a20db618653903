// Renaming a page or a folder. The plan is saved first, and each step can be repeated, so an interrupted rename
// is finished by the next wiki command.
import { Fault } from "../errors.ts";
import type { Run } from "../run.ts";
import { basename, dirname } from "../store/paths.ts";
import { list, readCache, stampOf } from "../store/read.ts";
import { walk } from "../store/tree.ts";
import { remove, rename, replaceFile } from "../store/write.ts";
import { fileAt, FOLDERS, hiddenTest, isPage, isSource, readPage, slugOf } from "./layout.ts";
import { linksIn, resolver } from "./links.ts";
import { logActivity, moveRevisions, revise } from "./write.ts";

type Moves = [from: string, to: string][];

function planFile(run: Run): string {
  return `${run.paths.wiki}/.renaming.json`;
}

function rewriteLinks(run: Run, moves: Moves): number {
  const files = walk(run.paths.wiki).files;
  const [moved, cameFrom] = [new Map(moves), new Map(moves.map(([from, to]) => [to, from]))];
  const [before, after] = [resolver(files.map((path) => cameFrom.get(path) ?? path)), resolver(files)];
  const means = (target: string, path: string, page?: string): boolean => `${after(target, page)}` === path;
  const rewritten = (text: string, page: string): string =>
    linksIn(text).reduceRight((text, { target, at }) => {
      const [meant, ...others] = before(target, cameFrom.get(page) ?? page);
      const path = moved.get(meant) ?? meant;
      // A link to a page that stays is mended too, if the new name would take it over.
      if (!meant || others.length || means(target, path, page)) return text;
      const whole = path.replace(/\.md$/, "");
      const forms = target.startsWith("pages/") ? [] : [...target.includes("/") ? [] : [basename(whole)], slugOf(path)];
      // The new form must not have meant another page before, or a second pass would take it for that page.
      const form = forms.find((form) => means(form, path) && before(form).every((old) => old === meant)) ?? whole;
      return text.slice(0, at) + form + text.slice(at + target.length);
    }, text);
  return files.filter((path) => {
    if (!isPage(path) || isSource(path)) return false;
    let text;
    try {
      text = readPage(run, path) ?? "";
    } catch {
      return false; // Lint names a page that cannot be read.
    }
    return rewritten(text, path) !== text && revise(run, path, (current = "") => rewritten(current, path));
  }).length;
}

/** Carries out the saved plan, if there is one. Returns the number of pages whose links changed. */
export function finishRename(run: Run): number {
  const moves = readCache<Moves>(planFile(run));
  if (!moves) return 0;
  for (const [from, to] of moves) {
    const isFree = !stampOf(fileAt(run, to)) || from.toLowerCase() === to.toLowerCase();
    if (stampOf(fileAt(run, from)) && isFree) rename(fileAt(run, from), fileAt(run, to));
    moveRevisions(run, from, to);
    for (
      let folder = dirname(from);
      folder.includes("/") && !list(fileAt(run, folder)).length;
      folder = dirname(folder)
    ) {
      remove(fileAt(run, folder));
    }
  }
  const changed = rewriteLinks(run, moves);
  remove(planFile(run));
  return changed;
}

/** `from` and `to` are both paths of pages or both paths of folders. */
export async function renamePages(run: Run, from: string, to: string): Promise<{ moved: number; relinked: number }> {
  const files = walk(run.paths.wiki).files;
  const moves: Moves = files.filter((path) => path === from || path.startsWith(`${from}/`)).map((
    path,
  ) => [path, to + path.slice(from.length)]);
  const [isHidden, existing] = [await hiddenTest(run), new Set(files.map((path) => path.toLowerCase()))];
  if (isSource(`${from}/`) || isSource(`${to}/`)) throw new Fault("Sources are never changed.");
  if (FOLDERS.includes(from) || to.startsWith(`${from}/`)) throw new Fault(`${from} cannot be moved there.`);
  for (const [old, path] of moves) {
    fileAt(run, path);
    if (
      existing.has(path.toLowerCase()) &&
      (old === path || old.toLowerCase() !== path.toLowerCase() || files.includes(path))
    ) {
      throw new Fault(`[[${slugOf(path)}]] exists already. Nothing was renamed.`);
    }
    if (isHidden(old) && !isHidden(path)) {
      throw new Fault("That would take a page out from under the ignore file. Add its new name there first.");
    }
  }
  replaceFile(planFile(run), JSON.stringify(moves));
  const relinked = finishRename(run);
  logActivity(run, "rename", `${slugOf(from)} to ${slugOf(to)}`);
  return { moved: moves.length, relinked };
}
