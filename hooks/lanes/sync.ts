// What footnote's own hooks do for sync. Git is run by sync's hooks, from core/sync/sync.sh.
import { isSyncing, syncNotices } from "../../core/sync/status.ts";
import { noteTurnSaved } from "../../core/sync/turn.ts";
import { type Call, report } from "../call.ts";

export function syncAtStart(call: Call): void {
  try {
    call.notices.push(...syncNotices(call));
  } catch (error) {
    report(call, "sync", error);
  }
}

/** The last thing that Stop does. */
export function syncAtStop(call: Call): void {
  try {
    if (isSyncing(call.paths)) noteTurnSaved(call.paths, call.payload);
  } catch (error) {
    report(call, "sync", error);
  }
}
