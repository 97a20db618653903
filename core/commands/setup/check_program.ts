// Doctor's look at the program that the hooks name. The sandbox lets footnote start none, so it judges by the file.
import { absolute, dirname, portable } from "../../store/paths.ts";
import { readHead, stat } from "../../store/read.ts";
import { broken, type Finding, note, ok } from "../finding.ts";
import { onPath, SETUP, unquoted } from "./program.ts";

/** How a script and a Linux, Windows and macOS program begin, read as Latin-1. */
const MAGIC = ["#!", "\x7fELF", "MZ", "Ïúíþ", "Êþº¾"];
const IF_IT_DOES_NOT_START = 'On macOS, clear the quarantine with "xattr -d com.apple.quarantine" and its path. ' +
  "On Alpine or another musl system it needs glibc.";

function find(program: string, user: string): string | undefined {
  const expanded = program.replace(/^\$\{?HOME\}?/, "~").replace(/^\$\{?CLAUDE_PROJECT_DIR\}?/, ".");
  return /[/\\]/.test(expanded) ? absolute(expanded, user) : onPath(expanded)[0];
}

function whatLauncherLacks(path: string, script: string): string | undefined {
  const deno = unquoted(/^deno=(.*)/m.exec(script)?.[1] ?? "");
  if (!stat(deno)) return "needs the Deno that built it, which is gone";
  const bundles = [`${dirname(Deno.realPathSync(path))}/bundle`, unquoted(/\|\| bundle=(.*)/.exec(script)?.[1] ?? "")];
  return bundles.some((bundle) => stat(`${bundle}/main.js`)) ? undefined : "needs the bundle folder beside it";
}

function whyNotStarting(path: string): string | undefined {
  const info = stat(path);
  if (!info?.isFile) return "does not exist";
  if (Deno.build.os !== "windows" && !(info.mode! & 0o111)) return "is not executable";
  const head = new TextDecoder("latin1").decode(readHead(path, 64));
  if (!MAGIC.some((magic) => head.startsWith(magic))) return "is not a program";
  return head.includes("# footnote launcher") ? whatLauncherLacks(path, Deno.readTextFileSync(path)) : undefined;
}

export function checkProgram(program: string, self: string, user: string): Finding {
  const path = find(program, user);
  if (!path) {
    const remedy = "Put the program in a folder on PATH, such as ~/.local/bin.";
    return broken(`The hooks run "${program}", which is not on PATH.`, remedy);
  }
  const shown = portable(path, user);
  const reason = whyNotStarting(path);
  if (reason) {
    const remedy = `Run "footnote install" from where the program is now, or "${SETUP}" in its source.`;
    return broken(`The hooks run ${shown}, which ${reason}.`, remedy);
  }
  if (Deno.realPathSync(path) === Deno.realPathSync(self)) return ok(`The hooks run this program, ${shown}.`);
  const remedy = `To use this one: footnote install. ${IF_IT_DOES_NOT_START}`;
  return note(`The hooks run another copy, ${shown}. Check that it starts, with --version.`, remedy);
}
