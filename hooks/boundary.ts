// The boundary with Claude Code: one JSON object out or none, nothing thrown, and exit code 0.
import { explain } from "../core/errors.ts";
import { emit, warn } from "../core/output.ts";
import { noteHookRun } from "../core/store/hook_runs.ts";
import { noticesToShow } from "../core/store/notices.ts";
import { printable } from "../core/text/plain.ts";
import { type Answer, type Call, receive, report } from "./call.ts";

interface Hook {
  event: string;
  /** The client's name for the event, if it can give Claude context. */
  name?: string;
  /** Whether the client shows this event's messages to the user. */
  isSeen?: true;
  handle(call: Call): Promise<Answer>;
}

async function answer({ event, name, isSeen, handle }: Hook): Promise<void> {
  const { call, refusal } = receive(event);
  let result: Answer = {};
  try {
    if (refusal) throw refusal;
    result = await handle(call);
  } catch (error) {
    report(call, event, error);
  }
  noteHookRun(call, event, call.errors);
  call.errors.forEach(warn);
  const hasNews = call.notices.length > 0 || event === "session-start";
  const notices = hasNews && !refusal ? noticesToShow(call, call.attended && !!isSeen) : [];
  const message = [result.message, ...notices].filter(Boolean).map((text) => `footnote: ${text}`).join("\n");
  const context = result.context?.filter(Boolean).join("\n\n");
  if (!message && !context) return;
  const hookSpecificOutput = context ? { hookEventName: name, additionalContext: printable(context) } : undefined;
  emit(JSON.stringify({ systemMessage: printable(message) || undefined, hookSpecificOutput }) + "\n");
}

export function hook(definition: Hook): () => Promise<number> {
  return () => answer(definition).catch((error) => warn(explain(error))).then(() => 0);
}
