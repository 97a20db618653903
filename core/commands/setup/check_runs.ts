// Doctor's look at whether the registered hooks really run.
import { type HookRun, hookRuns } from "../../store/hook_runs.ts";
import { dirname, type Paths } from "../../store/paths.ts";
import { list, readTail, stat } from "../../store/read.ts";
import { broken, type Finding, note, ok } from "../finding.ts";
import type { Client } from "./client.ts";
import { HOOKS } from "./hook_list.ts";

const MEND = 'Update Claude Code to 2.1.145 or later, run "footnote install" and start a new session. ' +
  'If that does not help, "/hooks" in Claude Code shows what it has registered.';
const TRANSCRIPTS_READ = 10;
const TAIL_BYTES = 1 << 19;

/** A file that was copied has a new time of birth, but keeps the time of its last change. */
function begunAt(path: string): number {
  const info = stat(path);
  return Math.min(Number(info?.birthtime ?? Infinity), Number(info?.mtime));
}

/** The transcripts of the sessions that began after a settings file was last saved, and to which it applies. */
function sessionsSince(paths: Paths, settings: string): string[] {
  const since = Number(stat(settings)?.mtime);
  const top = `${paths.claude}/projects`;
  // The client names a project's folder of transcripts after its path.
  const own = dirname(dirname(settings)).replace(/[^a-z0-9]/gi, "-");
  const applies = (name: string): boolean => dirname(settings) === paths.claude || name === own;
  const folders = list(top).filter(({ name }) => applies(name)).map(({ name }) => `${top}/${name}`);
  const files = folders.flatMap((folder) => list(folder).map(({ name }) => `${folder}/${name}`));
  return files.filter((path) => path.endsWith(".jsonl") && begunAt(path) > since);
}

/** `claude -p` ends without waiting for a hook in the background, so its replies do not count. */
function hasFinishedReply(transcript: string): boolean {
  const tail = readTail(transcript, TAIL_BYTES);
  return tail.includes('"stop_reason":"end_turn"') && !tail.includes('"entrypoint":"sdk');
}

/** The hooks that sessions must have run. The others rightly wait for a file, or for a session's end. */
function overdueFlags(paths: Paths, settings: string): string[] {
  const transcripts = sessionsSince(paths, settings);
  if (!transcripts.length) return [];
  const hasStopped = transcripts.slice(0, TRANSCRIPTS_READ).some(hasFinishedReply);
  return ["session-start", "prompt", ...hasStopped ? ["stop"] : []];
}

function toTheMinute({ time }: HookRun): string {
  return time.replace("T", " ").slice(0, 16);
}

function checkRun(paths: Paths, flag: string): Finding {
  const { last, failed } = hookRuns(paths, flag);
  const error = failed ? ` Its last error, ${toTheMinute(failed)}: ${failed.errors[0]}` : "";
  const text = `${flag} last ran ${toTheMinute(last!)}.${error}`;
  if (!last!.errors?.length) return ok(text);
  return note(text, `If that is mended, the next run clears this. More is in ${paths.trace}.`);
}

/** It reads the client's transcripts, so it must run before the sandbox narrows. */
export function checkRuns(paths: Paths, { calls }: Client): Finding[] {
  const ran = HOOKS.map(({ flag }) => flag).filter((flag) => hookRuns(paths, flag).last);
  const findings = ran.map((flag) => checkRun(paths, flag));
  const silent = new Set(calls.map(({ hook }) => hook.flag).filter((flag) => !ran.includes(flag)));
  if (!silent.size) return findings;

  const overdue = [...new Set(calls.map(({ file }) => file))].flatMap((file) => overdueFlags(paths, file));
  const never = [...silent].filter((flag) => overdue.includes(flag));
  if (never.length) {
    return [broken(`Sessions have run, but these hooks never have: ${never.join(", ")}.`, MEND), ...findings];
  }
  if (ran.length) return [...findings, ok(`Not called for yet: ${[...silent].join(", ")}.`)];
  return [
    note("No hook has run yet.", "Start a new Claude Code session, and accept its trust dialog if it shows one."),
  ];
}
