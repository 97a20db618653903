import { isMuted } from "../../config.ts";
import { Fault } from "../../errors.ts";
import { say } from "../../output.ts";
import { findTerm, takeTerms } from "../../terms/add.ts";
import { editTerms } from "../../terms/desk.ts";
import type { ProgressKind } from "../../terms/history.ts";
import { LEARNED, missed, NEVER, type Progress, type Term } from "../../terms/ladder.ts";
import { renameEntries } from "../../terms/log_edit.ts";
import { splitTag } from "../../terms/name.ts";
import { requestCheck } from "../../terms/quiz.ts";
import { describe } from "../../terms/summary.ts";
import type { Day } from "../../time.ts";
import { start } from "../start.ts";
import { standing, termNamed, typedTerm } from "./lookup.ts";

export async function add(words: string[], options: { tag?: string; anyway?: boolean }): Promise<void> {
  const run = start();
  const typed = typedTerm(words);
  const text = options.tag ? typedTerm([`${splitTag(typed).name} (${options.tag})`]) : typed;
  const item = { text, mark: "", project: "", sentence: "" };
  say(
    await editTerms(run, async (book) => {
      const [{ had }] = await takeTerms(book, [item], run.now, options.anyway);
      if (had) {
        return `Already had ${had.text}.${
          had.text === text ? "" : " If yours is another term, add it again with --anyway."
        }`;
      }
      return `Added ${text}: ${
        standing(describe((await findTerm(book, text))!, run.today), run.today).filter(Boolean).join(", ")
      }.`;
    }),
  );
}

/** `next` gives the term's new progress or, if there is nothing to do, the reason. */
async function change(
  words: string[],
  kind: ProgressKind,
  done: string,
  next: (term: Term, today: Day) => Progress | string,
): Promise<void> {
  const run = start();
  say(
    await editTerms(run, async (book) => {
      const term = await termNamed(book, words);
      const progress = next(term, run.today);
      if (typeof progress !== "string") book.advance(term, kind, progress);
      return `${term.text} ${typeof progress === "string" ? progress : done}.`;
    }),
  );
}

export function know(words: string[]): Promise<void> {
  return change(
    words,
    "known",
    "is now under Learned",
    (term) => term.stage === LEARNED ? "is already learned" : { stage: LEARNED, due: "" },
  );
}

export function forgot(words: string[]): Promise<void> {
  return change(
    words,
    "forgot",
    "comes back tomorrow",
    (term, today) => missed(Math.min(term.stage, LEARNED - 1), today),
  );
}

export function pause(words: string[]): Promise<void> {
  const done = 'is paused. "footnote unpause" brings it back';
  return change(
    words,
    "paused",
    done,
    ({ stage }) => stage === LEARNED ? "is learned, so it is not asked" : { stage, due: NEVER },
  );
}

export function unpause(words: string[]): Promise<void> {
  return change(
    words,
    "resumed",
    "is due again",
    ({ stage, due }, today) => due === NEVER ? { stage, due: today } : "is not paused",
  );
}

export async function rename(oldWords: string, newWords: string): Promise<void> {
  const run = start();
  say(
    await editTerms(run, async (book) => {
      const { schedule } = book;
      // The user may have corrected the line by hand already, which leaves only the history under the old spelling.
      const term = schedule.get(schedule.keyOf(typedTerm([oldWords]))) ?? await termNamed(book, [oldWords]);
      const typed = typedTerm([newWords]);
      const { tag } = splitTag(term.text);
      const text = splitTag(typed).tag || !tag ? typed : typedTerm([`${typed} (${tag})`]);
      const other = await findTerm(book, text);
      if (term.section !== "gone" && other?.key === schedule.keyOf(text) && other.key !== term.key) {
        throw new Fault(`${other.text} is in your log already. To stop being asked one of them, use "footnote pause".`);
      }
      if (term.section === "gone" && !other) await termNamed(book, [oldWords]);
      const entries = book.entriesOf(term);
      book.edit(renameEntries(book.log, entries, text), entries.map((entry) => entry.text));
      if (schedule.apart.includes(term.text) && other?.key === term.key) {
        book.record({ kind: "kept-apart", term: text });
      }
      book.record({ kind: "renamed", term: term.text, to: text });
      book.rebuild();
      return `Renamed ${term.text} to ${text}. Its history is kept.`;
    }),
  );
}

export async function quiz(): Promise<void> {
  const run = start();
  if (isMuted(run.paths) || run.config.terms === "off") {
    return say('footnote is muted or its terms are off. See "footnote status".');
  }
  say(await requestCheck(run, Deno.env.get("CLAUDE_CODE_SESSION_ID") ?? "") || "No term is due now.");
}
