// The lane's part of Stop.
import { debug } from "../debug.ts";
import { Busy, explain, Fault } from "../errors.ts";
import type { Run } from "../run.ts";
import type { Session } from "../session.ts";
import { fingerprint, oneLine } from "../text/plain.ts";
import { readReply } from "./formats/reply.ts";
import type { Turn } from "./formats/turn.ts";
import { openTerms } from "./open.ts";
import { askedIn } from "./rules/checks.ts";
import type { Sighting } from "./rules/events.ts";
import { isNamedIn, sentenceAbout } from "./rules/mentions.ts";
import { keepTurn, lockTerms, readChecks, saveTerms, waitingTurns } from "./store.ts";
import { applyTurn } from "./turn.ts";

const MOST_VERDICTS = 100;

/** What the reply brings, if anything. */
function turnOf(session: Session, reply: string, promptId: string): Turn | undefined {
  const { terms, verdicts, prose } = readReply(reply);
  const own = readChecks(session.paths).filter((check) => check.session === session.session);
  const open = askedIn(session.session, own).filter(({ text, outcome }) => text && !outcome);
  const named = open.filter(({ text }) => isNamedIn(prose, text)).map(({ key }) => key);
  if (!terms.length && !verdicts.length && !named.length && !own.some((check) => check.isHolding)) return undefined;

  // A recall check closes the reply, after the lines that would otherwise do so.
  if (named.length) { for (const verdict of verdicts) verdict.isInPassing = false; }
  const mark = fingerprint([session.session, promptId, session.today, reply.slice(-2000)].join());
  const project = oneLine(session.project.name);
  const sightingOf = (text: string): Sighting => ({ mark, project, sentence: sentenceAbout(text, prose) });
  return {
    session: session.session,
    time: session.now.getTime(),
    terms: terms.map((text) => ({ text, ...sightingOf(text) })),
    verdicts: verdicts.slice(0, MOST_VERDICTS).map((verdict) => ({ ...verdict, ...sightingOf(verdict.text) })),
    named,
  };
}

/** Leaves a turn in the inbox for the next run, and returns the fault to report. */
function keepForLater(run: Run, turn: Turn, error: unknown): Fault {
  const cause = explain(error).replace(/\.?$/, ".");
  try {
    keepTurn(run, turn);
  } catch {
    const lost = turn.terms.map((term) => term.text).join(" or ") || "the review";
    return new Fault(`${cause} Nothing could be saved, not ${lost}.`);
  }
  if (error instanceof Busy) return error;
  return new Fault(`${cause} New terms are kept aside, and join the log once it can be used.`);
}

export async function takeReply(session: Session, reply: string, promptId = ""): Promise<void> {
  const turn = turnOf(session, reply, promptId);
  if (!turn) debug("the reply has no labelled line, and names no term of an open check");
  if (!turn && !waitingTurns(session).length) return;
  try {
    using _lock = await lockTerms(session);
    const collection = openTerms(session);
    if (turn) applyTurn(collection, turn);
    saveTerms(collection);
  } catch (error) {
    throw turn ? keepForLater(session, turn, error) : error;
  }
}
