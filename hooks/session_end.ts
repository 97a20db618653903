import { readChecks } from "../core/terms/checks.ts";
import { type Answer, type Call, inLane } from "./call.ts";

export async function handle(call: Call): Promise<Answer> {
  if (readChecks(call.paths).some((check) => check.session === call.session && !check.spent)) {
    await inLane(call, "terms", async () => (await import("../core/terms/quiz.ts")).releaseCheck(call, call.session));
  }
  return {};
}
