// Registered to run in the background at session start, so that nobody waits for the scan of a large wiki.
import { stat } from "../core/store/read.ts";
import { hook } from "./boundary.ts";
import { type Answer, type Call, inLane } from "./call.ts";

async function handle(call: Call): Promise<Answer> {
  if (stat(call.paths.wiki)) {
    await inLane(call, "wiki", async () => (await import("../core/wiki/refresh.ts")).refreshUnlessBusy(call));
  }
  return {};
}

export const main: () => Promise<number> = hook({ event: "refresh", handle });
