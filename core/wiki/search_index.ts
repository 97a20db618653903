// The search index: SQLite FTS5, holding no page's text. It is a cache, and is thrown away if it is damaged.
import { DatabaseSync } from "node:sqlite";
import type { Run } from "../run.ts";
import { jot, remove } from "../store/write.ts";
import { SYMBOL_CHARACTERS } from "./rules/words.ts";
import { catalogFile, hasIndex, indexFile } from "./store.ts";

export interface IndexedPage {
  /** Positive for a page that a prompt may be given; negative for sources, journals and project state. */
  id: number;
  path: string;
  stamp: string;
  title: string;
  /** With its aliases and folders. */
  tags: string;
  summary: string;
  verifyBy: string;
  /** In words. */
  length: number;
}

export type Index = DatabaseSync;

/** Text is split and stemmed before it is stored, so SQLite only parts it at spaces. */
const SCHEMA = `
  CREATE TABLE pages (id INTEGER PRIMARY KEY, path TEXT UNIQUE, stamp, title, tags, summary, verifyBy, length);
  CREATE VIRTUAL TABLE words USING fts5(
    title, tags, body, spellings, content='', contentless_delete=1, tokenize="ascii tokenchars '${SYMBOL_CHARACTERS}'"
  );
  PRAGMA user_version = 1;`;

/** SQLite's words for a file that is not a sound index. */
const DAMAGE =
  /malformed|not a database|no such (?:table|column)|vtable constructor|fts5: (?:corrupt|missing)|unsupported file/;

/** If the index proves damaged, discards it and tries once more. So `attempt` must build an index that is missing. */
export async function despiteDamage<T>(run: Run, attempt: () => Promise<T>): Promise<T> {
  try {
    return await attempt();
  } catch (error) {
    if (!DAMAGE.test(`${error}`)) throw error;
    for (const file of [catalogFile(run), indexFile(run), `${indexFile(run)}-journal`]) remove(file);
    return await attempt();
  }
}

export function withIndex<T>(run: Run, use: (index: Index) => T): T {
  const index = new DatabaseSync(indexFile(run));
  try {
    // Temporary tables stay in memory, since nothing may be written outside the data folder.
    index.exec("PRAGMA busy_timeout = 250; PRAGMA temp_store = MEMORY");
    return use(index);
  } finally {
    index.close();
  }
}

export function createIndexIfMissing(run: Run): void {
  if (!hasIndex(run)) {
    jot(indexFile(run), ""); // SQLite would make it readable by others.
    remove(`${run.paths.cache}/wiki.db`); // The index of format 1, which split words differently.
  }
  withIndex(run, (index) => {
    if (!index.prepare("PRAGMA user_version").get()!.user_version) index.exec(`BEGIN; ${SCHEMA} COMMIT`);
  });
}

export function allPages(index: Index): IndexedPage[] {
  return index.prepare("SELECT * FROM pages ORDER BY path").all() as unknown as IndexedPage[];
}
