// One call of a hook: what Claude Code sent, and the sandbox and clock to answer it with.
import type { Lane } from "../core/config.ts";
import { Busy, explain, Fault } from "../core/errors.ts";
import { type Project, projectOf } from "../core/project.ts";
import { begin, type Run } from "../core/run.ts";
import { absolute } from "../core/store/paths.ts";
import { decode, isFile, readInput } from "../core/store/read.ts";
import { trace } from "../core/store/trace.ts";

const PAYLOAD_LIMIT_MB = 32;

type Field =
  | "session_id"
  | "transcript_path"
  | "cwd"
  | "prompt_id"
  | "source"
  | "prompt"
  | "last_assistant_message"
  | "tool_name";
export type Payload = Partial<Record<Field | "agent_id" | "file_path", string>>;

export interface Call extends Run {
  payload: Payload;
  /** Empty in a run by hand. */
  session: string;
  /** Whether a person is there, as opposed to `claude -p` or the SDK. */
  attended: boolean;
  project: Project;
  /** The transcript, if it exists. */
  transcript?: string;
  /** What went wrong, for `footnote doctor`. */
  errors: string[];
}

export interface Answer {
  /** For Claude. */
  context?: (string | undefined)[];
  /** For the user, about this very call. */
  message?: string;
}

/** The payload's text fields, with the file that a tool touched among them. */
function readPayload(): Payload {
  const text = decode(readInput(PAYLOAD_LIMIT_MB), "The hook's input").trim();
  let value;
  try {
    value = JSON.parse(text || "{}");
  } catch { /* The parser's message would quote the prompt or reply, which must stay out of footnote.log. */ }
  if (typeof value !== "object" || !value || Array.isArray(value)) {
    throw new Fault("The hook's input is not a JSON object.");
  }
  const fields = { ...value, file_path: value.tool_input?.file_path ?? value.tool_input?.notebook_path };
  return Object.fromEntries(Object.entries(fields).filter(([, field]) => typeof field === "string"));
}

export function receive(event: string): { call: Call; refusal?: unknown } {
  let payload: Payload = {};
  let refusal;
  try {
    payload = readPayload();
  } catch (error) {
    refusal = error;
  }
  const session = payload.session_id ?? "";
  // A shell inside Claude Code inherits the client's variables, so they count only for the session that they name.
  const client = (name: string): string | undefined =>
    session && Deno.env.get("CLAUDE_CODE_SESSION_ID") === session ? Deno.env.get(name) : undefined;
  const flag = client("CLAUDE_CODE_SESSION_ATTENDED");
  const entry = client("CLAUDE_CODE_ENTRYPOINT") ?? "";
  const attended = flag === "1" ||
    !entry.startsWith("sdk") && (flag !== "0" || /desktop|vscode|jetbrains|ide\b/.test(entry));
  let project!: Project;
  let transcript: string | undefined;
  const run = begin(({ user }) => {
    project = projectOf(absolute(client("CLAUDE_PROJECT_DIR") || payload.cwd || ".", user), user);
    const named = event === "stop" && payload.transcript_path && absolute(payload.transcript_path, user);
    // Only a regular file is granted: a folder would open up all that is in it, and a pipe could hang.
    if (named && isFile(named)) transcript = named;
    return { read: transcript ? [transcript] : [] };
  });
  return { call: { ...run, payload, session, attended, project, transcript, errors: [] }, refusal };
}

export function report(call: Call, where: string, error: unknown): void {
  const text = explain(error);
  call.errors.push(text);
  trace(call, `${where}: ${text}`);
  // Terms that meet a busy log are kept for the next run, so the user need not know.
  if (error instanceof Busy && where === "terms") return;
  const notice = error instanceof Fault ? text : `${where} failed: ${text}`;
  // The same fault may surface in several hooks, with more said after its first sentence.
  call.notices.push({ id: text.split(". ")[0], text: `${notice} "footnote doctor" says more.` });
}

/** Runs one lane's part of a hook, if that lane is on. A fault in it never silences another lane. */
export async function inLane<T>(call: Call, lane: Lane, part: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return call.config[lane] === "on" ? await part() : undefined;
  } catch (error) {
    report(call, lane, error);
  }
}
