// Which files travel. A path is from the top of the data folder.
import type { Paths } from "../../store/paths.ts";
import { isLink, MB, stat } from "../../store/read.ts";
import { walk } from "../../store/tree.ts";

export const CONFIG = "config.txt";
export const IGNORE = "wiki/.footnoteignore";

/** Notes, tables, drawings, documents and pictures. */
const KINDS = /\.(?:md|txt|csv|tsv|html?|canvas|pdf|png|jpe?g|gif|webp|avif|bmp|svg)$/i;
/** A part of a path that is empty, hidden or a way up, or that holds what some system takes for a separator. */
const ODD_PART = /^$|^\.|[\\\p{Cc}]/u;
/** Files whose lines stand alone, so that both sides' new lines can simply be kept. */
const LISTS = /^(?:config\.txt|wiki\/(?:\.footnoteignore|journal\/.*\.md))$/;

/** One key for the names that a Mac or Windows takes for the same file. */
export function keyOf(path: string): string {
  return path.normalize("NFC").toLowerCase();
}

export function travels(path: string): boolean {
  if (path === CONFIG || path === IGNORE) return true;
  const isGenerated = ["wiki/index.md", "wiki/log.md"].includes(keyOf(path));
  return path.startsWith("wiki/") && KINDS.test(path) && !isGenerated &&
    !path.split("/").some((part) => ODD_PART.test(part));
}

/** Hosts refuse a whole push for one very large file. */
export const FILE_LIMIT_MB = 50;

export function isTooLarge(file: string): boolean {
  return (stat(file)?.size ?? 0) > FILE_LIMIT_MB * MB;
}

/** Those of the wiki's files that are there and travel, and the two files of settings, which may not be there. */
export function travellingFiles(paths: Paths): string[] {
  const settings = isLink(`${paths.home}/${CONFIG}`) ? [IGNORE] : [CONFIG, IGNORE];
  return [...settings, ...walk(paths.wiki).files.map((path) => `wiki/${path}`).filter(travels)];
}

/** The path from the top of the wiki, if it lies there. */
export function inWiki(path: string): string | undefined {
  return path.startsWith("wiki/") ? path.slice("wiki/".length) : undefined;
}

export function isPlainText(path: string): boolean {
  return /\.(?:md|txt|csv|tsv|footnoteignore)$/i.test(path);
}

export function isList(path: string): boolean {
  return LISTS.test(path);
}

/** Where the second version of a file that cannot hold both is kept. */
export function sparePath(path: string, content: string): string {
  return path.replace(KINDS, `.conflict-${content.slice(0, 6)}$&`);
}
