// The search index: SQLite FTS5, holding no page's text. It is a cache, and is thrown away if it is damaged.
import { DatabaseSync } from "node:sqlite";
import type { Run } from "../run.ts";
import { jot, remove } from "../store/write.ts";
import { stampOf } from "../store/read.ts";
import { catalogFile, indexFile } from "./catalog.ts";

export interface Page {
  /** Positive for a page that a prompt may be given; negative for sources, journals and project state. */
  id: number;
  path: string;
  stamp: string;
  title: string;
  tags: string;
  summary: string;
  verifyBy: string;
  /** For a project's state page, the folder that it is for. */
  folder: string;
}

export type Index = DatabaseSync;

const SCHEMA = `
  CREATE TABLE pages (id INTEGER PRIMARY KEY, path TEXT UNIQUE, stamp, title, tags, summary, verifyBy, folder);
  CREATE VIRTUAL TABLE words USING fts5(
    title, tags, body, content='', contentless_delete=1, tokenize='porter unicode61 remove_diacritics 2'
  );
  PRAGMA user_version = 1;`;

export function isDamage(error: unknown): boolean {
  return /malformed|not a database|no such (?:table|column)|vtable constructor|fts5: (?:corrupt|missing)|unsupported file/
    .test(`${error}`);
}

export function discardIndex(run: Run): void {
  for (const file of [catalogFile(run), indexFile(run), `${indexFile(run)}-journal`]) remove(file);
}

export async function withIndex<T>(run: Run, use: (index: Index) => T | Promise<T>, create = false): Promise<T> {
  const file = indexFile(run);
  if (create && !stampOf(file)) jot(file, ""); // SQLite would make it readable by others.
  const index = new DatabaseSync(file);
  try {
    // Temporary tables stay in memory, since nothing may be written outside the data folder.
    index.exec("PRAGMA busy_timeout = 250; PRAGMA temp_store = MEMORY");
    if (create && !index.prepare("PRAGMA user_version").get()!.user_version) index.exec(`BEGIN; ${SCHEMA} COMMIT`);
    return await use(index);
  } finally {
    index.close();
  }
}

export function allPages(index: Index): Page[] {
  return index.prepare("SELECT * FROM pages ORDER BY path").all() as unknown as Page[];
}
