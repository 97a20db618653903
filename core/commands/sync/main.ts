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
    if (!state) return say('Sync is off. "footnote install --sync REMOTE" starts it.');
    say(state.line, "Sync runs by itself when a session starts, and after a reply if there is something to send.");
  },
});

export const SYNC: Group = { commands: { status, begin, merge, end }, usual: "status" };
