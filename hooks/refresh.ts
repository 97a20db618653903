// Registered to run in the background at session start, so that nobody waits for the scan of a large wiki.
import type { Answer } from "../core/session.ts";
import { hook, type Main } from "./boundary.ts";
import { type Call, inLane } from "./call.ts";
import { wikiInBackground } from "./lanes/wiki.ts";

async function handle(call: Call): Promise<Answer[]> {
  return [await inLane(call, "wiki", () => wikiInBackground(call))];
}

export const main: Main = hook({ event: "refresh", handle });
