// Which program this is, and which hooks in a settings file are footnote's.
import { absolute, basename } from "../../store/paths.ts";
import { type Handler, HOOKS, SYNC_MARK } from "./hook_list.ts";

export function runningProgram(): string {
  const launcher = Deno.env.get("FOOTNOTE_LAUNCHER");
  return absolute(launcher && /^deno/.test(basename(Deno.execPath())) ? launcher : Deno.execPath(), "");
}

export interface FootnoteCall {
  program: string;
  /** The value of --event, as in the list of hooks. */
  flag: string;
  /** It is the bare call, with no variables or other words of the user's own around it. */
  isPlain: boolean;
}

export function footnoteCall({ command, args }: Handler, program: string): FootnoteCall | undefined {
  const words = Array.isArray(args)
    ? [command, ...args].map(String)
    : command.match(/(?:"[^"]*"|'[^']*'|\\.|[^\s"'])+/g) ?? [];
  const at = words.findIndex((word) => word.startsWith("--event"));
  if (at < 1) return undefined;
  const called = Array.isArray(args) ? words[at - 1] : words[at - 1].replace(/\\(')|["']/g, "$1");
  const event = words[at].slice("--event=".length) || words[at + 1] || "";
  if (called !== program && !/^footnote(?:-(?:x86_64|aarch64|v?\d)[\w.-]*)?(?:\.exe)?$/i.test(basename(called))) {
    return undefined;
  }
  const bare = (name: string): string => name.toLowerCase().replace(/[-_]/g, "");
  const hook = HOOKS.find(({ flag, event: name }) => bare(flag) === bare(event) || bare(name) === bare(event));
  return {
    program: called,
    flag: hook?.flag ?? event,
    isPlain: at === 1 && words.length === (words[at] === "--event" ? 3 : 2),
  };
}

export function isSync({ command }: Handler): boolean {
  return command.endsWith(SYNC_MARK);
}

export function isNodeFootnote({ command, args }: Handler): boolean {
  return /footnote-(?:activate|harvest|mode-tracker)\.js/.test(`${command} ${args}`);
}
