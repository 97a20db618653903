// How things are named in the wiki. A path is from the wiki's top, with `.md`; a slug is how people name a page.
import { Fault } from "../../errors.ts";

export const FOLDERS = ["pages", "sources", "projects", "journal"];
export const IGNORE_FILE = ".footnoteignore";

export type Move = [from: string, to: string];

/** A file's name may have 255 bytes, and that of a revision adds to it. */
const LONGEST_SLUG_BYTES = 200;
/** A project's state or a journal, footnote's or Hypomnema's. */
const STATE_OR_JOURNAL = /^journal\/|^projects\/.*\/(?:(?:hot|session-state)\.md$|session-log)/;
/** Empty, hidden or padded; with a character that Windows or a wikilink forbids; or a device on Windows. */
const BAD_PART = /^$|^[. ]|[. ]$|[\\:*?"<>|#^[\]\p{Cc}]|^(?:con|prn|aux|nul|com\d|lpt\d)$/iu;

/** The generated index and the activity log are not pages. */
export function isPage(path: string): boolean {
  return path.endsWith(".md") && path !== "index.md" && path !== "log.md";
}

export function isSource(path: string): boolean {
  return path.startsWith("sources/");
}

/** A page that is checked and mended, as a source never is. */
export function isNote(path: string): boolean {
  return isPage(path) && !isSource(path);
}

/** A state page is known by this name, in whatever folder. */
export function hasStateName(path: string): boolean {
  return path.endsWith("/state.md");
}

/** Such a page says how things stood, and is screened for credentials. */
export function isRecord(path: string): boolean {
  return STATE_OR_JOURNAL.test(path) || path.startsWith("projects/") && hasStateName(path);
}

function isPlaced(path: string): boolean {
  return FOLDERS.some((folder) => path.startsWith(`${folder}/`));
}

/** Anything outside the four folders belongs under pages/. */
export function placed(path: string): string {
  return isPlaced(path) ? path : `pages/${path}`;
}

export function withoutExtension(path: string): string {
  return path.replace(/\.md$/, "");
}

export function slugOf(path: string): string {
  const whole = withoutExtension(path);
  const short = whole.replace(/^pages\//, "");
  return isPlaced(short) ? whole : short;
}

/** The same for all spellings that macOS or Windows would take for one file. */
export function fileKey(path: string): string {
  return path.normalize("NFC").toLowerCase();
}

/** People also name a page as `[[slug]]`, or by its file. */
export function bareName(given: string): string {
  const unlinked = given.trim().replace(/^\[\[(.*)\]\]$/, "$1");
  return unlinked.replace(/\.md$|\/$/, "");
}

/** A slug as someone gave it, checked: it cannot lead outside the wiki, and every system can use it as a file name. */
export function checkedSlug(given: string): string {
  const slug = bareName(given).normalize("NFC");
  if (new TextEncoder().encode(slug).length > LONGEST_SLUG_BYTES) throw new Fault(`"${given}" is too long for a name.`);
  if (!slug.split("/").some((part) => BAD_PART.test(part))) return slug;
  throw new Fault(
    `"${given}" is not a page name. Use words, digits and hyphens, with / between folders, such as git/rebase.`,
  );
}

/** The file that a name stands for: one that is there, however it is called, or else a new one with a sound name. */
export function pathToWrite(files: string[], name: string): string {
  const named = fileKey(placed(`${bareName(name)}.md`));
  return files.find((file) => fileKey(file) === named) ?? placed(`${checkedSlug(name)}.md`);
}

/** The ways in which the ignore file may name a page: by its path or its slug. */
export function spellingsOf(path: string): string[] {
  const paths = [path, path.replace(/^pages\//, "")];
  return [...new Set([...paths, ...paths.map(withoutExtension)])];
}
