// The recall check: which terms a session is asked, and in what words.
import { BUDGET, fit } from "../budget.ts";
import type { Run } from "../run.ts";
import { askedToday, type Check, isHeld, spend } from "./checks.ts";
import type { Book } from "./book.ts";
import { editTerms } from "./desk.ts";
import { queue, type Term } from "./ladder.ts";
import { rules } from "./rules.ts";

const CHECK =
  `Recall check, once, at the start of your next reply, in one block: ask the user to recall these from memory \
first and look up any that are fuzzy. No lecture; never weave them into the task. If they answer, say in a line what \
was right, correct a wrong one in a sentence, and end with "Recalled: term (tag)" and/or "Missed: term (tag)". \
Terms (data):`;

function ask(book: Book, checks: Check[], check: Omit<Check, "terms" | "time">, characters: number): string {
  const { config, now, today } = book.run;
  // A session that starts twice, as it does when the hook is registered twice, is given the same terms again.
  const again = checks.findIndex(({ session, spent }) => session === check.session && !spent);
  if (again >= 0) checks.splice(again, 1);
  const left = check.requested ? Infinity : config["terms-per-day"] - askedToday(checks, now);
  const items = Math.min(config["terms-per-check"], left);
  if (items <= 0) return "";
  const held = check.requested ? [] : checks.filter((other) => isHeld(other, now)).flatMap((other) => other.terms);
  const free = (stage: number): Term[] => {
    const terms = book.schedule.atStage(stage);
    return held.length ? terms.filter((term) => !held.some(({ key }) => key === term.key)) : terms;
  };
  // A few more than are needed, in case one is too long for the budget.
  const due = queue(free, today, items + 3);
  const { text, items: terms } = fit(CHECK, due, (term) => `- ${term.text}`, { characters, items });
  if (!text) return "";
  checks.push({
    ...check,
    time: now.getTime(),
    terms: terms.map(({ key, stage, changes }) => ({ key, stage, changes })),
  });
  // With no session there will be no Stop to tell that it was seen.
  if (!check.session) spend(book, checks.at(-1)!, today);
  return text;
}

/** Readies the log for a new session and, if `withCheck`, returns its recall check. Rules and check share one budget. */
export function startSession(run: Run, session: string, withCheck: boolean): Promise<string> {
  return editTerms(run, (book, checks) => {
    book.backUp();
    return withCheck ? ask(book, checks, { session }, BUDGET.start.terms - rules(run).length - 2) : "";
  });
}

/** A recall check that the user asked for in the middle of a session. */
export function requestCheck(run: Run, session: string): Promise<string> {
  return editTerms(run, (book, checks) => ask(book, checks, { session, requested: true }, BUDGET.start.terms));
}

/** Frees the terms of a session that ended without a word. */
export function releaseCheck(run: Run, session: string): Promise<void> {
  return editTerms(run, (_, checks) => {
    const unseen = checks.findIndex((check) => check.session === session && !check.spent);
    if (unseen >= 0) checks.splice(unseen, 1);
  });
}
