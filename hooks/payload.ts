// What Claude Code sends a hook on standard input.
import { Fault } from "../core/errors.ts";
import { decode, readInput } from "../core/store/read.ts";

export const PAYLOAD_LIMIT_MB = 32;

export interface Payload {
  session_id?: string;
  transcript_path?: string;
  cwd?: string;
  prompt_id?: string;
  /** Why a session starts: startup, resume, fork, clear or compact. */
  source?: string;
  /** At a resume or a fork. */
  seconds_since_last_response?: string;
  prompt?: string;
  last_assistant_message?: string;
  tool_name?: string;
  /** Set when a subagent used the tool. */
  agent_id?: string;
  /** The file that a tool touched. */
  file_path?: string;
}

function parse(text: string): Record<string, Record<string, unknown> | undefined> {
  try {
    const value = JSON.parse(text || "{}");
    if (typeof value === "object" && value && !Array.isArray(value)) return value;
  } catch { /* The parser's message would quote the prompt or reply, which must stay out of footnote.log. */ }
  throw new Fault("The hook's input is not a JSON object.");
}

/** The payload's plain fields as text or, if it cannot be read, none and the reason. */
export function readPayload(input?: string): { payload: Payload; refusal?: unknown } {
  try {
    const text = input ?? decode(readInput(PAYLOAD_LIMIT_MB), "The hook's input");
    const value = parse(text.trim());
    const fields = { ...value, file_path: value.tool_input?.file_path ?? value.tool_input?.notebook_path };
    const plain = Object.entries(fields).filter(([, field]) => ["string", "number"].includes(typeof field));
    return { payload: Object.fromEntries(plain.map(([name, field]) => [name, String(field)])) };
  } catch (refusal) {
    return { payload: {}, refusal };
  }
}
