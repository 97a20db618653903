// Arguments to one lazy import, and an exit code.
import { printable } from "./core/text/plain.ts";

type Entry = () => Promise<{ main(args: string[], input?: string): Promise<number> }>;

const COMMANDS: Entry = () => import("./core/commands/main.ts");
const BY_HAND: Entry = () => import("./hooks/by_hand.ts");
const HOOKS: Record<string, Entry> = {
  sessionstart: () => import("./hooks/session_start.ts"),
  prompt: () => import("./hooks/prompt.ts"),
  posttooluse: () => import("./hooks/post_tool_use.ts"),
  stop: () => import("./hooks/stop.ts"),
  sessionend: () => import("./hooks/session_end.ts"),
  refresh: () => import("./hooks/refresh.ts"),
};

/** What a registration may tell a hook. Any other argument to Stop makes it a run by hand. */
const HOOK_ARGUMENT = /^--background$|^--watched=/;

/** Claude Code's own names for the events work too. */
function hookFor(event: string): Entry | undefined {
  const name = event.toLowerCase().replace(/[-_]/g, "").replace("userpromptsubmit", "prompt");
  return Object.hasOwn(HOOKS, name) ? HOOKS[name] : undefined;
}

async function enter(load: Entry, args: string[], input?: string): Promise<number> {
  const { main } = await load();
  return await main(args, input);
}

function runHook(event: string, args: string[]): Promise<number> {
  const hook = hookFor(event);
  if (!hook) {
    throw new Error(
      `The events are session-start, prompt, post-tool-use, stop, session-end and refresh; not "${event}".`,
    );
  }
  const isHookCall = args.every((arg) => HOOK_ARGUMENT.test(arg));
  if (hook === HOOKS.stop && (!isHookCall || Deno.stdin.isTerminal())) return enter(BY_HAND, args);
  if (!isHookCall) throw new Error(`--event=${event} takes no other arguments.`);
  return enter(hook, args);
}

async function runBare(): Promise<number> {
  const { findPayload } = await import("./hooks/unnamed.ts");
  const found = await findPayload();
  if (!found) return await enter(COMMANDS, []);
  const hook = hookFor(found.event);
  // With the arguments gone, these are the cautious guesses.
  return hook ? await enter(hook, ["--background", "--watched=[]"], found.input) : 0;
}

function run(args: string[]): Promise<number> {
  if (!args.length && !Deno.stdin.isTerminal()) return runBare();
  const at = args.findIndex((arg) => arg === "--" || arg === "--event" || arg.startsWith("--event="));
  if (at < 0 || args[at] === "--") return enter(COMMANDS, args);
  if (args[at] === "--event") return runHook(args[at + 1] ?? "", args.toSpliced(at, 2));
  return runHook(args[at].slice("--event=".length), args.toSpliced(at, 1));
}

// Libraries probe for Node's `process`, and the first touch loads Deno's Node layer: 20 ms. None of them needs it.
Reflect.deleteProperty(globalThis, "process");
// A missing file is an exception here, so tracing each one would be time lost.
const isDebugging = Deno.env.get("FOOTNOTE_DEBUG") === "1";
Error.stackTraceLimit = isDebugging ? 50 : 0;

try {
  Deno.exit(await run(Deno.args));
} catch (error) {
  const { message, stack = message } = error as Error;
  Deno.stderr.writeSync(new TextEncoder().encode(`footnote: ${printable(isDebugging ? stack : message)}\n`));
  // Never 2, which would block Claude.
  Deno.exit(1);
}
