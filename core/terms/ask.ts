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
import { backUpLog, claimWelcome, type Collection, lockTerms, saveTerms } from "./store.ts";

/** With more terms than this ready to be asked, Claude is asked for one hint a reply and not two. */
const LARGE_BACKLOG = 40;

const WELCOME = 'when Claude uses a term that may be new to you, it ends with "Learn next". ' +
  'I log those, and bring them back as short recall checks. Run "footnote" in a terminal to see them.';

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

function briefing(collection: Collection, session: string, withCheck: boolean): Answer {
  const { config, now, today } = collection.run;
  const terms = [...collection.schedule.terms.values()];
  const held = heldFrom(session, collection.checks, now);
  const ready = terms.filter((term) => isReady(term, today));
  const free = held.size ? ready.filter(({ key }) => !held.has(key)) : ready;
  const room = roomToday(terms, today, config["terms-per-day"]) - (ready.length - free.length);
  const items = withCheck ? Math.min(config["terms-per-check"], room) : 0;

  const hints = rules(config.learner, ready.length > LARGE_BACKLOG ? 1 : 2);
  const characters = BUDGET.start.terms - hints.length - "\n\n".length;
  const check = fit(CHECK_AT_START, queue(free, today), lineOf, { characters, items });
  keepCheck(collection, session, check.items);
  const spare = Math.min(BUDGET.start.termsWithoutCheck - hints.length, characters - check.text.length);
  const context = hints + needlessHints(needless(terms), spare);
  if (!check.text) return { context };
  const message = `a recall check on ${
    count(check.items.length, "term")
  } is waiting. Claude asks it after your first task.`;
  return { context: `${context}\n\n${check.text}`, message };
}

/** Readies the log for a new session, and gives that session as much as it `wants`. */
export async function startSession(session: Session, wants: "nothing" | "rules" | "check"): Promise<Answer> {
  using _lock = await lockTerms(session);
  const collection = openTerms(session);
  backUpLog(session, collection.log);
  const answer = wants === "nothing" ? {} : briefing(collection, session.session, wants === "check");
  saveTerms(collection);
  const isFirstStart = wants !== "nothing" && !collection.schedule.terms.size && claimWelcome(session.paths);
  return isFirstStart ? { ...answer, message: WELCOME } : answer;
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
