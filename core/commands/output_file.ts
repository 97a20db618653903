import { Fault } from "../errors.ts";
import { emit, say } from "../output.ts";
import { findPaths, type Run } from "../run.ts";
import { absolute, dirname, within } from "../store/paths.ts";
import { stat } from "../store/read.ts";
import { fileGrants } from "../store/sandbox.ts";
import { replaceFile, targetOf } from "../store/write.ts";
import { start } from "./start.ts";

export const OUTPUT_OPTION = { about: "Write to this file", short: "o", value: "file" };

/** Starts a command that may write one file of the user's choosing. That file is never one of footnote's own. */
export function startWithOutput(name: string | undefined): { run: Run; path?: string } {
  if (name === undefined) return { run: start() };
  const paths = findPaths();
  const path = absolute(name, paths.user);
  const own = [paths.log, paths.history, paths.schedule, paths.lessons, paths.wiki, paths.backups].map(targetOf);
  if (own.some((kept) => within(targetOf(path), kept))) throw new Fault(`${path} holds your data. Name another file.`);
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
