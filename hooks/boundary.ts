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
  /** Whether the client shows its messages to the user. What a background hook prints goes to the model instead. */
  isSeen?: "always" | "unless in the background";
  handle(call: Call): Promise<Answer[]>;
}

export type Main = (args: string[], input?: string) => Promise<number>;

async function answersTo(hook: Hook, call: Call): Promise<Answer[]> {
  try {
    return await hook.handle(call);
  } catch (error) {
    report(call, hook.event, error);
    return [];
  }
}

/** The lines to show now: those held since the last hook that the user saw, then this hook's own. */
function linesToShow(hook: Hook, call: Call, messages: string[]): string[] {
  const held = takeHeldNotices(call, hook.event === "session-start" ? undefined : call.session);
  return [...untold(call, held), ...messages, ...untold(call, call.notices)];
}

function holdForLater(call: Call, messages: string[]): void {
  const answers = messages.map((text) => ({ id: `${call.session} ${call.now.getTime()} ${text}`, text }));
  holdNotices(call, answers, call.session);
  holdNotices(call, call.notices);
}

function print(hook: Hook, answers: Answer[], lines: string[]): void {
  const message = printable(lines.map((line) => `footnote: ${line}`).join("\n"));
  const context = printable(answers.map(({ context }) => context).filter(Boolean).join("\n\n"));
  debug(`${hook.event} gives Claude ${context.length} characters, and the user ${message.length}`);
  if (!message && !context) return;
  const hookSpecificOutput = context ? { hookEventName: hook.name, additionalContext: context } : undefined;
  emit(JSON.stringify({ systemMessage: message || undefined, hookSpecificOutput }) + "\n");
}

async function respond(hook: Hook, args: string[], input?: string): Promise<void> {
  const { payload, refusal } = readPayload(input);
  const call = beginCall(hook.event, payload, args);
  if (refusal) report(call, hook.event, refusal);
  const answers = refusal ? [] : await answersTo(hook, call);
  noteHookRun(call, hook.event, call.errors);
  for (const error of call.errors) warn(error);
  if (refusal) return;
  const messages = answers.flatMap(({ message }) => message || []);
  const isSeen = hook.isSeen === "always" || hook.isSeen && !args.includes("--background");
  if (isSeen && call.attended) return print(hook, answers, linesToShow(hook, call, messages));
  print(hook, answers, []);
  holdForLater(call, call.attended ? messages : []);
}

export function hook(definition: Hook): Main {
  return async (args, input) => {
    try {
      await respond(definition, args, input);
    } catch (error) {
      warn(explain(error));
      debugTrace(error);
    }
    return 0;
  };
}
