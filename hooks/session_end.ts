import { readChecks } from "../core/terms/checks.ts";
import { hook } from "./boundary.ts";
import { type Answer, type Call, inLane } from "./call.ts";

async function handle(call: Call): Promise<Answer> {
  if (readChecks(call.paths).some((check) => check.session === call.session && !check.spent)) {
    await inLane(call, "terms", async () => (await import("../core/terms/quiz.ts")).releaseCheck(call, call.session));
  }
  return {};
}

export const main: () => Promise<number> = hook({ event: "session-end", handle });
