// The lane's part of Stop.
import { debug } from "../debug.ts";
import { Busy, explain, Fault } from "../errors.ts";
import type { Run } from "../run.ts";
import type { Session } from "../session.ts";
import { fingerprint, oneLine } from "../text/plain.ts";
import { readReply, sentenceAbout } from "./formats/reply.ts";
import type { Turn } from "./formats/turn.ts";
import { openTerms } from "./open.ts";
import { keepTurn, lockTerms, readChecks, saveTerms, waitingTurns } from "./store.ts";
import { applyTurn } from "./turn.ts";

/** What the reply brings, if anything. */
function turnOf(session: Session, reply: string, promptId: string): Turn | undefined {
  const { terms, recalled, missed } = readReply(reply);
  const isAnswer = recalled.length + missed.length > 0;
  const own = readChecks(session.paths).filter((check) => check.session === session.session);
  if (!terms.length && !own.some((check) => isAnswer || !check.spent)) return undefined;
  const mark = fingerprint([session.session, promptId, session.today, reply.slice(-2000)].join());
  const project = oneLine(session.project.name);
  const sighted = terms.map((text) => ({ text, mark, project, sentence: sentenceAbout(text, reply) }));
  return { session: session.session, time: session.now.getTime(), terms: sighted, recalled, missed };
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
  if (!turn) debug("the reply has no labelled line, and the session has no open check");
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
