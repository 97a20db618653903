// Where things are in the wiki. A path is from the wiki's top, with `.md`; a slug is how people and links name a page.
import { Fault } from "../errors.ts";
import type { Run } from "../run.ts";
import { isLink, readText } from "../store/read.ts";
import { ignoreTest } from "../store/tree.ts";

export const FOLDERS = ["pages", "sources", "projects", "journal"];
export const IGNORE_FILE = ".footnoteignore";
export const PAGE_LIMIT_MB = 4;

const TOP = new RegExp(`^(?:${FOLDERS.join("|")})/`);

/** The generated index and the activity log are not pages. */
export function isPage(path: string): boolean {
  return path.endsWith(".md") && path !== "index.md" && path !== "log.md";
}

export function isSource(path: string): boolean {
  return path.startsWith("sources/");
}

export function slugOf(path: string): string {
  const bare = path.replace(/\.md$/, "");
  return bare.startsWith("pages/") && !TOP.test(bare.slice(6)) ? bare.slice(6) : bare;
}

/** Anything outside the four folders belongs under pages/. */
export function placed(path: string): string {
  return TOP.test(path) ? path : `pages/${path}`;
}

/** A slug as someone gave it, checked: it cannot lead outside the wiki, and every system can use it as a file name. */
export function checkedSlug(given: string): string {
  const slug = given.trim().replace(/^\[\[(.*)\]\]$/, "$1").replace(/\.md$|\/$/, "").normalize("NFC");
  const isBad = (part: string): boolean =>
    /^$|^[. ]|[. ]$|[\\:*?"<>|#^[\]\p{Cc}]|^(?:con|prn|aux|nul|com\d|lpt\d)$/iu.test(part);
  if (slug.length <= 200 && !slug.split("/").some(isBad)) return slug;
  throw new Fault(
    `"${given}" is not a page name. Use words, digits and hyphens, with / between folders, such as git/rebase.`,
  );
}

/** The file for a path. The sandbox goes by names, so a symlink that could lead outside is refused here. */
export function fileAt(run: Run, path: string): string {
  let file = run.paths.wiki;
  for (const part of path.split("/")) {
    file += `/${part}`;
    if (part === ".." || isLink(file)) throw new Fault(`${file} is a link, which could lead outside the wiki.`);
  }
  return file;
}

export function readPage(run: Run, path: string): string | undefined {
  return readText(fileAt(run, path), PAGE_LIMIT_MB);
}

/** Read afresh on every use, so that it counts from the moment it is saved. A rule may name the path or the slug. */
export async function hiddenTest(run: Run): Promise<(path: string) => boolean> {
  const ignores = await ignoreTest(`${run.paths.wiki}/${IGNORE_FILE}`);
  return (path) => ignores(path) || path.startsWith("pages/") && ignores(path.slice(6));
}
