// What the Terms lane does at each event.
import { isMuted } from "../../core/config.ts";
import type { Answer } from "../../core/session.ts";
import { readNotes, saveNotes } from "../../core/store/session_notes.ts";
import { rules } from "../../core/terms/formats/instructions.ts";
import { dayOf } from "../../core/time.ts";
import { type Call, isNewConversation, nothing, report } from "../call.ts";

/** The rules for hints, as far as they can be given without the log. */
export function termRules(call: Call): Answer {
  return call.attended ? { context: rules(call.config.learner, 2) } : nothing("no hints: nobody attends this session");
}

/** A new conversation gets a check, and so does one that is resumed on a day on which it has not been opened yet. */
function wantsCheck(call: Call): boolean {
  const { paths, session, payload, now, today } = call;
  if (payload.source === "compact") return false;
  const idleMs = Number(payload.seconds_since_last_response ?? 0) * 1000 || 0;
  const { day = dayOf(new Date(now.getTime() - idleMs)) } = readNotes<{ day: string }>(paths, session, "terms");
  saveNotes(paths, session, "terms", { day: today });
  return isNewConversation(call) || payload.source === "resume" && day < today;
}

/** It runs when muted too, to keep the log's backup fresh. */
export async function termsAtStart(call: Call): Promise<Answer> {
  const { startSession } = await import("../../core/terms/ask.ts");
  if (isMuted(call.paths) || !call.attended) return await startSession(call, "nothing");
  try {
    return await startSession(call, wantsCheck(call) ? "check" : "rules");
  } catch (error) {
    report(call, "terms", error);
    return termRules(call);
  }
}

export async function termsAtPrompt(call: Call, prompt: string): Promise<Answer> {
  if (!prompt.slice(0, 20).toLowerCase().includes("footnote")) return {};
  const { obeyTypedOrder } = await import("../../core/terms/typed_order.ts");
  return await obeyTypedOrder(call, prompt);
}

export async function termsAtStop(call: Call, reply: string): Promise<Answer> {
  const { takeReply } = await import("../../core/terms/take_reply.ts");
  await takeReply(call, reply, call.payload.prompt_id);
  return {};
}

export async function termsAtEnd(call: Call): Promise<Answer> {
  const { releaseCheck } = await import("../../core/terms/release.ts");
  await releaseCheck(call);
  return {};
}
