// One call of a hook: the session that it is for, inside the narrowed sandbox.
import type { Lane } from "../core/config.ts";
import { debug, debugTrace } from "../core/debug.ts";
import { Busy, explain, Fault } from "../core/errors.ts";
import { type Project, projectOf } from "../core/project.ts";
import { begin, findPaths } from "../core/run.ts";
import type { Answer, Session } from "../core/session.ts";
import { absolute } from "../core/store/paths.ts";
import { isFile } from "../core/store/read.ts";
import { trace } from "../core/store/trace.ts";
import type { Payload } from "./payload.ts";

export interface Call extends Session {
  payload: Payload;
  /** The project of the folder that Claude is in now, which is the session's own until Claude moves out of it. */
  visited: Project;
  /** The transcript, at Stop, if it exists. */
  transcript?: string;
  /** The globs for which the tool hook is registered. Undefined if the registration does not say. */
  watched?: string[];
  /** What went wrong, for `footnote doctor`. */
  errors: string[];
}

/** A shell inside Claude Code inherits the client's variables, so they count only for the session that they name. */
function clientVariable(session: string, name: string): string | undefined {
  return session && Deno.env.get("CLAUDE_CODE_SESSION_ID") === session ? Deno.env.get(name) : undefined;
}

function isAttended(session: string): boolean {
  const flag = clientVariable(session, "CLAUDE_CODE_SESSION_ATTENDED");
  const entry = clientVariable(session, "CLAUDE_CODE_ENTRYPOINT") ?? "";
  if (flag === "1") return true;
  if (entry.startsWith("sdk")) return false;
  return flag !== "0" || /desktop|vscode|jetbrains|ide\b/.test(entry);
}

function watchedIn(args: string[]): string[] | undefined {
  const list = args.find((arg) => arg.startsWith("--watched="))?.slice("--watched=".length);
  try {
    return list === undefined ? undefined : JSON.parse(list).map(String);
  } catch {
    return []; // Counting nothing as watched misses no lesson.
  }
}

export function beginCall(event: string, payload: Payload, args: string[] = []): Call {
  const paths = findPaths();
  const session = payload.session_id ?? "";
  const cwd = absolute(payload.cwd || ".", paths.user);
  const top = absolute(clientVariable(session, "CLAUDE_PROJECT_DIR") || cwd, paths.user);
  const project = projectOf(top, paths.user);
  const visited = cwd === top ? project : projectOf(cwd, paths.user);
  const named = event === "stop" && payload.transcript_path ? absolute(payload.transcript_path, paths.user) : "";
  // Only a regular file is granted: a folder would open up all that is in it, and a pipe could hang.
  const transcript = named && isFile(named) ? named : undefined;
  const run = begin(paths, { read: transcript ? [transcript] : [] });
  const attended = isAttended(session);
  return { ...run, session, attended, project, visited, payload, transcript, watched: watchedIn(args), errors: [] };
}

/** Whether the session has lost what hooks gave it earlier, as it does at compaction and /clear. */
export function lostContext({ payload }: Call): boolean {
  return payload.source === "compact" || payload.source === "clear";
}

/** Whether a session start opens a conversation, and does not go on with one. */
export function isNewConversation({ payload }: Call): boolean {
  return !["resume", "fork", "compact"].includes(payload.source ?? "");
}

export function report(call: Call, where: string, error: unknown): void {
  const text = explain(error);
  call.errors.push(text);
  trace(call, `${where}: ${text}`);
  debugTrace(error);
  // Terms that meet a busy log are kept for the next run, so the user need not know.
  if (error instanceof Busy && where === "terms") return;
  const notice = error instanceof Fault ? text : `${where} failed: ${text}`;
  // The same fault may surface in several hooks, with more said after its first sentence.
  call.notices.push({ id: text.split(". ")[0], text: `${notice} "footnote doctor" says more.` });
}

/** Runs one lane's part of a hook, if that lane is on. A fault in it never silences another lane. */
export async function inLane(call: Call, lane: Lane, part: () => Answer | Promise<Answer>): Promise<Answer> {
  if (call.config[lane] === "off") return nothing(`the ${lane} lane is off`);
  try {
    return await part();
  } catch (error) {
    report(call, lane, error);
    return {};
  }
}

/** No answer, with the reason for FOOTNOTE_DEBUG. */
export function nothing(reason: string): Answer {
  debug(reason);
  return {};
}
