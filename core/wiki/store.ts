// Reads and saves the wiki's files. Whoever changes one holds the wiki's lock.
import { Fault } from "../errors.ts";
import type { Run } from "../run.ts";
import { backUp, backupsOf } from "../store/backups.ts";
import { lock } from "../store/lock.ts";
import { dirname } from "../store/paths.ts";
import { isLink, MB, readCache, readHead, readTail, readText, stampOf, stat } from "../store/read.ts";
import { ignoreTest, type Tree, walk } from "../store/tree.ts";
import { appendBounded, appendLines, jot, remove, rename, replaceFile } from "../store/write.ts";
import { fingerprint } from "../text/plain.ts";
import { activityLine } from "./formats/activity.ts";
import type { Catalog, LastSession } from "./formats/caches.ts";
import { GENERATED } from "./formats/index_page.ts";
import { parseRemovals, type Removal, removalLine } from "./formats/removals.ts";
import { parseUses, type Use, useLine } from "./formats/usage.ts";
import { IGNORE_FILE, isPage, type Move, spellingsOf, withoutExtension } from "./rules/names.ts";

export const PAGE_LIMIT_MB = 4;
const REMOVALS = ".removals.jsonl";
const RENAME_PLAN = ".renaming.json";
const IMPORTS = ".imports.json";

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

export function projectFiles(run: Run): string[] {
  return walk(`${run.paths.wiki}/projects`).files.map((path) => `projects/${path}`);
}

/** Whether it holds anything but its own index and log. */
export function isInUse(run: Run): boolean {
  // Even the start of a listing takes 20 ms where one folder has 10,000 pages. Two files may be just these two.
  if ((readCatalog(run)?.files ?? 0) > 2) return true;
  return listWiki(run, 2).files.some((path) => path !== "index.md" && path !== "log.md");
}

/** Changes whenever the file does; empty if there is none. */
export function stampAt(run: Run, path: string): string {
  return stampOf(`${run.paths.wiki}/${path}`);
}

export function statAt(run: Run, path: string): Deno.FileInfo | undefined {
  return stat(fileAt(run, path));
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

export function readBytes(run: Run, path: string): Uint8Array | undefined {
  const file = fileAt(run, path);
  return stat(file) && Deno.readFileSync(file);
}

/** Each file's revisions have a folder of their own, so that finding them costs the same in a wiki of any size. */
function revisionStem(run: Run, path: string): string {
  return `${run.paths.home}/backups/wiki/revisions/${path}/text`;
}

function format1Stem(run: Run, path: string): string {
  return `${run.paths.home}/backups/wiki/${withoutExtension(path)}`;
}

/** What a file held before, newest first. */
export function revisionsOf(run: Run, path: string): Uint8Array[] {
  const backups = [...backupsOf(revisionStem(run, path)), ...backupsOf(format1Stem(run, path))];
  return backups.map((backup) => Deno.readFileSync(backup.path));
}

/** Saves any file, unless an editor has saved it since it had `stamp`, and keeps the earlier revision. */
export function saveFile(run: Run, path: string, data: string | Uint8Array, stamp: string): void {
  const before = readBytes(run, path);
  if (before) backUp(revisionStem(run, path), before, run.now);
  replaceFile(fileAt(run, path), data, { readAt: stamp });
}

export function savePage(run: Run, page: OpenPage, text: string): void {
  if (text !== page.text) saveFile(run, page.path, text, page.stamp);
}

/** Adds a file that still exists elsewhere, and so need not be flushed. */
export function copyIn(run: Run, path: string, bytes: Uint8Array): void {
  replaceFile(fileAt(run, path), bytes, { disposable: true, readAt: "" });
}

function removeEmptyFolders(run: Run, folder: string): void {
  if (!folder.includes("/") || !statAt(run, folder)?.isDirectory) return;
  try {
    remove(fileAt(run, folder));
  } catch {
    return; // It is not empty. Listing a large folder to find that out would take long.
  }
  removeEmptyFolders(run, dirname(folder));
}

/** Removes any file, and keeps it as a revision. */
export function removeFile(run: Run, path: string): void {
  const bytes = readBytes(run, path);
  if (!bytes) return;
  backUp(revisionStem(run, path), bytes, run.now);
  appendLines(fileAt(run, REMOVALS), [removalLine(path, bytes, run.now)], { disposable: true });
  remove(fileAt(run, path));
  removeEmptyFolders(run, dirname(path));
}

/** Moves a file with its revisions, and never onto another. Doing it again changes nothing. */
export function moveFile(run: Run, [from, to]: Move): void {
  if (stampAt(run, from)) {
    // Where case is ignored, two names that differ only in case have one stamp.
    if (!["", stampAt(run, from)].includes(stampAt(run, to))) throw new Fault(`${to} exists already.`);
    rename(fileAt(run, from), fileAt(run, to));
  }
  for (const stemOf of [revisionStem, format1Stem]) {
    const oldStem = stemOf(run, from);
    for (const { path } of backupsOf(oldStem)) rename(path, stemOf(run, to) + path.slice(oldStem.length));
  }
  removeEmptyFolders(run, dirname(from));
}

export function recordMoves(run: Run, moves: Move[]): void {
  const lines = moves.map(([from, to]) => removalLine(from, readBytes(run, to) ?? new Uint8Array(), run.now, to));
  appendLines(fileAt(run, REMOVALS), lines);
}

/** A file that only grows. A line that was torn in mid-character does not make the rest unreadable. */
function readRecord(run: Run, path: string): string {
  return new TextDecoder().decode(readBytes(run, path));
}

/** Oldest first. A file may have come back since. */
export function readRemovals(run: Run): Removal[] {
  return parseRemovals(readRecord(run, REMOVALS));
}

export interface RenamePlan {
  moves: Move[];
  /** The pages whose links change, by new path, each with a fingerprint of its text before. Format 1 has none. */
  toMend?: Record<string, string>;
}

export function readRenamePlan(run: Run): RenamePlan | undefined {
  const plan = readCache<RenamePlan | Move[]>(fileAt(run, RENAME_PLAN));
  return Array.isArray(plan) ? { moves: plan } : plan;
}

export function saveRenamePlan(run: Run, plan: RenamePlan): void {
  replaceFile(fileAt(run, RENAME_PLAN), JSON.stringify(plan));
}

export function clearRenamePlan(run: Run): void {
  remove(fileAt(run, RENAME_PLAN));
}

export interface Imports {
  /** For each file that was ever imported, by its own path: where it went, and a digest of what was copied. */
  origins: Record<string, { path: string; digest: string }>;
  /** For each vault, the parts of it that have been chosen. */
  parts: Record<string, string[]>;
}

export function readImports(run: Run): Imports {
  return { origins: {}, parts: {}, ...readCache<Imports>(fileAt(run, IMPORTS)) };
}

export function saveImports(run: Run, imports: Imports): void {
  replaceFile(fileAt(run, IMPORTS), JSON.stringify(imports));
}

export function logActivity(run: Run, kind: string, subject: string): void {
  appendLines(fileAt(run, "log.md"), [activityLine(run.now, kind, subject)], { disposable: true });
}

export function readActivity(run: Run): string {
  return readRecord(run, "log.md");
}

/** An index.md that footnote did not write is the user's, and is left alone. */
export function saveIndexPage(run: Run, text: string): void {
  const file = `${run.paths.wiki}/index.md`;
  if (isLink(file)) return;
  if (stat(file) && new TextDecoder().decode(readHead(file, GENERATED.length)) !== GENERATED) return;
  replaceFile(file, text, { disposable: true });
}

export function catalogFile(run: Run): string {
  return `${run.paths.cache}/wiki.json`;
}

export function indexFile(run: Run): string {
  return `${run.paths.cache}/wiki-2.db`;
}

export function hasIndex(run: Run): boolean {
  return stampOf(indexFile(run)) !== "";
}

export function readCatalog(run: Run): Catalog | undefined {
  const catalog = readCache<Catalog>(catalogFile(run));
  return Array.isArray(catalog?.states) ? catalog : undefined;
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

function lastSessionFile(run: Run, checkout: string): string {
  return `${run.paths.cache}/last-sessions/${fingerprint(checkout)}.json`;
}

export function readLastSession(run: Run, checkout: string): LastSession | undefined {
  return readCache(lastSessionFile(run, checkout));
}

export function saveLastSession(run: Run, checkout: string, last: LastSession): void {
  jot(lastSessionFile(run, checkout), JSON.stringify(last));
}

export function clearLastSession(run: Run, checkout: string): void {
  remove(lastSessionFile(run, checkout));
}
