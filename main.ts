// Arguments to one lazy import, and an exit code. Each import here is bundled on its own, so a hook loads only itself.
type Entry = () => Promise<{ main(args: string[]): Promise<number> }>;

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

/** Claude Code's own names for the events work too. */
function hookFor(event: string): Entry {
  const name = event.toLowerCase().replace(/[-_]/g, "").replace("userpromptsubmit", "prompt");
  if (Object.hasOwn(HOOKS, name)) return HOOKS[name];
  throw new Error(
    `The events are session-start, prompt, post-tool-use, stop, session-end and refresh; not "${event}".`,
  );
}

function route(args: string[]): [Entry, string[]] {
  const at = args.findIndex((arg) => arg === "--" || arg === "--event" || arg.startsWith("--event="));
  if (at < 0 || args[at] === "--") return [COMMANDS, args];
  const isTwoWords = args[at] === "--event";
  const event = isTwoWords ? args[at + 1] ?? "" : args[at].slice("--event=".length);
  const rest = args.toSpliced(at, isTwoWords ? 2 : 1);
  const hook = hookFor(event);
  if (hook === HOOKS.stop && (rest.length || Deno.stdin.isTerminal())) return [BY_HAND, rest];
  if (rest.length) throw new Error(`--event=${event} takes no other arguments.`);
  return [hook, rest];
}

// Libraries probe for Node's `process`, and the first touch loads Deno's Node layer: 20 ms. None of them needs it.
Reflect.deleteProperty(globalThis, "process");
// A missing file is an exception here, so tracing each one would be time lost.
const isDebugging = Deno.env.get("FOOTNOTE_DEBUG") === "1";
Error.stackTraceLimit = isDebugging ? 50 : 0;

try {
  const [load, args] = route(Deno.args);
  const { main } = await load();
  Deno.exit(await main(args));
} catch (error) {
  const { warn } = await import("./core/output.ts");
  const { message, stack = message } = error as Error;
  warn(isDebugging ? stack : message);
  // Never 2, which would block Claude.
  Deno.exit(1);
}
