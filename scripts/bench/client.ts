// A stand-in for Claude Code's hook runner. It honours `matcher`, `if`, `async` and both forms of a command.
import type { Group, Handler } from "../../core/commands/setup/hook_list.ts";
import { literal } from "../../core/text/plain.ts";
import { type Launch, launch } from "./process.ts";

export interface Host extends Omit<Launch, "command" | "input"> {
  hooks: Record<string, Group[]>;
  /** The hooks that were started and not waited for. */
  background: Promise<unknown>[];
}

export interface Payload {
  hook_event_name: string;
  tool_name?: string;
  tool_input?: { file_path?: string; command?: string };
  [field: string]: unknown;
}

/** As every version of the client matches a rule's pattern: on the whole path, with `*` for any text. */
export function matchesPattern(pattern: string, path: string): boolean {
  return new RegExp(`^${pattern.split(/\*+/).map(literal).join(".*")}$`, "s").test(path);
}

function meetsRule({ if: rule }: Handler, { tool_name, tool_input }: Payload): boolean {
  if (!rule) return true;
  const [, tool, pattern] = /^(\w+)\((.*)\)$/.exec(rule)!;
  return tool === tool_name && matchesPattern(pattern, tool_input?.file_path ?? "");
}

function handlersFor({ hooks }: Host, payload: Payload): Handler[] {
  const groups = hooks[payload.hook_event_name] ?? [];
  const matching = groups.filter(({ matcher }) => !matcher || matcher.split("|").includes(payload.tool_name ?? ""));
  return matching.flatMap((group) => group.hooks).filter((handler) => meetsRule(handler, payload));
}

/** Starts an event's hooks side by side. Returns how long Claude waits for them, and what those printed. */
export async function fire(host: Host, payload: Payload): Promise<{ ms: number; outs: string[] }> {
  const started = performance.now();
  const waited = [];
  for (const { command, args, async } of handlersFor(host, payload)) {
    const words = args ? [command, ...args] : ["/bin/sh", "-c", command];
    const running = launch({ ...host, command: words, input: JSON.stringify(payload) });
    if (async) host.background.push(running);
    else waited.push(running);
  }
  const outs = (await Promise.all(waited)).map(({ out }) => out);
  return { ms: performance.now() - started, outs };
}
