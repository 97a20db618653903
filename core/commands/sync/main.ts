import { say, sayJson } from "../../output.ts";
import { command, JSON_OPTION } from "../command.ts";
import type { Group } from "../group.ts";
import { start } from "../start.ts";
import { syncStatus } from "./health.ts";
import { begin, end, merge } from "./steps.ts";

const status = command({
  about: "Show when sync last worked, and what is wrong if it fails",
  options: { json: JSON_OPTION },
  run(_, { json }): void {
    const state = syncStatus(start());
    if (json) return sayJson(state ?? null);
    say(state?.line ?? 'Sync is off. "footnote install --sync REMOTE" starts it.');
  },
});

export const SYNC: Group = { commands: { status, begin, merge, end }, usual: "status" };
