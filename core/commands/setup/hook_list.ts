// The hooks that footnote needs. `install` and the plugin are both made from this list.
import { shellWord } from "../../text/shell.ts";

export interface Handler {
  type: "command";
  command: string;
  args?: string[];
  timeout?: number;
  async?: true;
}

export interface Registration {
  /** The client's name for the event. */
  event: string;
  matcher?: string;
  handler: Handler;
}

/** `flag` is the value of `--event`. Terms need only the two that are `essential`. */
export const HOOKS = [
  { event: "SessionStart", flag: "session-start", timeout: 10, essential: true },
  { event: "SessionStart", flag: "refresh", async: true },
  { event: "UserPromptSubmit", flag: "prompt", timeout: 15 },
  { event: "PostToolUse", flag: "post-tool-use", timeout: 10, matcher: "Read|Edit|Write|MultiEdit|NotebookEdit" },
  { event: "Stop", flag: "stop", timeout: 10, essential: true },
  { event: "SessionEnd", flag: "session-end", timeout: 5 },
] as { event: string; flag: string; timeout?: number; async?: true; matcher?: string; essential?: true }[];

/** `call` gives the command for one value of `--event`. */
export function registrations(call: (flag: string) => Pick<Handler, "command" | "args">): Registration[] {
  return HOOKS.map(({ event, flag, matcher, timeout = 120, async }) => (
    { event, matcher, handler: { type: "command", ...call(flag), timeout, async } }
  ));
}

/** The value of `hooks` in a settings file. */
export function hooksObject(wanted: Registration[]): Record<string, unknown[]> {
  const hooks: Record<string, unknown[]> = {};
  for (const { event, matcher, handler } of wanted) (hooks[event] ??= []).push({ matcher, hooks: [handler] });
  return hooks;
}

export const SYNC_MARK = "# footnote-sync";

// Text merges by union and anything else in favour of this machine, so no conflict marker is ever written; diff3
// keeps git from interleaving two machines' lines. One sync runs at a time.
const SYNC = [
  "find cache/sync.lock -mmin +10 -exec rmdir {} + 2>/dev/null",
  "mkdir cache/sync.lock 2>/dev/null || exit 0",
  "trap 'rmdir cache/sync.lock' EXIT",
  "exec >cache/sync.log 2>&1",
  "export GIT_TERMINAL_PROMPT=0",
  'g() { git -c user.name=footnote -c user.email=footnote@localhost -c commit.gpgsign=false -c merge.conflictStyle=diff3 "$@"; }',
  // A merge that stopped with nothing unmerged never happened: committing it would undo the other machine's work.
  // What can be left unmerged is a file that one side deleted and the other changed, and that is kept.
  'save() { [ -n "$(g ls-files -u)" ] || g merge --quit; g add -A && { [ -z "$(g status --porcelain)" ] && [ ! -e .git/MERGE_HEAD ] || g commit -qm Sync; }; }',
  "join() { ! g rev-parse -q --verify origin/main >/dev/null || g merge -q --no-edit -X ours --allow-unrelated-histories origin/main || save; }",
  "save && g fetch -q origin && join && g push -q origin HEAD:refs/heads/main && echo synced",
].join("; ");

/** Plain git, in the background. */
export function syncRegistrations(folder: string): Registration[] {
  const hook = (event: string, when: string): Registration => {
    const command = `cd ${
      shellWord(folder)
    } 2>/dev/null && [ -e .git ] && mkdir -p cache && ${when}(${SYNC}); exit 0 ${SYNC_MARK}`;
    return { event, handler: { type: "command", command, timeout: 120, async: true } };
  };
  // The pause lets footnote's own Stop hook, which runs beside this one, finish first.
  return [hook("SessionStart", ""), hook("Stop", 'sleep 2 && [ -n "$(git status --porcelain)" ] && ')];
}
