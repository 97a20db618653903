// Which program this is, and which hooks in a settings file are footnote's.
import { absolute, basename } from "../../store/paths.ts";
import { type Handler, type Hook, HOOKS } from "./hook_list.ts";

/** The program's name, also as a download has it: with a version or a target. */
const PROGRAM_NAME = /^footnote(?:-(?:x86_64|aarch64|v?\d)[\w.-]*)?(?:\.exe)?$/i;
/** One word of a shell line, with its quotes. */
const SHELL_WORD = /(?:"[^"]*"|'[^']*'|\\.|[^\s"'])+/g;
/** The Node footnote's three scripts. */
const NODE_SCRIPT = /footnote-(?:activate|harvest|mode-tracker)\.js/;

export function runningProgram(): string {
  const launcher = Deno.env.get("FOOTNOTE_LAUNCHER");
  const isLaunched = launcher && basename(Deno.execPath()).startsWith("deno");
  return absolute(isLaunched ? launcher : Deno.execPath(), "");
}

/** Drops a shell word's quotes, and keeps an apostrophe that is escaped. */
export function unquoted(word: string): string {
  return word.replace(/\\(')|["']/g, "$1");
}

function wordsOf({ command, args }: Handler): string[] {
  if (Array.isArray(args)) return [command, ...args].map(String);
  return (command.match(SHELL_WORD) ?? []).map(unquoted);
}

function hookNamed(name: string): Hook | undefined {
  const bare = (text: string): string => text.toLowerCase().replace(/[-_]/g, "");
  return HOOKS.find(({ flag, event }) => [bare(flag), bare(event)].includes(bare(name)));
}

export interface FootnoteCall {
  program: string;
  /** The hook that its `--event` names. */
  hook?: Hook;
  /** It is the bare call, with no variables or other words of the user's own around it. */
  isPlain: boolean;
}

/** `self` counts as footnote whatever its name. */
export function footnoteCall(handler: Handler, self: string): FootnoteCall | undefined {
  const words = wordsOf(handler).flatMap((word) => word.startsWith("--event=") ? word.split("=") : word);
  const at = words.indexOf("--event");
  if (at < 1) return undefined;
  const program = words[at - 1];
  if (program !== self && !PROGRAM_NAME.test(basename(program))) return undefined;
  return { program, hook: hookNamed(words[at + 1] ?? ""), isPlain: at === 1 && words.length === 3 };
}

export function isNodeFootnote({ command, args }: Handler): boolean {
  return NODE_SCRIPT.test(`${command} ${args}`);
}
