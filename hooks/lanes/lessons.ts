// What the Lessons lane does at each event. An ordinary prompt loads only the cues and the session's notes.
import { beginTurn, hasNews, wasHandled } from "../../core/lessons/notes.ts";
import { hasCue } from "../../core/lessons/rules/cues.ts";
import type { Answer } from "../../core/session.ts";
import { stat } from "../../core/store/read.ts";
import { clearNotes } from "../../core/store/session_notes.ts";
import { type Call, isNewConversation, lostContext, nothing } from "../call.ts";

const NO_LESSONS = "there are no lessons";

export async function lessonsAtStart(call: Call): Promise<Answer> {
  const { paths, session } = call;
  // Backups with no lessons beside them mean that the folder has been lost.
  if (!stat(paths.lessons) && !stat(`${paths.home}/backups/lessons`)) return nothing(NO_LESSONS);
  if (lostContext(call)) clearNotes(paths, session, "lessons");
  const { giveAtStart } = await import("../../core/lessons/give.ts");
  return { context: await giveAtStart(call, isNewConversation(call)) };
}

async function learn(call: Call, prompt: string, recent: string[]): Promise<Answer> {
  if (!hasCue(prompt)) return nothing("the prompt has no cue for a rule");
  const { learnFrom } = await import("../../core/lessons/learn.ts");
  return await learnFrom(call, prompt, call.payload.prompt_id ?? "", recent);
}

export async function lessonsAtPrompt(call: Call, prompt: string): Promise<Answer> {
  if (!stat(call.paths.lessons)) return await learn(call, prompt, []);
  const answer = await learn(call, prompt, await beginTurn(call, call.session));
  if (!hasNews(call)) return answer;
  const { giveAtPrompt } = await import("../../core/lessons/give.ts");
  const context = [await giveAtPrompt(call), answer.context].filter(Boolean).join("\n\n");
  return { ...answer, context };
}

export async function lessonsAtFile(call: Call, file: string): Promise<Answer> {
  if (!stat(call.paths.lessons)) return nothing(NO_LESSONS);
  const { giveForFile } = await import("../../core/lessons/give.ts");
  // A subagent has a context of its own, so what it is told the session has not been.
  const reader = call.session + (call.payload.agent_id ?? "");
  return { context: await giveForFile(call, reader, file) };
}

export async function lessonsAtStop(call: Call, reply: string): Promise<Answer> {
  if (!call.attended) return nothing("nobody attends this session");
  if (!stat(call.paths.lessons)) return nothing(NO_LESSONS);
  const turn = call.payload.prompt_id ?? "";
  if (!reply.includes("Lesson") && !wasHandled(call, turn)) return nothing("the turn brought no lesson");
  const { proposeFromReply } = await import("../../core/lessons/propose.ts");
  return await proposeFromReply(call, reply, turn);
}
