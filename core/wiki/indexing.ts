// Makes the search index match the pages.
import type { Run } from "../run.ts";
import { oneLine } from "../text/plain.ts";
import { type Page, parsePage } from "./formats/page.ts";
import { slugOf } from "./rules/names.ts";
import { otherSpellings, stemsOf } from "./rules/words.ts";
import { createIndexIfMissing, type Index, type IndexedPage, withIndex } from "./search_index.ts";
import { readableText, stampAt } from "./store.ts";

const RECORD_PATH = /^(?:sources|journal)\/|^projects\/[^/]+\/(?:(?:state|hot|index|session-state)\.md$|session-log)/;
const RECORD_TYPES = ["feedback", "prd", "session-log", "session-state"];

/** Notes are reference. What records one project's or one day's work is found by search, but not offered to prompts. */
function isReference(path: string, page: Page): boolean {
  return !RECORD_PATH.test(path) && !RECORD_TYPES.includes(page.type);
}

/** The words for each column of the index. */
function columnsOf(page: Page, tags: string): string[][] {
  const body = `${page.summary}\n${page.body.replace(`# ${page.title}`, "")}`;
  return [stemsOf(page.title), stemsOf(tags), stemsOf(body), otherSpellings(`${page.title} ${tags} ${body}`)];
}

function removeRows(index: Index, pages: IndexedPage[]): void {
  const removePage = index.prepare("DELETE FROM pages WHERE id = ?");
  const removeWords = index.prepare("DELETE FROM words WHERE rowid = ?");
  for (const { id } of pages) {
    removePage.run(id);
    removeWords.run(id);
  }
}

function addRows(run: Run, index: Index, stamps: [path: string, stamp: string][]): void {
  const addPage = index.prepare("INSERT INTO pages VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
  const addWords = index.prepare("INSERT INTO words (rowid, title, tags, body, spellings) VALUES (?, ?, ?, ?, ?)");
  let serial = Number(index.prepare("SELECT max(abs(id)) AS n FROM pages").get()!.n);
  for (const [path, stamp] of stamps) {
    serial++;
    const page = parsePage(path, readableText(run, path));
    const id = isReference(path, page) ? serial : -serial;
    // A folder says what its pages are about, as a tag does.
    const folders = slugOf(path).split("/").slice(0, -1);
    const tags = oneLine([...page.tags, ...folders].join(" "));
    const columns = columnsOf(page, tags);
    const length = columns.reduce((total, words) => total + words.length, 0);
    addPage.run(id, path, stamp, page.title, tags, page.summary, page.verifyBy, length);
    addWords.run(BigInt(id), ...columns.map((words) => words.join(" ")));
  }
}

/** Makes the `known` rows match the files with these `stamps`. Returns whether any differed. */
function update(run: Run, index: Index, known: IndexedPage[], stamps: Map<string, string>): boolean {
  const indexed = new Map(known.map(({ path, stamp }) => [path, stamp]));
  const outdated = known.filter(({ path, stamp }) => stamps.get(path) !== stamp);
  const missing = [...stamps].filter(([path, stamp]) => indexed.get(path) !== stamp);
  if (!outdated.length && !missing.length) return false;
  // Written pages stay in memory until the end, so that a prompt can still read the index meanwhile.
  index.exec("PRAGMA cache_spill = OFF; BEGIN IMMEDIATE");
  removeRows(index, outdated);
  addRows(run, index, missing);
  index.exec("COMMIT");
  return true;
}

/** `stamps` has every page that the index should hold. Returns whether the index changed. */
export function indexAll(run: Run, stamps: Map<string, string>): boolean {
  createIndexIfMissing(run);
  return withIndex(run, (index) => {
    const known = index.prepare("SELECT id, path, stamp FROM pages").all() as unknown as IndexedPage[];
    return update(run, index, known, stamps);
  });
}

/** Indexes a few pages again with no scan. The catalog is left as it is, so the next scan still sees a change. */
export function indexAgain(run: Run, paths: string[]): void {
  withIndex(run, (index) => {
    const known = paths.flatMap((path) => index.prepare("SELECT id, path, stamp FROM pages WHERE path = ?").all(path));
    const stamps = paths.map((path): [string, string] => [path, stampAt(run, path)]);
    update(run, index, known as unknown as IndexedPage[], new Map(stamps.filter(([, stamp]) => stamp)));
  });
}
