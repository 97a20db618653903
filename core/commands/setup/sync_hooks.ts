// The hooks that run git, and what `install` says about them.
import type { Run } from "../../run.ts";
import type { Paths } from "../../store/paths.ts";
import { stat } from "../../store/read.ts";
import { remove } from "../../store/write.ts";
import { shellWord } from "../../text/shell.ts";
import type { Handler, Registration } from "./hook_list.ts";

const SYNC_MARK = "# footnote-sync";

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
export function syncRegistrations({ home: folder }: Paths, _program: string): Registration[] {
  const hook = (event: string, when: string): Registration => {
    const command = `cd ${
      shellWord(folder)
    } 2>/dev/null && [ -e .git ] && mkdir -p cache && ${when}(${SYNC}); exit 0 ${SYNC_MARK}`;
    return { event, handler: { type: "command", command, timeout: 120, async: true } };
  };
  // The pause lets footnote's own Stop hook, which runs beside this one, finish first.
  return [hook("SessionStart", ""), hook("Stop", 'sleep 2 && [ -n "$(git status --porcelain)" ] && ')];
}

export function isSync({ command }: Handler): boolean {
  return command.endsWith(SYNC_MARK);
}

export function startSync({ paths }: Run, _remote?: string): string[] {
  if (stat(`${paths.home}/.git`)) return [];
  return [
    "Sync starts once the data folder is a git repository with a private remote of yours:",
    `  cd ${shellWord(paths.home)} && git init -b main && git remote add origin YOUR_REMOTE`,
  ];
}

export function stopSync({ paths }: Run): void {
  remove(`${paths.cache}/sync.log`);
}
