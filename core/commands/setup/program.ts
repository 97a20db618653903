// Which program this is, and which hooks in a settings file are footnote's.
import { isAbsolute } from "pathe";
import { absolute, basename, dirname } from "../../store/paths.ts";
import { ifPresent, isFile } from "../../store/read.ts";
import { type Handler, type Hook, HOOKS } from "./hook_list.ts";

/** The program's name, also as a download has it: with a version or a target. */
const PROGRAM_NAME = /^footnote(?:-(?:x86_64|aarch64|v?\d)[\w.-]*)?(?:\.exe)?$/i;
/** One word of a shell line, with its quotes. */
const SHELL_WORD = /(?:"[^"]*"|'[^']*'|\\.|[^\s"'])+/g;
/** What `install` puts after the event. */
const INSTALL_ARGUMENT = /^--background$|^--watched=/;
/** The Node footnote's three scripts. */
const NODE_SCRIPT = /footnote-(?:activate|harvest|mode-tracker)\.js/;
/** Asked for as the module loads: an older runtime refuses once the sandbox has narrowed. */
const EXECUTABLE = Deno.execPath();

export const SETUP = "npx -y deno@2.9.6 task setup";

function launcherPath(): string | undefined {
  return basename(EXECUTABLE).startsWith("deno") ? Deno.env.get("FOOTNOTE_LAUNCHER") : undefined;
}

export function runningProgram(): string {
  return absolute(launcherPath() || EXECUTABLE, "");
}

/** Whether this is a launcher that runs on a Deno outside its runtime folder, such as one in npm's cache. */
export function isBorrowingDeno(user: string): boolean {
  return !!launcherPath() && dirname(EXECUTABLE) !== ifPresent(() => Deno.realPathSync(runtimeFolder(user)));
}

/** Where `deno task setup` keeps a launcher's code and its Deno. Not in `share`, where people put their data. */
export function runtimeFolder(user: string): string {
  return `${user}/.local/lib/footnote`;
}

/** The files of this name in the folders on PATH. */
export function onPath(name: string): string[] {
  const isWindows = Deno.build.os === "windows";
  const folders = (Deno.env.get("PATH") ?? "").split(isWindows ? ";" : ":").filter(isAbsolute);
  return folders.map((folder) => absolute(`${folder}/${name}${isWindows ? ".exe" : ""}`, "")).filter(isFile);
}

/**
 * The path to register. A package manager links to a versioned folder and deletes that at the next upgrade, so a link
 * to this program outlasts its own path.
 */
export async function lastingProgram(): Promise<string> {
  // Deno has followed the links in a binary's own path. Only Node's module tells how it was called.
  const { argv0 } = (await import("node:process")).default;
  const self = runningProgram();
  const realOf = (path: string): string => absolute(Deno.realPathSync(path), "");
  const names = [self, absolute(argv0, ""), ...onPath("footnote")].filter(isFile);
  return names.find((path) => realOf(path) !== path && realOf(path) === realOf(self)) ?? self;
}

/** Drops a shell word's quotes, and keeps an apostrophe that is escaped. */
export function unquoted(word: string): string {
  return word.replace(/\\(')|["']/g, "$1");
}

function wordsOf({ command, args }: Handler): string[] {
  if (Array.isArray(args)) return [command, ...args].map(String);
  return (command.match(SHELL_WORD) ?? []).map(unquoted);
}

/** The client's own names for the events work too. */
function hookNamed(name: string): Hook | undefined {
  const bare = (text: string): string => text.toLowerCase().replace(/[-_]/g, "");
  return HOOKS.find(({ flag }) => bare(flag) === bare(name)) ?? HOOKS.find(({ event }) => bare(event) === bare(name));
}

export interface FootnoteCall {
  program: string;
  /** The hook that its `--event` names. */
  hook?: Hook;
  /** The words after the event. */
  extras: string[];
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
  const [event = "", ...extras] = words.slice(at + 1);
  const isPlain = at === 1 && extras.every((word) => INSTALL_ARGUMENT.test(word));
  return { program, hook: hookNamed(event), extras, isPlain };
}

export function isNodeFootnote({ command, args }: Handler): boolean {
  return NODE_SCRIPT.test(`${command} ${args}`);
}
