// Giving a session its recall check.
import { BUDGET, fit } from "../budget.ts";
import type { Run } from "../run.ts";
import { CHECK, rules } from "./formats/instructions.ts";
import { gradeSilence } from "./grade.ts";
import { openTerms } from "./open.ts";
import { askedToday, type Check, isHeld } from "./rules/checks.ts";
import { queue } from "./rules/ladder.ts";
import { listed } from "./rules/schedule.ts";
import { backUpLog, type Collection, lockTerms, readChecks, saveTerms } from "./store.ts";

function forgetUnseen({ checks }: Collection, session: string): void {
  const unseen = checks.findIndex((check) => check.session === session && !check.spent);
  if (unseen >= 0) checks.splice(unseen, 1);
}

function ask(collection: Collection, asker: Omit<Check, "terms" | "time">, characters: number): string {
  const { checks, schedule, run: { config, now, today } } = collection;
  // A session that starts twice, as it does when the hook is registered twice, is given the same terms again.
  forgetUnseen(collection, asker.session);
  const left = asker.requested ? Infinity : config["terms-per-day"] - askedToday(checks, now);
  const items = Math.min(config["terms-per-check"], left);
  const holding = asker.requested ? [] : checks.filter((other) => isHeld(other, now));
  const held = new Set(holding.flatMap((other) => other.terms).map(({ key }) => key));
  const due = queue(listed(schedule), today).filter(({ key }) => !held.has(key));
  const { text, items: terms } = fit(CHECK, due, (term) => `- ${term.text}`, { characters, items });
  if (!text) return "";
  const asked = terms.map(({ key, stage, changes }) => ({ key, stage, changes }));
  const check = { ...asker, time: now.getTime(), terms: asked };
  checks.push(check);
  // With no session there will be no Stop to tell that it was seen.
  if (!asker.session) gradeSilence(collection, check, today);
  return text;
}

/** Readies the log for a new session and, if `withCheck`, returns its recall check. Rules and check share one budget. */
export async function startSession(run: Run, session: string, withCheck: boolean): Promise<string> {
  using _lock = await lockTerms(run);
  const collection = openTerms(run);
  backUpLog(run, collection.log);
  const check = withCheck ? ask(collection, { session }, BUDGET.start.terms - rules(run).length - 2) : "";
  saveTerms(collection);
  return check;
}

/** A recall check that the user asked for in the middle of a session. */
export async function requestCheck(run: Run, session: string): Promise<string> {
  using _lock = await lockTerms(run);
  const collection = openTerms(run);
  const check = ask(collection, { session, requested: true }, BUDGET.start.terms);
  saveTerms(collection);
  return check;
}

/** Frees the terms of a session that ended without a word. */
export async function releaseCheck(run: Run, session: string): Promise<void> {
  if (!readChecks(run.paths).some((check) => check.session === session && !check.spent)) return;
  using _lock = await lockTerms(run);
  const collection = openTerms(run);
  forgetUnseen(collection, session);
  saveTerms(collection);
}
