import { isMuted } from "../core/config.ts";
import { lessonsForFile } from "../core/lessons/load.ts";
import { absolute, within } from "../core/store/paths.ts";
import { stat } from "../core/store/read.ts";
import { hook } from "./boundary.ts";
import { type Answer, type Call, inLane } from "./call.ts";

async function handle(call: Call): Promise<Answer> {
  const { paths, payload, project, session } = call;
  if (!payload.file_path || isMuted(paths)) return {};
  const file = absolute(payload.file_path, paths.user, () => payload.cwd ?? project.checkout);
  if (
    /Edit|Write/.test(payload.tool_name ?? "") && payload.transcript_path && within(file, project.checkout) &&
    stat(paths.wiki)
  ) {
    await inLane(
      call,
      "wiki",
      async () => (await import("../core/wiki/resume.ts")).noteWork(call, project, payload.transcript_path!),
    );
  }
  // A subagent has a context of its own, so what it is told the session has not been.
  const reader = session + (payload.agent_id ?? "");
  return { context: [await inLane(call, "lessons", () => lessonsForFile(call, project, reader, file))] };
}

export const main: () => Promise<number> = hook({ event: "post-tool-use", name: "PostToolUse", handle });
