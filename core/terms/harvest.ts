// What a finished reply does to the book: new terms go in, the session's check is spent, answers are graded.
import { Busy, explain, Fault } from "../errors.ts";
import type { Run } from "../run.ts";
import { readTail } from "../store/read.ts";
import { replaceFile } from "../store/write.ts";
import { fingerprint } from "../text/plain.ts";
import { type Day, dayOf } from "../time.ts";
import { findTerm, takeTerms } from "./add.ts";
import type { Book } from "./book.ts";
import { type Check, spend } from "./checks.ts";
import { editTerms } from "./desk.ts";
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

async function grade(
  book: Book,
  checks: Check[],
  text: string,
  verdict: "recalled" | "missed",
  day: Day,
): Promise<void> {
  const term = await findTerm(book, text);
  const asked = checks.flatMap((check) => check.terms).findLast(({ key }) => key === term?.key);
  // Beyond the one change of being shown, the user has done something else with the term since, which stands.
  if (!term || !asked || asked.answered || term.changes > asked.changes + 1) return;
  asked.answered = true;
  book.advance(term, verdict, (verdict === "missed" ? missed : passed)(asked.stage, day), day);
  book.notes.push(`${verdict}: ${term.text}`);
}

export async function apply(book: Book, checks: Check[], turn: Turn): Promise<void> {
  const time = new Date(turn.time);
  const day = dayOf(time);
  const own = checks.filter((check) => check.session === turn.session && turn.session);
  for (const check of own) if (!check.spent) spend(book, check, day);
  for (const text of turn.missed) await grade(book, own, text, "missed", day);
  for (const text of turn.recalled) await grade(book, own, text, "recalled", day);
  const seen = new Set<string>();
  (await takeTerms(book, turn.terms, time)).forEach(({ text, had }, i) => {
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

/** Does a turn's work or, if the log is busy or unusable, leaves it in the inbox for the next run. */
export async function harvest(run: Run, turn: Turn): Promise<void> {
  try {
    await editTerms(run, (book, checks) => apply(book, checks, turn));
  } catch (error) {
    const text = JSON.stringify(turn);
    const cause = explain(error).replace(/\.?$/, ".");
    try {
      replaceFile(`${run.paths.inbox}/${turn.time}-${fingerprint(text)}${Deno.pid}.json`, text);
    } catch {
      const lost = turn.terms.map((term) => term.text).join(" or ") || "the review";
      throw new Fault(`${cause} Nothing could be saved, not ${lost}.`);
    }
    throw error instanceof Busy
      ? error
      : new Fault(`${cause} New terms are kept aside, and join the log once it can be used.`);
  }
}
