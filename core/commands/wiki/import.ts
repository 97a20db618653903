import { Fault } from "../../errors.ts";
import { say, sayJson, warn } from "../../output.ts";
import { findPaths } from "../../run.ts";
import { absolute, within } from "../../store/paths.ts";
import { stat } from "../../store/read.ts";
import { count } from "../../text/plain.ts";
import { importVault } from "../../wiki/import.ts";
import { type Command, command, JSON_OPTION } from "../command.ts";
import { start } from "../start.ts";

function showProgress(done: number, all: number): void {
  if (done % 1000 === 0 || done === all) warn(`read ${done} of ${all} files${done === all ? "; indexing" : ""}`);
}

export const importFolder: Command = command({
  about: "Copy in a Hypomnema or Obsidian vault",
  words: "<dir>",
  options: { json: JSON_OPTION },
  async run([name], { json }): Promise<void> {
    const { user, wiki } = findPaths();
    const vault = absolute(name, user);
    if (!stat(vault)?.isDirectory) throw new Fault(`There is no folder ${vault}.`);
    if (within(vault, wiki) || within(wiki, vault)) {
      throw new Fault(`${vault} overlaps the wiki itself. Name the vault's own folder.`);
    }
    const result = await importVault(start({ read: [vault] }), vault, showProgress);
    if (json) return sayJson(result);
    const { copied, unchanged, skipped } = result;
    say(`Copied ${count(copied, "file")} into ${wiki}.${unchanged ? ` ${unchanged} were there already.` : ""}`);
    if (skipped.length) say(`Skipped ${skipped.length}:`);
    for (const { path, reason } of skipped) say(`  ${path}: ${reason}`);
  },
});
