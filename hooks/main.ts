// The boundary with Claude Code: one JSON object out or none, and nothing thrown.
import { explain } from "../core/errors.ts";
import { emit, warn } from "../core/output.ts";
import { noteHookRun } from "../core/store/hook_runs.ts";
import { noticesToShow } from "../core/store/notices.ts";
import { printable } from "../core/text/plain.ts";
import { type Answer, type Call, receive, report } from "./call.ts";

interface Hook {
  /** The client's name for the event. */
  name: string;
  load(): Promise<{ handle(call: Call): Promise<Answer> }>;
  /** Whether the client shows this event's messages. */
  isSeen?: true;
}

const HOOKS: Record<string, Hook> = {
  "session-start": { name: "SessionStart", isSeen: true, load: () => import("./session_start.ts") },
  stop: { name: "Stop", isSeen: true, load: () => import("./stop.ts") },
  prompt: { name: "UserPromptSubmit", isSeen: true, load: () => import("./prompt.ts") },
  "post-tool-use": { name: "PostToolUse", load: () => import("./post_tool_use.ts") },
  refresh: { name: "Refresh", load: () => import("./refresh.ts") },
  "session-end": { name: "SessionEnd", load: () => import("./session_end.ts") },
};

async function answer(event: string): Promise<void> {
  const hook = HOOKS[event];
  const { call, refusal } = receive(event);
  let result: Answer = {};
  try {
    if (refusal) throw refusal;
    result = await (await hook.load()).handle(call);
  } catch (error) {
    report(call, event, error);
  }
  noteHookRun(call, event, call.errors);
  call.errors.forEach(warn);
  const hasNews = call.notices.length > 0 || event === "session-start";
  const notices = hasNews && !refusal ? noticesToShow(call, call.attended && !!hook.isSeen) : [];
  const message = [result.message, ...notices].filter(Boolean).map((text) => `footnote: ${text}`).join("\n");
  const context = result.context?.filter(Boolean).join("\n\n");
  if (!message && !context) return;
  emit(
    JSON.stringify({
      systemMessage: printable(message) || undefined,
      hookSpecificOutput: context ? { hookEventName: hook.name, additionalContext: printable(context) } : undefined,
    }) + "\n",
  );
}

/** Returns the exit code: 0 for any real hook call, and never 2, which would block Claude. */
export async function main(args: string[]): Promise<number> {
  const [given = "", ...rest] = args.flatMap((arg) => arg === "--event" ? [] : arg.replace(/^--event=/, "")).sort(
    (a, b) => Number(!!eventOf(b)) - Number(!!eventOf(a)),
  );
  const event = eventOf(given);
  if (!event || rest.length && event !== "stop") {
    warn(
      event
        ? `--event=${event} takes no other arguments.`
        : `The events are ${Object.keys(HOOKS).join(", ")}; not "${given}".`,
    );
    return 1;
  }
  if (event === "stop" && (rest.length || Deno.stdin.isTerminal())) {
    return (await import("./by_hand.ts")).harvestFile(rest);
  }
  try {
    await answer(event);
  } catch (error) {
    warn(explain(error));
  }
  return 0;
}

function eventOf(name: string): string | undefined {
  const bare = (text: string): string => text.toLowerCase().replace(/[-_]/g, "");
  return Object.keys(HOOKS).find((event) => [event, HOOKS[event].name].some((own) => bare(own) === bare(name)));
}
