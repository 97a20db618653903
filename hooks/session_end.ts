import type { Answer } from "../core/session.ts";
import { hook, type Main } from "./boundary.ts";
import { type Call, inLane } from "./call.ts";
import { termsAtEnd } from "./lanes/terms.ts";

async function handle(call: Call): Promise<Answer[]> {
  return [await inLane(call, "terms", () => termsAtEnd(call))];
}

export const main: Main = hook({ event: "session-end", handle });
