// What the Wiki lane does at each event. With no wiki, none of its code is loaded.
import type { Answer } from "../../core/session.ts";
import { stat } from "../../core/store/read.ts";
import { clearNotes } from "../../core/store/session_notes.ts";
import { type Call, lostContext, nothing } from "../call.ts";
import { toolsUsedThisTurn } from "../transcript.ts";

export async function wikiAtStart(call: Call): Promise<Answer> {
  if (!call.attended || !stat(call.paths.wiki)) return nothing("no project state: no wiki, or nobody attends");
  if (lostContext(call)) clearNotes(call.paths, call.session, "pages");
  const { resumeAtStart } = await import("../../core/wiki/resume.ts");
  return await resumeAtStart(call, call.payload.source);
}

export async function wikiAtPrompt(call: Call, prompt: string): Promise<Answer> {
  if (!stat(call.paths.wiki)) return nothing("there is no wiki");
  const { answerPrompt } = await import("../../core/wiki/prompt.ts");
  return await answerPrompt(call, call.visited, prompt, call.payload.prompt_id ?? "");
}

export async function wikiAtStop(call: Call, reply: string): Promise<Answer> {
  if (!call.attended || !stat(call.paths.wiki)) return nothing("no note of this session: no wiki, or nobody attends");
  const { afterTurn } = await import("../../core/wiki/after_turn.ts");
  const { prompt_id: promptId = "", cwd: folder = call.project.folder, transcript_path: transcript } = call.payload;
  const tools = call.transcript ? toolsUsedThisTurn(call.transcript) : [];
  return afterTurn(call, { promptId, folder, transcript, reply, tools });
}

export async function wikiInBackground(call: Call): Promise<Answer> {
  if (!stat(call.paths.wiki)) return nothing("there is no wiki");
  const { refreshUnlessBusy } = await import("../../core/wiki/refresh.ts");
  await refreshUnlessBusy(call);
  return {};
}
