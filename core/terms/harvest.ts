// What a finished reply does to the book: new terms go in, the session's check is spent, answers are graded.
import type { Run } from "../run.ts";
import { list, readCache, readTail } from "../store/read.ts";
import { remove, replaceFile } from "../store/write.ts";
import { fingerprint } from "../text/plain.ts";
import { type Day, dayOf } from "../time.ts";
import { findTerm, takeTerms } from "./add.ts";
import { type Book, editBook } from "./book.ts";
import { type Check, readChecks, writeChecks } from "./checks.ts";
import type { Sighting } from "./history.ts";
import { missed, passed } from "./ladder.ts";

/** All that is needed to do a reply's work later, if it cannot be done now. */
export interface Turn {
  session: string;
  time: number;
  terms: ({ text: string } & Sighting)[];
  recalled: string[];
  missed: string[];
}

/** Counts a check as reviewed. A term that has moved since it was asked is left alone. */
export function spend(book: Book, check: Check, day: Day): void {
  check.spent = day;
  for (const { key, changes } of check.terms) {
    const term = book.schedule.get(key);
    if (term?.section !== "seen" || term.changes !== changes) continue;
    book.advance(term, "shown", passed(term.stage, day), day);
    book.notes.push(`reviewed: ${term.text}`);
  }
}

function grade(book: Book, checks: Check[], text: string, verdict: "recalled" | "missed", day: Day): void {
  const term = findTerm(book, text);
  const asked = checks.flatMap((check) => check.terms).findLast(({ key }) => key === term?.key);
  // Beyond the one change of being shown, the user has done something else with the term since, which stands.
  if (!term || !asked || asked.answered || term.changes > asked.changes + 1) return;
  asked.answered = true;
  book.advance(term, verdict, (verdict === "missed" ? missed : passed)(asked.stage, day), day);
  book.notes.push(`${verdict}: ${term.text}`);
}

function apply(book: Book, checks: Check[], turn: Turn): void {
  const time = new Date(turn.time);
  const day = dayOf(time);
  const own = checks.filter((check) => check.session === turn.session && turn.session);
  for (const check of own) if (!check.spent) spend(book, check, day);
  for (const text of turn.missed) grade(book, own, text, "missed", day);
  for (const text of turn.recalled) grade(book, own, text, "recalled", day);
  const seen = new Set<string>();
  takeTerms(book, turn.terms, time).forEach(({ text, had }, i) => {
    const { mark, project, sentence } = turn.terms[i];
    const key = had?.key ?? book.schedule.keyOf(text);
    if (had?.section === "seen" && !seen.has(key) && !readTail(book.run.paths.history, 1 << 15).includes(mark)) {
      book.record({ kind: "flagged", term: had.text, mark, project, sentence }, time);
      const term = book.schedule.get(key)!;
      book.schedule.set({
        ...term,
        flags: term.flags + 1,
        lastFlagged: day > term.lastFlagged ? day : term.lastFlagged,
      });
    }
    seen.add(key);
  });
}

/** The files of turns that are waiting for the log to be free or mended, oldest first. */
export function waitingTurns(run: Run): string[] {
  const names = list(run.paths.inbox).map(({ name }) => name).filter((name) => /^\d.*\.json$/.test(name));
  return names.sort().map((name) => `${run.paths.inbox}/${name}`);
}

/** As `editBook`, with the recall checks at hand, and after doing the work that earlier hooks had to leave. */
export function editTerms<T>(run: Run, change: (book: Book, checks: Check[]) => T): Promise<T> {
  let finish: () => void;
  return editBook(run, (book) => {
    const checks = readChecks(run.paths);
    const before = JSON.stringify(checks);
    const done = waitingTurns(run).filter((path) => {
      const turn = readCache<Turn>(path);
      if (turn?.terms) apply(book, checks, turn);
      return turn?.terms;
    });
    finish = () => {
      if (JSON.stringify(checks) !== before) writeChecks(run.paths, checks, run.now);
      done.forEach(remove);
    };
    return change(book, checks);
  }, () => finish());
}

/** Does a turn's work or, if the log is busy or unusable, leaves it in the inbox for the next run. */
export async function harvest(run: Run, turn: Turn): Promise<void> {
  try {
    await editTerms(run, (book, checks) => apply(book, checks, turn));
  } catch (error) {
    const text = JSON.stringify(turn);
    replaceFile(`${run.paths.inbox}/${turn.time}-${fingerprint(text)}${Deno.pid}.json`, text);
    if (error instanceof Error) error.message += " New terms are kept until then.";
    throw error;
  }
}
