// Which files a link or a typed name can mean. Case is ignored, as in Obsidian.
import { Fault } from "../../errors.ts";
import { basename, dirname, join } from "../../store/paths.ts";
import type { Link } from "../formats/links.ts";
import { bareName, fileKey, FOLDERS, isPage, placed, slugOf, withoutExtension } from "./names.ts";

export type Target = Pick<Link, "target" | "form">;
/** `page` is the path of the page that the link is in. No file means a broken link, and several an ambiguous one. */
export type Resolver = (link: Target, page?: string) => string[];

const RELATIVE = /^\.\.?\//;
const LEADING_STEPS = /^(?:\.{0,2}\/)+/;

function keyOf(name: string): string {
  return withoutExtension(fileKey(name));
}

/** Whether `target`, read from the folder of `page` as any Markdown viewer would, is `path`. */
export function leadsTo(target: string, page: string, path: string): boolean {
  return !target.startsWith("/") && keyOf(join(dirname(page), target)) === keyOf(path);
}

/** The paths at which a link is looked for, in order, before any file whose path ends as the last of them does. */
function placesOf({ target, form }: Target, page: string): string[] {
  const beside = join(dirname(page), target);
  if (RELATIVE.test(target)) {
    // An import puts most of a vault under pages/, so a link may have to step in or out of that.
    const inVault = beside.replace(LEADING_STEPS, "").replace(/^pages\//, "");
    return [beside, placed(inVault), inVault];
  }
  const fromTop = target.replace(LEADING_STEPS, "");
  const looksBeside = page && !target.startsWith("/") && (form !== "wikilink" || !target.includes("/"));
  return [...looksBeside ? [beside] : [], placed(fromTop), `pages/${fromTop}`, fromTop];
}

export function resolver(files: string[]): Resolver {
  const byKey = Map.groupBy(files, keyOf);
  const byName = Map.groupBy(files, (path) => keyOf(basename(path)));
  return (link, page = "") => {
    const places = placesOf(link, page).map(keyOf);
    const exact = places.find((place) => byKey.has(place));
    if (exact) return byKey.get(exact)!;
    const ending = places.at(-1)!;
    const found = (byName.get(basename(ending)) ?? []).filter((path) => keyOf(path).endsWith(`/${ending}`));
    const near = found.filter((path) => path.startsWith(`${dirname(page)}/`));
    return near.length ? near : found;
  };
}

/** As `resolver`, for output: a link to an ignored page is sound, but such a page is never named. */
export function discreetResolver(files: string[], isHidden: (path: string) => boolean): Resolver {
  const resolve = resolver(files);
  return (link, page) => {
    const found = resolve(link, page);
    const visible = found.length > 1 ? found.filter((path) => !isHidden(path)) : found;
    return visible.length ? visible : found.slice(0, 1);
  };
}

/** The one of `paths` that a typed slug, path or link names. */
export function pathNamed(paths: string[], name: string): string {
  const found = RELATIVE.test(name) ? [] : resolver(paths)({ target: bareName(name), form: "wikilink" });
  if (found.length === 1) return found[0];
  if (found.length) throw new Fault(`"${name}" could be ${found.map(slugOf).join(" or ")}.`);
  throw new Fault(`There is no page "${name}", or the ignore file hides it. Try "footnote wiki search".`);
}

/** The page, other file or folder at exactly that name, if there is one. A final slash asks for the folder. */
export function exactlyNamed(files: string[], name: string): string | undefined {
  const bare = bareName(name);
  const path = FOLDERS.includes(bare) ? bare : placed(bare);
  const file = name.endsWith("/") ? undefined : [`${path}.md`, path].find((file) => files.includes(file));
  if (file) return file;
  return files.some((file) => file.startsWith(`${path}/`)) ? path : undefined;
}

/** As `exactlyNamed`, or else the page that `get` would print. */
export function fileOrFolderNamed(files: string[], isHidden: (path: string) => boolean, name: string): string {
  return exactlyNamed(files, name) ?? pathNamed(files.filter((path) => isPage(path) && !isHidden(path)), name);
}
