// The three calls that sync.sh makes. Between them it runs git, which footnote's sandbox cannot.
import { lock } from "../../store/lock.ts";
import { readInput } from "../../store/read.ts";
import { holdNotices } from "../../store/notices.ts";
import { trace } from "../../store/trace.ts";
import { sweep } from "../../sync/carried.ts";
import { forgetUnsent } from "../../sync/memory.ts";
import { syncFolder } from "../../sync/places.ts";
import { mergeProblem, problemOf, UNFINISHED } from "../../sync/rules/failures.ts";
import { isUnchanged } from "../../sync/stamps.ts";
import { afterFailure, readStatus, saveStatus } from "../../sync/status.ts";
import { type Turn, untilTurnSaved } from "../../sync/turn.ts";
import { withoutSecrets } from "../../text/secrets.ts";
import { type Command, command, oneOf } from "../command.ts";
import { start } from "../start.ts";

/** A sync waits this long for the one before it, which may not have sent the latest turn. */
const PATIENCE_MS = 300_000;
/** More than any system's pipe holds. */
const PIPE_BYTES = 4 << 20;
/** A git that has hung for this long no longer keeps other syncs out. */
const LONGEST_MS = 600_000;

/** The script reads one line. The rest of the text cannot be written until the script has ended, however it ends. */
async function untilScriptEnds(): Promise<void> {
  const written = new Blob(["go\n", " ".repeat(PIPE_BYTES)]).stream().pipeTo(Deno.stdout.writable).catch(() => {});
  await Promise.race([written, new Promise((resolve) => setTimeout(resolve, LONGEST_MS))]);
}

function input(): string {
  return new TextDecoder().decode(readInput(32));
}

function turnIn(text: string): Turn {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}

export const begin: Command = command({
  about: "For sync's hook: say whether to go on, and hold the lock",
  words: "<start|stop>",
  async run([when]): Promise<void> {
    const { paths, now } = start();
    const isStop = oneOf("moment", when, ["start", "stop"]) === "stop";
    if (isStop) await untilTurnSaved(paths, turnIn(input()));
    using _lock = await lock(`${syncFolder(paths)}/lock`, PATIENCE_MS);
    const last = readStatus(paths);
    const status = last.attempt ? afterFailure(last, UNFINISHED, last.attempt.start) : last;
    if (isStop && isUnchanged(paths, status.stamps)) return;
    saveStatus(paths, { ...status, attempt: { start: now.getTime() } });
    // Git then writes the remote's copy of each file that is cut off here.
    sweep(paths);
    await untilScriptEnds();
  },
});

export const merge: Command = command({
  about: "For sync's hook: write out what travels, and merge what has arrived",
  async run(): Promise<void> {
    const run = start();
    const { mergeAll } = await import("../../sync/merge.ts");
    const status = readStatus(run.paths);
    const { errors, stamps } = await mergeAll(run, status.stamps);
    const problems = errors.map(mergeProblem);
    const problem = problems.find(({ mayPass }) => !mayPass) ?? problems[0];
    holdNotices(run, run.notices.splice(0));
    saveStatus(run.paths, { ...status, attempt: { start: run.now.getTime(), stamps, problem } });
  },
});

export const end: Command = command({
  about: "For sync's hook: note how it went",
  run(): void {
    const run = start();
    const lines = input().split("\n");
    const step = lines.pop()!;
    const status = readStatus(run.paths);
    const output = withoutSecrets(lines.join("\n"));
    const problem = step === "finished" ? status.attempt?.problem : problemOf(step, output, !!status.lastGood);
    const time = run.now.getTime();
    if (problem) {
      trace(run, `sync: ${problem.text}`);
      return saveStatus(run.paths, afterFailure(status, problem, time));
    }
    saveStatus(run.paths, { lastGood: time, stamps: status.attempt?.stamps });
    forgetUnsent(run.paths);
  },
});
