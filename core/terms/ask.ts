// Giving a session the rules for hints, and its recall check.
import { BUDGET, fit } from "../budget.ts";
import type { Run } from "../run.ts";
import type { Answer, Session } from "../session.ts";
import { compare, count } from "../text/plain.ts";
import { CHECK_AT_START, CHECK_ON_DEMAND, needlessHints, rules } from "./formats/instructions.ts";
import { openTerms } from "./open.ts";
import { heldFrom, recentChecks } from "./rules/checks.ts";
import type { Term } from "./rules/ladder.ts";
import { isReady, queue, roomToday } from "./rules/queue.ts";
import { backUpLog, claimWelcome, type Collection, lockTerms, readChecks, saveChecks, saveTerms } from "./store.ts";

export type Briefing = Answer & { hasCheck?: boolean };

/** With more terms than this ready to be asked, Claude is asked for one hint a reply and not two. */
const LARGE_BACKLOG = 40;

const WELCOME = 'when Claude uses a term that may be new to you, it adds a "Learn next" line. ' +
  'Those terms are logged, and come back as short recall checks. Run "footnote" in a terminal to see them.';

function keepCheck(collection: Collection, session: string, terms: Term[]): void {
  if (!terms.length) return;
  const { now } = collection.run;
  const asked = terms.map(({ key, text, stage, due, changes }) => ({ key, text, stage, due, changes }));
  // A run by hand has no session that could ask the terms, so it holds none.
  const check = { session, time: now.getTime(), terms: asked, isHolding: !!session };
  collection.checks = recentChecks([...collection.checks, check], now);
}

function lineOf(term: Term): string {
  return `- ${term.text}`;
}

/** The known and dropped terms that Claude has offered more than once, the latest first. */
function needless(terms: Term[]): string[] {
  const offered = terms.filter(({ section, flags }) => flags > 1 && (section === "learned" || section === "dropped"));
  return offered.sort((a, b) => compare(b.lastFlagged, a.lastFlagged) || b.flags - a.flags).map(({ text }) => text);
}

/** Chooses the session's terms, as many as the day has room for and as fit in `characters`. */
function checkFor(collection: Collection, session: string, characters: number): Answer {
  const { config, now, today } = collection.run;
  const terms = [...collection.schedule.terms.values()];
  const held = heldFrom(session, collection.checks, now);
  const isHeld = (term: Term): boolean => held.has(term.key) && isReady(term, today);
  const free = held.size ? terms.filter((term) => !isHeld(term)) : terms;
  const room = roomToday(terms, today, config["terms-per-day"]) - (terms.length - free.length);
  const items = Math.min(config["terms-per-check"], room);
  const check = fit(CHECK_AT_START, queue(free, today), lineOf, { characters, items });
  keepCheck(collection, session, check.items);
  if (!check.text) return {};
  const message = `a recall check on ${count(check.items.length, "term")} is waiting. Claude asks it after a task.`;
  return { context: check.text, message };
}

/** The rules and the check share one budget. The terms not to hint get what is left of it. */
function briefing(collection: Collection, session: string, withCheck: boolean): Briefing {
  const { config, today } = collection.run;
  const terms = [...collection.schedule.terms.values()];
  const backlog = terms.filter((term) => isReady(term, today)).length;
  const hints = rules(config.learner, backlog > LARGE_BACKLOG ? 1 : 2);
  const characters = BUDGET.start.terms - hints.length - "\n\n".length;
  const { context: check = "", message } = withCheck ? checkFor(collection, session, characters) : {};
  const spare = Math.min(BUDGET.start.termsWithoutCheck - hints.length, characters - check.length);
  const context = hints + needlessHints(needless(terms), spare) + (check && `\n\n${check}`);
  return { context, message, hasCheck: !!check };
}

/** Readies the log for a new session, and gives that session as much as it `wants`. */
export async function startSession(session: Session, wants: "nothing" | "rules" | "check"): Promise<Briefing> {
  using _lock = await lockTerms(session);
  const collection = openTerms(session);
  backUpLog(session, collection.log);
  const answer = wants === "nothing" ? {} : briefing(collection, session.session, wants === "check");
  saveTerms(collection);
  const isFirstStart = wants !== "nothing" && !collection.schedule.terms.size && claimWelcome(session.paths);
  return isFirstStart ? { ...answer, message: WELCOME } : answer;
}

/** The check of a session whose terms arrived, or came due, only after it had started. */
export async function lateCheck(session: Session): Promise<Answer> {
  using _lock = await lockTerms(session);
  const collection = openTerms(session);
  const check = checkFor(collection, session.session, BUDGET.start.terms - BUDGET.start.termsWithoutCheck);
  saveTerms(collection);
  return check;
}

/** A recall check that the user asked for, which is given even when the day's work is done. */
export async function requestCheck(run: Run, session: string): Promise<string> {
  using _lock = await lockTerms(run);
  const collection = openTerms(run);
  const ready = queue([...collection.schedule.terms.values()], run.today);
  const limit = { characters: BUDGET.start.terms, items: run.config["terms-per-check"] };
  const check = fit(CHECK_ON_DEMAND, ready, lineOf, limit);
  keepCheck(collection, session, check.items);
  saveTerms(collection);
  return check.text;
}

/** Frees the terms that a session holds. Its check stays, since the Stop of its last reply may still be on its way. */
export async function releaseCheck(session: Session): Promise<void> {
  if (!readChecks(session.paths).some((check) => check.session === session.session && check.isHolding)) return;
  using _lock = await lockTerms(session);
  const checks = readChecks(session.paths);
  for (const check of checks) if (check.session === session.session) check.isHolding = false;
  saveChecks(session.paths, checks);
}
