// The book together with this machine's unfinished business: recall checks, and turns that wait in the inbox.
import type { Run } from "../run.ts";
import { list, readCache } from "../store/read.ts";
import { remove } from "../store/write.ts";
import { type Book, editBook } from "./book.ts";
import { type Check, readChecks, writeChecks } from "./checks.ts";
import type { Turn } from "./harvest.ts";

/** The files of turns that are waiting for the log to be free or mended, oldest first. */
export function waitingTurns(run: Run): string[] {
  const names = list(run.paths.inbox).map(({ name }) => name).filter((name) => name.endsWith(".json"));
  return names.sort().map((name) => `${run.paths.inbox}/${name}`);
}

/** As `editBook`, with the recall checks at hand, and after doing the work that earlier hooks had to leave. */
export function editTerms<T>(run: Run, change: (book: Book, checks: Check[]) => T | Promise<T>): Promise<T> {
  let finish: () => void;
  return editBook(run, async (book) => {
    const checks = readChecks(run.paths);
    const before = JSON.stringify(checks);
    const done: string[] = [];
    for (const path of waitingTurns(run)) {
      const turn = readCache<Turn>(path);
      if (!turn?.terms) continue;
      await (await import("./harvest.ts")).apply(book, checks, turn);
      done.push(path);
    }
    finish = () => {
      if (JSON.stringify(checks) !== before) writeChecks(run.paths, checks, run.now);
      done.forEach(remove);
    };
    return await change(book, checks);
  }, () => finish());
}
