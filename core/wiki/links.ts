// [[Wikilinks]]: where they are, and which files they can mean.
import { basename, dirname, join } from "../store/paths.ts";
import { maskCode } from "../text/markdown.ts";

export interface Link {
  target: string;
  /** The offset of the target in the text. */
  at: number;
}

/** The links in a text, but for those in code and comments and those to a heading of the same page. */
export function linksIn(text: string): Link[] {
  if (!text.includes("[[")) return [];
  return [...maskCode(text).matchAll(/(?<!\\)\[\[( *)([^\[\]|#^\r\n\0]{1,300})(?:[|#^][^\[\]\r\n]{0,300})?\]\]/g)]
    .map((match) => ({ target: match[2].replace(/\\$/, "").trimEnd(), at: match.index + 2 + match[1].length }))
    .filter(({ target }) => target);
}

export function lineAt(text: string): (offset: number) => number {
  let [line, counted] = [1, 0];
  return (offset) => {
    for (; counted < offset; counted++) if (text[counted] === "\n") line++;
    return line;
  };
}

/** `page` is the path of the page that the link is in. */
export type Resolver = (target: string, page?: string) => string[];

/** A target is a path from the top, else a file name, else the end of a path. Case is ignored, as in Obsidian. */
export function resolver(files: string[]): Resolver {
  const key = (name: string): string => name.normalize("NFC").toLowerCase().replace(/\.md$/, "");
  const byName = Map.groupBy(files, (path) => key(basename(path)));
  return (target, page) => {
    const wanted = key(page && /^\.\.?\//.test(target) ? join(dirname(page), target) : target).replace(
      /^(?:\.{0,2}\/)+/,
      "",
    );
    const candidates = (byName.get(basename(wanted)) ?? []).filter((path) => `/${key(path)}`.endsWith(`/${wanted}`));
    // A page's slug names it even where a deeper page has the same file name.
    const exact = [wanted, `pages/${wanted}`].map((form) => candidates.filter((path) => key(path) === form)).find((
      found,
    ) => found.length);
    return exact ?? candidates;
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
