import { advance } from "../../terms/change.ts";
import { openTerms } from "../../terms/open.ts";
import { renameTerm } from "../../terms/rename.ts";
import { findTerm, keyOf } from "../../terms/rules/schedule.ts";
import { isMuted } from "../../config.ts";
import { say } from "../../output.ts";
import { keepApart, takeTerm } from "../../terms/add.ts";
import { lockTerms, saveTerms } from "../../terms/store.ts";
import type { ProgressKind } from "../../terms/formats/history.ts";
import { LEARNED, missed, NEVER, type Progress, type Term } from "../../terms/rules/ladder.ts";
import { splitTag } from "../../terms/rules/name.ts";
import { requestCheck } from "../../terms/ask.ts";
import { describe } from "../../terms/rules/summary.ts";
import type { Day } from "../../time.ts";
import { start } from "../start.ts";
import { standing, termNamed, typedTerm } from "./lookup.ts";

export async function add(words: string[], options: { tag?: string; anyway?: boolean }): Promise<void> {
  const run = start();
  const typed = typedTerm(words);
  const text = options.tag ? typedTerm([`${splitTag(typed).name} (${options.tag})`]) : typed;
  const sighting = { mark: "", project: "", sentence: "" };
  using _lock = await lockTerms(run);
  const collection = openTerms(run);
  const other = findTerm(collection.schedule, text);
  const isApart = options.anyway && other && other.text !== text;
  if (isApart) keepApart(collection, text, other, sighting);
  else takeTerm(collection, text, sighting, run.now);
  saveTerms(collection);
  if (other && !isApart) {
    const advice = other.text === text ? "" : " If yours is another term, add it again with --anyway.";
    return say(`Already had ${other.text}.${advice}`);
  }
  const added = describe(termNamed(collection, [text]), run.today);
  say(`Added ${text}: ${standing(added, run.today).filter(Boolean).join(", ")}.`);
}

/** `next` gives the term's new progress or, if there is nothing to do, the reason. */
async function change(
  words: string[],
  kind: ProgressKind,
  done: string,
  next: (term: Term, today: Day) => Progress | string,
): Promise<void> {
  const run = start();
  using _lock = await lockTerms(run);
  const collection = openTerms(run);
  const term = termNamed(collection, words);
  const progress = next(term, run.today);
  if (typeof progress !== "string") advance(collection, term, kind, progress);
  saveTerms(collection);
  say(`${term.text} ${typeof progress === "string" ? progress : done}.`);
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
  using _lock = await lockTerms(run);
  const collection = openTerms(run);
  const { schedule } = collection;
  // The user may have corrected the line by hand already, which leaves only the history under the old spelling.
  const term = schedule.terms.get(keyOf(schedule, typedTerm([oldWords]))) ?? termNamed(collection, [oldWords]);
  const typed = typedTerm([newWords]);
  const { tag } = splitTag(term.text);
  const text = splitTag(typed).tag || !tag ? typed : typedTerm([`${typed} (${tag})`]);
  if (term.section === "gone" && !findTerm(schedule, text)) termNamed(collection, [oldWords]);
  renameTerm(collection, term, text);
  saveTerms(collection);
  say(`Renamed ${term.text} to ${text}. Its history is kept.`);
}

export async function quiz(): Promise<void> {
  const run = start();
  if (isMuted(run.paths) || run.config.terms === "off") {
    return say('footnote is muted or its terms are off. See "footnote status".');
  }
  const check = await requestCheck(run, Deno.env.get("CLAUDE_CODE_SESSION_ID") ?? "");
  say(check || "No term is due now.");
}
