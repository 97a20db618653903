// Arguments to one lazy import, and an exit code. Each import here is bundled on its own, so a hook loads only itself.
type Entry = () => Promise<{ main(args: string[]): Promise<number> }>;

const HOOKS: Record<string, Entry> = {
  sessionstart: () => import("./hooks/session_start.ts"),
  prompt: () => import("./hooks/prompt.ts"),
  posttooluse: () => import("./hooks/post_tool_use.ts"),
  stop: () => import("./hooks/stop.ts"),
  sessionend: () => import("./hooks/session_end.ts"),
  refresh: () => import("./hooks/refresh.ts"),
};

function route(args: string[]): [Entry, string[]] {
  const at = args.findIndex((arg) => arg === "--" || arg === "--event" || arg.startsWith("--event="));
  if (at < 0 || args[at] === "--") return [() => import("./core/commands/main.ts"), args];
  const [given = "", rest] = args[at] === "--event"
    ? [args[at + 1], args.toSpliced(at, 2)]
    : [args[at].slice(8), args.toSpliced(at, 1)];
  // Claude Code's own names work too.
  const event = given.toLowerCase().replaceAll("-", "").replaceAll("_", "").replace("userpromptsubmit", "prompt");
  if (!Object.hasOwn(HOOKS, event)) {
    throw new Error(
      `The events are session-start, prompt, post-tool-use, stop, session-end and refresh; not "${given}".`,
    );
  }
  if (event === "stop" && (rest.length || Deno.stdin.isTerminal())) return [() => import("./hooks/by_hand.ts"), rest];
  if (rest.length) throw new Error(`--event=${given} takes no other arguments.`);
  return [HOOKS[event], rest];
}

// Libraries probe for Node's `process`, and the first touch loads Deno's Node layer: 20 ms. None of them needs it.
Reflect.deleteProperty(globalThis, "process");
// Only messages are ever shown, and a missing file is an exception here, so tracing each one is time lost.
Error.stackTraceLimit = 0;

try {
  const [load, args] = route(Deno.args);
  Deno.exit(await (await load()).main(args));
} catch (error) {
  (await import("./core/output.ts")).warn((error as Error).message);
  // Never 2, which would block Claude.
  Deno.exit(1);
}
