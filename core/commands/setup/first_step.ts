import { hookRuns } from "../../store/hook_runs.ts";
import { findPaths } from "../../run.ts";
import { readClient } from "./client.ts";

/** What a new user does next; undefined once a session has run. It must run before the sandbox narrows. */
export function firstStep(): string | undefined {
  if (hookRuns(findPaths(), "session-start").last) return undefined;
  if (!readClient().calls.length) return 'run "footnote install", then start a Claude Code session.';
  return "start a new Claude Code session, and work as usual.";
}
