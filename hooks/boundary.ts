// The boundary with Claude Code: one JSON object out or none, nothing thrown, and exit code 0.
import { debug, debugTrace } from "../core/debug.ts";
import { explain } from "../core/errors.ts";
import { emit, warn } from "../core/output.ts";
import type { Answer } from "../core/session.ts";
import { noteHookRun } from "../core/store/hook_runs.ts";
import { holdNotices, takeHeldNotices, untold } from "../core/store/notices.ts";
import { printable } from "../core/text/plain.ts";
import { beginCall, type Call, report } from "./call.ts";
import { readPayload } from "./payload.ts";

interface Hook {
  event: string;
  /** The client's name for the event, if it can give Claude context. */
  name?: string;
  /** Whether the client shows this event's messages to the user. */
  isSeen?: true;
  handle(call: Call): Promise<Answer[]>;
}

async function answersTo(hook: Hook, call: Call): Promise<Answer[]> {
  try {
    return await hook.handle(call);
  } catch (error) {
    report(call, hook.event, error);
    return [];
  }
}

function print(hook: Hook, answers: Answer[], notices: string[]): void {
  const lines = [...answers.map(({ message }) => message), ...notices].filter(Boolean);
  const message = printable(lines.map((line) => `footnote: ${line}`).join("\n"));
  const context = printable(answers.map(({ context }) => context).filter(Boolean).join("\n\n"));
  debug(`${hook.event} gives Claude ${context.length} characters, and the user ${message.length}`);
  if (!message && !context) return;
  const hookSpecificOutput = context ? { hookEventName: hook.name, additionalContext: context } : undefined;
  emit(JSON.stringify({ systemMessage: message || undefined, hookSpecificOutput }) + "\n");
}

async function respond(hook: Hook): Promise<void> {
  const { payload, refusal } = readPayload();
  const call = beginCall(hook.event, payload);
  if (refusal) report(call, hook.event, refusal);
  const answers = refusal ? [] : await answersTo(hook, call);
  noteHookRun(call, hook.event, call.errors);
  for (const error of call.errors) warn(error);
  if (refusal) return;
  if (!call.attended || !hook.isSeen) {
    print(hook, answers, []);
    return holdNotices(call, call.notices);
  }
  const held = hook.event === "session-start" ? takeHeldNotices(call) : [];
  print(hook, answers, untold(call, [...held, ...call.notices]));
}

export function hook(definition: Hook): () => Promise<number> {
  return async () => {
    try {
      await respond(definition);
    } catch (error) {
      warn(explain(error));
      debugTrace(error);
    }
    return 0;
  };
}
