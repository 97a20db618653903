// Reads and saves the wiki's files. Whoever changes one holds the wiki's lock.
import { Fault } from "../errors.ts";
import type { Run } from "../run.ts";
import { backUp, backupsOf, readBackup } from "../store/backups.ts";
import { lock } from "../store/lock.ts";
import { dirname } from "../store/paths.ts";
import { isLink, list, MB, readCache, readHead, readTail, readText, stampOf, stat } from "../store/read.ts";
import { ignoreTest, type Tree, walk } from "../store/tree.ts";
import { appendBounded, appendLines, jot, remove, rename, replaceFile } from "../store/write.ts";
import { fingerprint, oneLine } from "../text/plain.ts";
import { type Day, dayOf, localTime } from "../time.ts";
import { GENERATED } from "./formats/index_page.ts";
import { parseUses, type Use, useLine } from "./formats/usage.ts";
import { IGNORE_FILE, isPage, spellingsOf, withoutExtension } from "./rules/names.ts";

export const PAGE_LIMIT_MB = 4;

export function lockWiki(run: Run, patienceMs = 30_000): Promise<Disposable> {
  return lock(`${run.paths.cache}/wiki.lock`, patienceMs);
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

/** It gives up, incomplete, once it has more than `most` files. */
export function listWiki(run: Run, most?: number): Tree {
  return walk(run.paths.wiki, most);
}

/** Changes whenever the file does; empty if there is none. */
export function stampAt(run: Run, path: string): string {
  return stampOf(`${run.paths.wiki}/${path}`);
}

export function dayChanged(run: Run, path: string): Day {
  return dayOf(stat(fileAt(run, path))?.mtime ?? run.now);
}

/** Read afresh on every use, so that the ignore file counts from the moment that it is saved. */
export async function hiddenTest(run: Run, wiki: string = run.paths.wiki): Promise<(path: string) => boolean> {
  const ignores = await ignoreTest(`${wiki}/${IGNORE_FILE}`);
  return (path) => ignores(...spellingsOf(path));
}

export function readPage(run: Run, path: string): string | undefined {
  return readText(fileAt(run, path), PAGE_LIMIT_MB);
}

/** For work on many pages, which one that cannot be read must not stop. Lint says what is wrong with it. */
export function readableText(run: Run, path: string): string {
  try {
    return readPage(run, path) ?? "";
  } catch {
    return "";
  }
}

/** A page as it was read, in order to be changed. It has no text if it is new. */
export interface OpenPage {
  path: string;
  stamp: string;
  text?: string;
}

export function openPage(run: Run, path: string): OpenPage {
  return { path, stamp: stampAt(run, path), text: readPage(run, path) };
}

function revisionStem(run: Run, path: string): string {
  return `${run.paths.home}/backups/wiki/${withoutExtension(path)}`;
}

/** Replaces a page, unless an editor has saved it since it was opened, and keeps the earlier revision. */
export function savePage(run: Run, page: OpenPage, text: string): void {
  if (text === page.text) return;
  if (page.text !== undefined) backUp(revisionStem(run, page.path), page.text, run.now);
  replaceFile(fileAt(run, page.path), text, { readAt: page.stamp });
}

export function lastRevision(run: Run, path: string): string | undefined {
  const [last] = backupsOf(revisionStem(run, path));
  return last && readBackup(last);
}

export function readBytes(run: Run, path: string): Uint8Array | undefined {
  const file = fileAt(run, path);
  return stat(file) && Deno.readFileSync(file);
}

/** Adds a file that still exists elsewhere, and so need not be flushed. */
export function copyIn(run: Run, path: string, bytes: Uint8Array): void {
  replaceFile(fileAt(run, path), bytes, { disposable: true });
}

function removeEmptyFolders(run: Run, folder: string): void {
  if (!folder.includes("/") || list(fileAt(run, folder)).length) return;
  remove(fileAt(run, folder));
  removeEmptyFolders(run, dirname(folder));
}

export type Move = [from: string, to: string];

/** Moves a file with its revisions, and never onto another. Doing it again changes nothing. */
export function moveFile(run: Run, [from, to]: Move): void {
  const isFree = !stampAt(run, to) || from.toLowerCase() === to.toLowerCase();
  if (stampAt(run, from) && isFree) rename(fileAt(run, from), fileAt(run, to));
  const oldStem = revisionStem(run, from);
  for (const { path } of backupsOf(oldStem)) rename(path, revisionStem(run, to) + path.slice(oldStem.length));
  removeEmptyFolders(run, dirname(from));
}

function planFile(run: Run): string {
  return `${run.paths.wiki}/.renaming.json`;
}

export function readRenamePlan(run: Run): Move[] | undefined {
  return readCache(planFile(run));
}

export function saveRenamePlan(run: Run, moves: Move[]): void {
  replaceFile(planFile(run), JSON.stringify(moves));
}

export function clearRenamePlan(run: Run): void {
  remove(planFile(run));
}

export function logActivity(run: Run, kind: string, subject: string): void {
  const line = `- ${localTime(run.now).replace("T", " ")} ${kind}: ${oneLine(subject)}`;
  appendLines(fileAt(run, "log.md"), [line], { disposable: true });
}

/** An index.md that footnote did not write is the user's, and is left alone. */
export function saveIndexPage(run: Run, text: string): void {
  const file = `${run.paths.wiki}/index.md`;
  if (isLink(file)) return;
  if (stat(file) && new TextDecoder().decode(readHead(file, GENERATED.length)) !== GENERATED) return;
  replaceFile(file, text, { disposable: true });
}

/** The front matter of a state page that had this stamp. */
export interface StateEntry {
  path: string;
  stamp: string;
  folder: string;
  updated: Day;
  verifyBy: Day;
}

/** What a hook needs to know of the wiki, so that it loads neither SQLite nor YAML while nothing changes. */
export interface Catalog {
  /** Of every page's name and stamp. */
  fingerprint: string;
  files: number;
  projects: StateEntry[];
}

export function catalogFile(run: Run): string {
  return `${run.paths.cache}/wiki.json`;
}

export function indexFile(run: Run): string {
  return `${run.paths.cache}/wiki.db`;
}

export function hasIndex(run: Run): boolean {
  return stampOf(indexFile(run)) !== "";
}

export function readCatalog(run: Run): Catalog | undefined {
  const catalog = readCache<Catalog>(catalogFile(run));
  return Array.isArray(catalog?.projects) ? catalog : undefined;
}

export function saveCatalog(run: Run, catalog: Catalog): void {
  replaceFile(catalogFile(run), JSON.stringify(catalog), { disposable: true });
}

/** Raised when the catalog or the index changes shape, so that the next scan finds an older one out of date. */
const CACHE_FORMAT = 2;

/** The stamp of each page among `files`, and a fingerprint of them all and of the ignore file. */
export function scanPages(run: Run, files: string[]): { stamps: Map<string, string>; fingerprint: string } {
  const stamps = new Map(files.filter(isPage).map((path) => [path, stampAt(run, path)]));
  let all = CACHE_FORMAT + stampAt(run, IGNORE_FILE);
  for (const [path, stamp] of stamps) all += path + stamp;
  return { stamps, fingerprint: fingerprint(all) };
}

function usageFile(run: Run): string {
  return `${run.paths.cache}/wiki-usage.tsv`;
}

export function noteUse(run: Run, kind: Use["kind"], paths: string[]): void {
  appendBounded(usageFile(run), useLine({ day: run.today, kind, paths }), 4 * MB);
}

export function readUses(run: Run): Use[] {
  return parseUses(readTail(usageFile(run), 5 * MB));
}

function workFile(run: Run, statePath: string): string {
  return `${run.paths.cache}/work/${fingerprint(statePath)}.json`;
}

/** The transcript of the last session that changed files after a wrap-up. */
export function readLaterWork(run: Run, statePath: string): string | undefined {
  return readCache<{ transcript: string }>(workFile(run, statePath))?.transcript;
}

export function saveLaterWork(run: Run, statePath: string, transcript: string): void {
  jot(workFile(run, statePath), JSON.stringify({ transcript }));
}

export function clearLaterWork(run: Run, statePath: string): void {
  remove(workFile(run, statePath));
}
