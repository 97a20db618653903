// What the Terms lane does at each event.
import { isMuted } from "../../core/config.ts";
import type { Answer } from "../../core/session.ts";
import { readChecks } from "../../core/terms/checks.ts";
import { editTerms, waitingTurns } from "../../core/terms/desk.ts";
import { harvest } from "../../core/terms/harvest.ts";
import { releaseCheck, startSession } from "../../core/terms/quiz.ts";
import { readReply, sentenceAbout } from "../../core/terms/reply.ts";
import { rules } from "../../core/terms/rules.ts";
import { fingerprint, oneLine } from "../../core/text/plain.ts";
import { type Call, isNewConversation, nothing } from "../call.ts";

/** The rules for hints. They need no log, so they are given even if it cannot be read. */
export function termRules(call: Call): Answer {
  return call.attended ? { context: rules(call) } : nothing("no hints: nobody attends this session");
}

/** It runs when muted too, to keep the log's backup fresh. */
export async function termsAtStart(call: Call): Promise<Answer> {
  const withCheck = !isMuted(call.paths) && call.attended && isNewConversation(call);
  return { context: await startSession(call, call.session, withCheck) };
}

export function termsAtPrompt(_call: Call, _prompt: string): Answer {
  return {};
}

export async function termsAtStop(call: Call, reply: string): Promise<Answer> {
  const { paths, payload, session } = call;
  const { terms, recalled, missed } = readReply(reply);
  const answered = recalled.length + missed.length > 0;
  const hasCheck = readChecks(paths).some((check) => check.session === session && (answered || !check.spent));
  if (!terms.length && !hasCheck) {
    // This turn brings nothing, but earlier ones may be waiting.
    if (waitingTurns(call).length) await editTerms(call, () => {});
    return nothing("the reply has no labelled line, and the session has no open check");
  }
  const mark = fingerprint([session, payload.prompt_id, call.today, reply.slice(-2000)].join());
  const project = oneLine(call.project.name);
  const sighted = terms.map((text) => ({ text, mark, project, sentence: sentenceAbout(text, reply) }));
  await harvest(call, { session, time: call.now.getTime(), terms: sighted, recalled, missed });
  return {};
}

export async function termsAtEnd(call: Call): Promise<Answer> {
  if (readChecks(call.paths).some((check) => check.session === call.session && !check.spent)) {
    await releaseCheck(call, call.session);
  }
  return {};
}
