// How links must change for each to mean the same file after a rename.
import { basename } from "../../store/paths.ts";
import { linksIn } from "../formats/links.ts";
import { slugOf, withoutExtension } from "./names.ts";
import { type Resolver, resolver } from "./resolve.ts";

export interface Renaming {
  newPaths: Map<string, string>;
  oldPaths: Map<string, string>;
  before: Resolver;
  after: Resolver;
}

/** `files` are the wiki's files after the moves. */
export function renamingOf(files: string[], moves: [from: string, to: string][]): Renaming {
  const oldPaths = new Map(moves.map(([from, to]) => [to, from]));
  const oldFiles = files.map((path) => oldPaths.get(path) ?? path);
  return { newPaths: new Map(moves), oldPaths, before: resolver(oldFiles), after: resolver(files) };
}

function isOnly(found: string[], path: string): boolean {
  return found.length === 1 && found[0] === path;
}

/** The ways to name `path` that are no longer than `target` is in kind, shortest first. */
function shortForms(target: string, path: string): string[] {
  if (target.startsWith("pages/")) return [];
  return target.includes("/") ? [slugOf(path)] : [basename(path, ".md"), slugOf(path)];
}

function mendedTarget({ newPaths, oldPaths, before, after }: Renaming, target: string, page: string): string {
  const [meant, ...others] = before(target, oldPaths.get(page) ?? page);
  if (!meant || others.length) return target;
  const path = newPaths.get(meant) ?? meant;
  // A link to a page that stays is mended too, if the new name would take it over.
  if (isOnly(after(target, page), path)) return target;
  // The new form must not have meant another page before, or a second pass would take it for that page.
  const isSafe = (form: string): boolean => isOnly(after(form), path) && before(form).every((old) => old === meant);
  return shortForms(target, path).find(isSafe) ?? withoutExtension(path);
}

/** The text of `page` with its links mended. Mending it again changes nothing. */
export function relinked(renaming: Renaming, page: string, text: string): string {
  let result = "";
  let done = 0;
  for (const { target, at } of linksIn(text)) {
    result += text.slice(done, at) + mendedTarget(renaming, target, page);
    done = at + target.length;
  }
  return result + text.slice(done);
}
