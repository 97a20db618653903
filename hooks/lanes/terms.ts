// What the Terms lane does at each event.
import { isMuted } from "../../core/config.ts";
import type { Answer } from "../../core/session.ts";
import { rules } from "../../core/terms/formats/instructions.ts";
import { type Call, isNewConversation, nothing } from "../call.ts";

/** The rules for hints. They need no log, so they are given even if it cannot be read. */
export function termRules(call: Call): Answer {
  return call.attended ? { context: rules(call) } : nothing("no hints: nobody attends this session");
}

/** It runs when muted too, to keep the log's backup fresh. */
export async function termsAtStart(call: Call): Promise<Answer> {
  const withCheck = !isMuted(call.paths) && call.attended && isNewConversation(call);
  const { startSession } = await import("../../core/terms/ask.ts");
  return { context: await startSession(call, call.session, withCheck) };
}

export function termsAtPrompt(_call: Call, _prompt: string): Answer {
  return {};
}

export async function termsAtStop(call: Call, reply: string): Promise<Answer> {
  const { takeReply } = await import("../../core/terms/take_reply.ts");
  await takeReply(call, reply, call.payload.prompt_id);
  return {};
}

export async function termsAtEnd(call: Call): Promise<Answer> {
  const { releaseCheck } = await import("../../core/terms/ask.ts");
  await releaseCheck(call, call.session);
  return {};
}
