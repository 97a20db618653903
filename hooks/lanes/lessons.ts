// What the Lessons lane does at each event.
import { detect } from "../../core/lessons/rules/detect.ts";
import { forgetGiven, lessonsAtStart as load, lessonsForFile, remindOfPending } from "../../core/lessons/give.ts";
import type { Answer } from "../../core/session.ts";
import { stat } from "../../core/store/read.ts";
import { type Call, isNewConversation, lostContext, nothing } from "../call.ts";

export async function lessonsAtStart(call: Call): Promise<Answer> {
  if (!stat(call.paths.lessons)) return nothing("there are no lessons");
  if (lostContext(call)) forgetGiven(call, call.session);
  const { text, pending } = await load(call, call.project);
  if (isNewConversation(call) && call.attended) remindOfPending(call, pending);
  return { context: text };
}

export async function lessonsAtPrompt(call: Call, prompt: string): Promise<Answer> {
  const signal = detect(prompt);
  if (!signal) return nothing("the prompt states no rule");
  const { capture } = await import("../../core/lessons/capture.ts");
  const { message, isActive } = await capture(call, call.project, signal);
  const context = isActive ? "footnote has stored this rule for later sessions; do not write it to any file." : "";
  return { message, context };
}

export async function lessonsAtFile(call: Call, file: string): Promise<Answer> {
  // A subagent has a context of its own, so what it is told the session has not been.
  const reader = call.session + (call.payload.agent_id ?? "");
  return { context: await lessonsForFile(call, call.project, reader, file) };
}

export function lessonsAtStop(_call: Call, _reply: string): Answer {
  return {};
}
