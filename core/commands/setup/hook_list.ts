// The hooks that footnote needs. `install` and the plugin are both made from this list.
import { pathPatterns } from "./path_patterns.ts";

export interface Handler {
  type: "command";
  command: string;
  args?: string[];
  /** A permission rule. The client starts the program only for a tool call that matches it. */
  if?: string;
  timeout?: number;
  async?: true;
}

export interface Registration {
  /** The client's name for the event. */
  event: string;
  matcher?: string;
  handler: Handler;
}

export interface Group {
  matcher?: string;
  hooks: Handler[];
}

export interface Hook {
  event: string;
  /** The value of `--event`. */
  flag: string;
  timeout: number;
  /** Claude does not wait for it. */
  async?: true;
  args?: string[];
  /** It gives the lessons whose paths the tool hook does not watch, so it is told which those are. */
  needsWatched?: true;
  /** Terms need only these. */
  isEssential?: true;
}

export const TOOL_HOOK: Hook = { event: "PostToolUse", flag: "post-tool-use", timeout: 10 };

export const HOOKS: Hook[] = [
  // A client that drops `args` sees one command twice here and runs the last, which must be the one that it waits for.
  { event: "SessionStart", flag: "refresh", timeout: 120, async: true },
  { event: "SessionStart", flag: "session-start", timeout: 10, needsWatched: true, isEssential: true },
  { event: "UserPromptSubmit", flag: "prompt", timeout: 15, needsWatched: true },
  TOOL_HOOK,
  { event: "Stop", flag: "stop", timeout: 10, async: true, args: ["--background"], isEssential: true },
  { event: "SessionEnd", flag: "session-end", timeout: 5, async: true, args: ["--background"] },
];

const FILE_TOOLS = ["Read", "Edit", "Write", "NotebookEdit"];

/** `watched` holds the globs for which the tool hook runs. With none given, it runs for every file. */
export function registrationsOf(hook: Hook, program: string, watched?: string[]): Registration[] {
  const { event, flag, timeout, async } = hook;
  const args = [`--event=${flag}`, ...hook.args ?? []];
  if (hook.needsWatched && watched) args.push(`--watched=${JSON.stringify(watched)}`);
  const handler: Handler = { type: "command", command: program, args, timeout, async };
  if (hook !== TOOL_HOOK) return [{ event, handler }];
  const matcher = FILE_TOOLS.join("|");
  if (!watched) return [{ event, matcher, handler }];
  const rules = pathPatterns(watched).flatMap((pattern) => FILE_TOOLS.map((tool) => `${tool}(${pattern})`));
  return rules.map((rule) => ({ event, matcher, handler: { ...handler, if: rule } }));
}

/** The value of `hooks` in a settings file. Hooks with the same matcher share a group. */
export function hooksObject(wanted: Registration[]): Record<string, Group[]> {
  const hooks: Record<string, Group[]> = {};
  for (const { event, matcher, handler } of wanted) {
    hooks[event] ??= [];
    const shared = matcher && hooks[event].find((group) => group.matcher === matcher);
    if (shared) shared.hooks.push(handler);
    else hooks[event].push({ matcher, hooks: [handler] });
  }
  return hooks;
}
