// What the Terms lane does at each event.
import { isMuted } from "../../core/config.ts";
import type { Answer } from "../../core/session.ts";
import { stampOf } from "../../core/store/read.ts";
import { clearNotes, readNotes, saveNotes } from "../../core/store/session_notes.ts";
import { isSyncing } from "../../core/sync/status.ts";
import { rules } from "../../core/terms/formats/instructions.ts";
import { dayOf } from "../../core/time.ts";
import { type Call, isNewConversation, nothing, report } from "../call.ts";

/** How long after a start the sync that runs beside it may still bring terms. */
const SYNC_MS = 10 * 60_000;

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

function stampOfTerms({ paths }: Call): string {
  return `${stampOf(paths.log)} ${stampOf(paths.history)}`;
}

/** It runs when muted too, to keep the log's backup fresh. */
export async function termsAtStart(call: Call): Promise<Answer> {
  const { startSession } = await import("../../core/terms/ask.ts");
  if (isMuted(call.paths) || !call.attended) return await startSession(call, "nothing");
  try {
    const wants = wantsCheck(call) ? "check" : "rules";
    const briefing = await startSession(call, wants);
    if (wants === "check" && !briefing.hasCheck && isSyncing(call.paths)) {
      saveNotes(call.paths, call.session, "late-check", { until: call.now.getTime() + SYNC_MS });
    }
    return briefing;
  } catch (error) {
    report(call, "terms", error);
    return termRules(call);
  }
}

/** A session that started with nothing to ask gets its check once sync has brought some terms. */
async function checkAfterSync(call: Call): Promise<Answer> {
  const { paths, session, now } = call;
  const { until, stamp } = readNotes<{ until: number; stamp: string }>(paths, session, "late-check");
  if (!until) return {};
  const current = stampOfTerms(call);
  if (stamp === current) return {};
  const { lateCheck } = await import("../../core/terms/ask.ts");
  const check = await lateCheck(call);
  if (check.context || now.getTime() > until) clearNotes(paths, session, "late-check");
  else saveNotes(paths, session, "late-check", { until, stamp: current });
  return check;
}

/** A session that was left open overnight gets the new day's check. */
async function checkAtPrompt(call: Call): Promise<Answer> {
  const { paths, session, today } = call;
  const { day = today } = readNotes<{ day: string }>(paths, session, "terms");
  if (day >= today) return await checkAfterSync(call);
  const { lateCheck } = await import("../../core/terms/ask.ts");
  const check = await lateCheck(call);
  saveNotes(paths, session, "terms", { day: today });
  if (check.context) clearNotes(paths, session, "late-check");
  return check;
}

export async function termsAtPrompt(call: Call, prompt: string): Promise<Answer> {
  if (!prompt.slice(0, 20).toLowerCase().includes("footnote")) {
    return await checkAtPrompt(call);
  }
  const { obeyTypedOrder } = await import("../../core/terms/typed_order.ts");
  return await obeyTypedOrder(call, prompt);
}

export async function termsAtStop(call: Call, reply: string): Promise<Answer> {
  const { takeReply } = await import("../../core/terms/take_reply.ts");
  await takeReply(call, reply, call.payload.prompt_id);
  return {};
}

export async function termsAtEnd(call: Call): Promise<Answer> {
  const { releaseCheck } = await import("../../core/terms/ask.ts");
  await releaseCheck(call);
  return {};
}
