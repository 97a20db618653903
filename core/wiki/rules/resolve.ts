// Which files a link or a typed name can mean.
import { Fault } from "../../errors.ts";
import { basename, dirname, join } from "../../store/paths.ts";
import { bareName, fileKey, slugOf, withoutExtension } from "./names.ts";

/** `page` is the path of the page that the link is in. No file means a broken link, and several an ambiguous one. */
export type Resolver = (target: string, page?: string) => string[];

const RELATIVE = /^\.\.?\//;
const LEADING_STEPS = /^(?:\.{0,2}\/)+/;

function keyOf(name: string): string {
  return withoutExtension(fileKey(name));
}

/** A target is a path from the top, else a file name, else the end of a path. Case is ignored, as in Obsidian. */
export function resolver(files: string[]): Resolver {
  const byName = Map.groupBy(files, (path) => keyOf(basename(path)));
  return (target, page) => {
    const fromTop = page && RELATIVE.test(target) ? join(dirname(page), target) : target;
    const wanted = keyOf(fromTop).replace(LEADING_STEPS, "");
    const namesakes = byName.get(basename(wanted)) ?? [];
    // A page's slug names it even where a deeper page has the same file name.
    for (const place of [wanted, `pages/${wanted}`]) {
      const exact = namesakes.filter((path) => keyOf(path) === place);
      if (exact.length) return exact;
    }
    return namesakes.filter((path) => keyOf(path).endsWith(`/${wanted}`));
  };
}

/** As `resolver`, for output: a link to an ignored page is sound, but such a page is never named. */
export function discreetResolver(files: string[], isHidden: (path: string) => boolean): Resolver {
  const resolve = resolver(files);
  return (target, page) => {
    const found = resolve(target, page);
    const visible = found.length > 1 ? found.filter((path) => !isHidden(path)) : found;
    return visible.length ? visible : found.slice(0, 1);
  };
}

/** The one of `paths` that a typed slug, path or link names. */
export function pathNamed(paths: string[], name: string): string {
  const found = RELATIVE.test(name) ? [] : resolver(paths)(bareName(name));
  if (found.length === 1) return found[0];
  if (found.length) throw new Fault(`"${name}" could be ${found.map(slugOf).join(" or ")}.`);
  throw new Fault(`There is no page "${name}", or the ignore file hides it. Try "footnote wiki search".`);
}
