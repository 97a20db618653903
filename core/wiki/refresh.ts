// Brings the index, its catalog and index.md up to date with the files.
import { Busy } from "../errors.ts";
import type { Run } from "../run.ts";
import { withLock } from "../store/lock.ts";
import { basename } from "../store/paths.ts";
import { isLink, readHead, stampOf } from "../store/read.ts";
import { replaceFile } from "../store/write.ts";
import { type Document, readDocument, textField } from "../text/front_matter.ts";
import { listOf, maskBlocks } from "../text/markdown.ts";
import { clip, oneLine } from "../text/plain.ts";
import { leadingDay } from "../time.ts";
import { type Catalog, catalogFile, readCatalog, scan } from "./catalog.ts";
import { allPages, discardIndex, type Index, isDamage, type Page, withIndex } from "./index.ts";
import { GENERATED, hiddenTest, readPage, slugOf } from "./layout.ts";
import { spaced } from "./words.ts";

export function titleOf(page: Document): string {
  return clip(
    oneLine(textField(page, "title") || /^# (.+)/m.exec(maskBlocks(page.body.slice(0, 2000)))?.[1] || ""),
    300,
  );
}

function documentAt(run: Run, path: string): Document {
  try {
    return readDocument(readPage(run, path) ?? "");
  } catch {
    return readDocument(""); // It is still found by its name, and lint says why it cannot be read.
  }
}

/** Notes are reference. What records one project's or one day's work is found by search, but not offered to prompts. */
function isReference(path: string, page: Document): boolean {
  return !/^(?:sources|journal)\/|^projects\/[^/]+\/(?:(?:state|hot|index|session-state)\.md$|session-log)/.test(
    path,
  ) &&
    !["feedback", "prd", "session-log", "session-state"].includes(textField(page, "type"));
}

/** Makes the `known` rows match the files with these `stamps`. Returns whether any differed. */
function update(run: Run, index: Index, known: Page[], stamps: Map<string, string>): boolean {
  const outdated = known.filter(({ path, stamp }) => stamps.get(path) !== stamp);
  const current = new Set(known.filter(({ path, stamp }) => stamps.get(path) === stamp).map(({ path }) => path));
  if (!outdated.length && current.size === stamps.size) return false;
  // Written pages stay in memory until the end, so that a prompt can still read the index meanwhile.
  index.exec("PRAGMA cache_spill = OFF; BEGIN IMMEDIATE");
  const deletions = ["pages WHERE id", "words WHERE rowid"].map((where) => index.prepare(`DELETE FROM ${where} = ?`));
  for (const { id } of outdated) for (const deletion of deletions) deletion.run(id);
  const addPage = index.prepare("INSERT INTO pages VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
  const addWords = index.prepare("INSERT INTO words (rowid, title, tags, body) VALUES (?, ?, ?, ?)");
  let serial = Number(index.prepare("SELECT max(abs(id)) AS n FROM pages").get()!.n);
  for (const [path, stamp] of stamps) {
    if (current.has(path)) continue;
    const page = documentAt(run, path);
    const id = isReference(path, page) ? ++serial : -++serial;
    const title = titleOf(page) || basename(path, ".md").replaceAll("-", " ");
    const tags = oneLine([...listOf(page.fields.tags), ...listOf(page.fields.aliases)].join(" "));
    const summary = clip(oneLine(textField(page, "summary")), 200);
    const verifyBy = leadingDay(textField(page, "verify_by_date"));
    const folder = basename(path) === "state.md" ? textField(page, "working_dir") : "";
    addPage.run(id, path, stamp, title, tags, summary, verifyBy, folder);
    addWords.run(BigInt(id), spaced(title), spaced(tags), spaced(`${summary}\n${page.body.replace(`# ${title}`, "")}`));
  }
  index.exec("COMMIT");
  return true;
}

/** An index.md that footnote did not write is the user's, and is left alone. */
function writeIndexPage(run: Run, pages: Page[]): void {
  const file = `${run.paths.wiki}/index.md`;
  const opening = (): string => new TextDecoder().decode(readHead(file, GENERATED.length));
  if (isLink(file) || stampOf(file) && opening() !== GENERATED) return;
  const lines = pages.map(({ path, title, summary }) => `- [[${slugOf(path)}]] — ${summary || title}`);
  replaceFile(file, `${GENERATED}\n# Index\n\n${lines.join("\n")}\n`, { disposable: true });
}

async function refreshOnce(run: Run): Promise<Catalog> {
  const { stamps, ...summary } = scan(run);
  const isHidden = await hiddenTest(run);
  for (const path of stamps.keys()) if (isHidden(path)) stamps.delete(path);
  return await withIndex(run, (index) => {
    const changed = update(
      run,
      index,
      index.prepare("SELECT id, path, stamp FROM pages").all() as unknown as Page[],
      stamps,
    );
    const earlier = readCatalog(run);
    if (!changed && earlier?.fingerprint === summary.fingerprint) return earlier;
    const pages = allPages(index);
    if (summary.files) writeIndexPage(run, pages);
    const catalog = {
      ...summary,
      projects: pages.filter((page) => page.folder).map(({ path, folder }) => ({ path, folder })),
    };
    replaceFile(catalogFile(run), JSON.stringify(catalog), { disposable: true });
    return catalog;
  }, true);
}

/** The caller holds the wiki's lock. */
export async function refresh(run: Run): Promise<Catalog> {
  try {
    return await refreshOnce(run);
  } catch (error) {
    if (!isDamage(error)) throw error;
    discardIndex(run);
    return await refreshOnce(run);
  }
}

export function withWikiLock<T>(run: Run, action: () => T | Promise<T>, patienceMs = 30_000): Promise<T> {
  return withLock(`${run.paths.cache}/wiki.lock`, action, patienceMs);
}

/** Indexes a few pages again with no scan. The catalog is left as it is, so the next scan still sees a change. */
function refreshPages(run: Run, paths: string[]): Promise<undefined> {
  return withIndex(run, (index) => {
    const known = paths.flatMap((path) => index.prepare("SELECT id, path, stamp FROM pages WHERE path = ?").all(path));
    const stamps = paths.map((path): [string, string] => [path, stampOf(`${run.paths.wiki}/${path}`)]);
    return void update(run, index, known as unknown as Page[], new Map(stamps.filter(([, stamp]) => stamp)));
  });
}

/** For hooks, which do not wait long for another process that is most likely doing the same. */
export async function refreshUnlessBusy(run: Run, only?: string[]): Promise<Catalog | undefined> {
  try {
    return await withWikiLock<Catalog | undefined>(run, () => only ? refreshPages(run, only) : refresh(run), 300);
  } catch (error) {
    if (!(error instanceof Busy)) throw error;
  }
}
