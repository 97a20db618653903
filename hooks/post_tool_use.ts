import { isMuted } from "../core/config.ts";
import type { Answer } from "../core/session.ts";
import { absolute } from "../core/store/paths.ts";
import { hook, type Main } from "./boundary.ts";
import { type Call, inLane, nothing } from "./call.ts";
import { lessonsAtFile } from "./lanes/lessons.ts";

async function handle(call: Call): Promise<Answer[]> {
  const { paths, payload, project } = call;
  if (!payload.file_path) return [nothing("the tool touched no file")];
  if (isMuted(paths)) return [nothing("footnote is muted")];
  const file = absolute(payload.file_path, paths.user, () => payload.cwd ?? project.checkout);
  return [
    await inLane(call, "lessons", () => lessonsAtFile(call, file)),
  ];
}

export const main: Main = hook({ event: "post-tool-use", name: "PostToolUse", handle });
