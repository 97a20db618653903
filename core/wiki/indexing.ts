// Makes the search index match the pages.
import type { Run } from "../run.ts";
import { oneLine } from "../text/plain.ts";
import { type Page, parsePage } from "./formats/page.ts";
import { spaced } from "./rules/words.ts";
import { createIndexIfMissing, type Index, type IndexedPage, withIndex } from "./search_index.ts";
import { readableText, stampAt } from "./store.ts";

const RECORD_PATH = /^(?:sources|journal)\/|^projects\/[^/]+\/(?:(?:state|hot|index|session-state)\.md$|session-log)/;
const RECORD_TYPES = ["feedback", "prd", "session-log", "session-state"];

/** Notes are reference. What records one project's or one day's work is found by search, but not offered to prompts. */
function isReference(path: string, page: Page): boolean {
  return !RECORD_PATH.test(path) && !RECORD_TYPES.includes(page.type);
}

/** Makes the `known` rows match the files with these `stamps`. Returns whether any differed. */
function update(run: Run, index: Index, known: IndexedPage[], stamps: Map<string, string>): boolean {
  const outdated = known.filter(({ path, stamp }) => stamps.get(path) !== stamp);
  const current = new Set(known.filter(({ path, stamp }) => stamps.get(path) === stamp).map(({ path }) => path));
  if (!outdated.length && current.size === stamps.size) return false;
  // Written pages stay in memory until the end, so that a prompt can still read the index meanwhile.
  index.exec("PRAGMA cache_spill = OFF; BEGIN IMMEDIATE");
  const deletions = ["pages WHERE id", "words WHERE rowid"].map((where) => index.prepare(`DELETE FROM ${where} = ?`));
  for (const { id } of outdated) for (const deletion of deletions) deletion.run(id);
  const addPage = index.prepare(
    "INSERT INTO pages (id, path, stamp, title, tags, summary, verifyBy) VALUES (?, ?, ?, ?, ?, ?, ?)",
  );
  const addWords = index.prepare("INSERT INTO words (rowid, title, tags, body) VALUES (?, ?, ?, ?)");
  let serial = Number(index.prepare("SELECT max(abs(id)) AS n FROM pages").get()!.n);
  for (const [path, stamp] of stamps) {
    if (current.has(path)) continue;
    const page = parsePage(path, readableText(run, path));
    const { title, summary, verifyBy } = page;
    const id = isReference(path, page) ? ++serial : -++serial;
    const tags = oneLine(page.tags.join(" "));
    addPage.run(id, path, stamp, title, tags, summary, verifyBy);
    addWords.run(BigInt(id), spaced(title), spaced(tags), spaced(`${summary}\n${page.body.replace(`# ${title}`, "")}`));
  }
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
