import { Fault } from "../../errors.ts";
import { say, sayJson, warn } from "../../output.ts";
import { findPaths } from "../../run.ts";
import { absolute, basename, within } from "../../store/paths.ts";
import { isFile, stat } from "../../store/read.ts";
import { count } from "../../text/plain.ts";
import { chosenBefore, type Imported, importVault } from "../../wiki/import.ts";
import { partNamed } from "../../wiki/rules/choice.ts";
import { marksAround, openVault } from "../../wiki/vault.ts";
import { type Command, command, JSON_OPTION } from "../command.ts";
import { start } from "../start.ts";
import { chooseFolders } from "./choose_folders.ts";

const PROGRESS_STEP = 500;
const NAMED_PER_REASON = 20;

function progress(done: number, all: number): void {
  if (all >= PROGRESS_STEP && (done % PROGRESS_STEP === 0 || done === all)) warn(`read ${done} of ${all} files`);
}

/** Its real path, since what lies above a folder says what is private in it. */
function folderNamed(name: string): string {
  const { user, wiki } = findPaths();
  const named = absolute(name, user);
  if (isFile(named)) throw new Fault(`${named} is a file. Name its folder, and add --only ${basename(named)}.`);
  if (!stat(named)?.isDirectory) throw new Fault(`There is no folder ${named}.`);
  const top = absolute(Deno.realPathSync(named), user);
  if ([named, top].some((folder) => within(folder, wiki) || within(wiki, folder))) {
    throw new Fault(`${named} overlaps the wiki itself. Name the vault's own folder.`);
  }
  return top;
}

function tell({ copied, updated, unchanged, taken, skipped }: Imported, wiki: string, dryRun: boolean): void {
  for (const { path, action } of taken) {
    if (dryRun || action === "updated") say(`${action === "updated" ? "Changed" : "New"}: ${path}`);
  }
  const sentences = [`${dryRun ? "Would copy" : "Copied"} ${count(copied, "file")} into ${wiki}.`];
  if (updated) sentences.push(`${dryRun ? "Would update" : "Updated"} ${updated}.`);
  if (unchanged) sentences.push(`${unchanged} ${unchanged === 1 ? "was" : "were"} there already.`);
  say(sentences.join(" "));
  if (skipped.length) say(`${dryRun ? "Would skip" : "Skipped"} ${skipped.length}:`);
  for (const [reason, alike] of Map.groupBy(skipped, ({ reason }) => reason)) {
    const named = dryRun ? alike : alike.slice(0, NAMED_PER_REASON);
    for (const { path } of named) say(`  ${path}: ${reason}`);
    if (named.length < alike.length) say(`  and ${alike.length - named.length} more like it (--dry-run lists all)`);
  }
}

export const importFolder: Command = command({
  about: "Copy in a folder of notes or a vault, or what has changed in it since",
  words: "<dir> [folder...]",
  options: {
    only: { about: 'Take just these folders of it; "." is the files at its top', value: "folder...", many: true },
    all: { about: "Take all of an Obsidian vault" },
    "dry-run": { about: "Say what would be taken, and change nothing" },
    restore: { about: "Also take what was removed or renamed here" },
    json: JSON_OPTION,
  },
  examples: ["footnote wiki import ~/til", 'footnote wiki import ~/vault --only Dev "Work/How to"'],
  async run([name, ...more], { only, all, "dry-run": dryRun = false, restore, json }): Promise<void> {
    if (only && all) throw new Fault("Give --only or --all, not both.");
    if (more.length && !only) throw new Fault(`Name one folder to import. For parts of it, add --only ${more[0]}.`);
    const top = folderNamed(name);
    const marks = marksAround(top);
    const run = start({ read: [top, ...marks] });
    const vault = await openVault(run, top, marks);

    const paths = [...vault.files, ...vault.skipped.map(({ path }) => path)];
    let parts = only && [...only, ...more].map((typed) => partNamed(paths, typed));
    if (vault.needsChoice && !only && !all) parts = chooseFolders(vault, chosenBefore(run, vault));
    if (parts?.length === 0) return say("Nothing was taken.");

    const result = await importVault(run, vault, { only: parts, dryRun, restore, progress });
    if (json) sayJson(result);
    else tell(result, run.paths.wiki, dryRun);
  },
});
