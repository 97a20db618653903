import { isMuted } from "../core/config.ts";
import { rules, startSession } from "../core/terms/quiz.ts";
import { type Answer, type Call, inLane } from "./call.ts";

export async function handle(call: Call): Promise<Answer> {
  const { attended, paths, payload, session } = call;
  const speaks = !isMuted(paths);
  const isNew = !["resume", "fork", "compact"].includes(payload.source ?? "");
  // The rules need no log, so they are given even if it cannot be read.
  const hints = speaks && attended && call.config.terms === "on" ? rules(call) : "";
  const check = await inLane(call, "terms", () => startSession(call, session, !!hints && isNew));
  return { context: [hints, check] };
}
