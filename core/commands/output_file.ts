import { Fault } from "../errors.ts";
import { emit, say } from "../output.ts";
import { findPaths, type Run } from "../run.ts";
import { absolute, basename, dirname, join, type Paths, within } from "../store/paths.ts";
import { ifPresent, stat } from "../store/read.ts";
import { dataGrants, fileGrants } from "../store/sandbox.ts";
import { replaceFile, targetOf } from "../store/write.ts";
import { start } from "./start.ts";

export const OUTPUT_OPTION = { about: "Write to this file", short: "o", value: "file" };

/** The path with every symlink in it followed, as far as it exists. */
function realPath(path: string): string {
  const real = ifPresent(() => Deno.realPathSync(path));
  if (real || dirname(path) === path) return absolute(real ?? path, "");
  return join(realPath(dirname(path)), basename(path));
}

/** Case is ignored, since many disks ignore it. */
function isOwnFile(paths: Paths, path: string): boolean {
  const key = (file: string): string => realPath(targetOf(file)).toLowerCase();
  const inClient = ["settings.json", "skills", "footnote-sync"].map((name) => `${paths.claude}/${name}`);
  const installed = ["bin", "lib", "state"].map((name) => `${paths.user}/.local/${name}/footnote`);
  const program = Deno.env.get("FOOTNOTE_LAUNCHER") ?? Deno.execPath();
  const own = [...dataGrants(paths), paths.wiki, paths.lessons, ...inClient, ...installed, program];
  const wanted = key(path);
  return own.some((kept) => within(wanted, key(kept)));
}

/** Starts a command that may write one file of the user's choosing. That file is never one of footnote's own. */
export function startWithOutput(name: string | undefined): { run: Run; path?: string } {
  if (name === undefined) return { run: start() };
  const paths = findPaths();
  const path = absolute(name, paths.user);
  if (isOwnFile(paths, path)) {
    throw new Fault(`${path} holds your data, or is footnote's own. Name another file.`);
  }
  if (stat(path)?.isDirectory) throw new Fault(`${path} is a folder. Name a file.`);
  if (!stat(dirname(path))) throw new Fault(`There is no folder ${dirname(path)}.`);
  return { run: start({ write: fileGrants(path) }), path };
}

/** Writes `text` to the chosen file and says `what` it holds, or prints it if no file was chosen. */
export function deliver(path: string | undefined, text: string, what: string): void {
  if (!path) return emit(text);
  replaceFile(path, text);
  say(`Wrote ${what} to ${path}`);
}
