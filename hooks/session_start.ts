import { isMuted } from "../core/config.ts";
import { remember } from "../core/store/memory.ts";
import { stat } from "../core/store/read.ts";
import { startSession } from "../core/terms/quiz.ts";
import { rules } from "../core/terms/rules.ts";
import { hook } from "./boundary.ts";
import { type Answer, type Call, inLane, report } from "./call.ts";

async function lessons(call: Call, isNew: boolean): Promise<string> {
  if (!stat(call.paths.lessons)) return "";
  const { lessonsAtStart, remindOfPending } = await import("../core/lessons/load.ts");
  const { text, pending } = await lessonsAtStart(call, call.project);
  if (isNew && call.attended) remindOfPending(call, pending);
  return text;
}

async function projectState(call: Call): Promise<string> {
  if (!call.attended || !stat(call.paths.wiki)) return "";
  return await (await import("../core/wiki/resume.ts")).resumeAtStart(call, call.project, call.payload.transcript_path);
}

/** Compaction and /clear drop what hooks have added, so it may be added again. */
async function resetMemory({ paths, payload, project, session, attended }: Call): Promise<void> {
  const wasDropped = payload.source === "compact" || payload.source === "clear";
  if (!session || !wasDropped && (project.isRepository || !attended)) return;
  await remember(paths, session, (memory) => {
    if (wasDropped) memory.lessons = memory.pages = undefined;
    if (!project.isRepository) memory.project = project.checkout;
  });
}

async function handle(call: Call): Promise<Answer> {
  const { attended, paths, payload, session } = call;
  const speaks = !isMuted(paths);
  const isNew = !["resume", "fork", "compact"].includes(payload.source ?? "");
  // The rules need no log, so they are given even if it cannot be read.
  const hints = speaks && attended && call.config.terms === "on" ? rules(call) : "";
  const check = await inLane(call, "terms", () => startSession(call, session, !!hints && isNew));
  await resetMemory(call).catch((error) => report(call, "session-start", error));
  if (!speaks) return {};
  const rulesOfUser = await inLane(call, "lessons", () => lessons(call, isNew));
  return { context: [hints, check, rulesOfUser, await inLane(call, "wiki", () => projectState(call))] };
}

export const main: () => Promise<number> = hook({ event: "session-start", name: "SessionStart", isSeen: true, handle });
