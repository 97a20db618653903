// What the Wiki lane does at each event. With no wiki, none of its code is loaded.
import type { Answer } from "../../core/session.ts";
import { within } from "../../core/store/paths.ts";
import { stat } from "../../core/store/read.ts";
import { clearNotes } from "../../core/store/session_notes.ts";
import { type Call, lostContext, nothing } from "../call.ts";

export async function wikiAtStart(call: Call): Promise<Answer> {
  if (!call.attended || !stat(call.paths.wiki)) return nothing("no project state: no wiki, or nobody attends");
  if (lostContext(call)) clearNotes(call.paths, call.session, "pages");
  const { resumeAtStart } = await import("../../core/wiki/resume.ts");
  return { context: await resumeAtStart(call, call.project, call.payload.transcript_path) };
}

export async function wikiAtPrompt(call: Call, prompt: string): Promise<Answer> {
  if (!stat(call.paths.wiki)) return nothing("there is no wiki");
  const { lookUp } = await import("../../core/wiki/lookup.ts");
  return { context: await lookUp(call, call.session, prompt) };
}

export async function wikiAtFile(call: Call, file: string): Promise<Answer> {
  const { tool_name = "", transcript_path } = call.payload;
  const isChange = /Edit|Write/.test(tool_name) && within(file, call.project.checkout);
  if (!isChange || !transcript_path || !stat(call.paths.wiki)) return {};
  const { noteWork } = await import("../../core/wiki/resume.ts");
  noteWork(call, call.project, transcript_path);
  return {};
}

export function wikiAtStop(_call: Call, _reply: string): Answer {
  return {};
}

export async function wikiInBackground(call: Call): Promise<Answer> {
  if (!stat(call.paths.wiki)) return nothing("there is no wiki");
  const { refreshUnlessBusy } = await import("../../core/wiki/refresh.ts");
  await refreshUnlessBusy(call);
  return {};
}
