import { Fault } from "../../errors.ts";
import { say, sayJson, table } from "../../output.ts";
import type { Run } from "../../run.ts";
import { basename } from "../../store/paths.ts";
import { loadTerms, openTerms } from "../../terms/open.ts";
import { lostLines, restoreLines, sourcesOf } from "../../terms/restore.ts";
import { lockTerms, saveTerms } from "../../terms/store.ts";
import { clip, count } from "../../text/plain.ts";
import { type Command, command, JSON_OPTION } from "../command.ts";
import { start } from "../start.ts";

function listBackups(run: Run, json?: boolean): void {
  const collection = loadTerms(run);
  const sources = sourcesOf(collection);
  const lost = lostLines(collection, sources).length;
  const backups = sources.map(({ day, terms, missing, path }, i) => ({
    number: i + 1,
    day,
    terms,
    missing: missing.length,
    path,
  }));
  if (json) return sayJson({ lost, backups });
  const rows = backups.map((
    { number, day, terms, missing, path },
  ) => [`${number}`, day, `${terms}`, `${missing}`, basename(path)]);
  if (rows.length) say(...table([["#", "Taken", "Terms", "Not in your log", "File"], ...rows]), "");
  else say("There are no backups yet.", "");
  say(
    lost
      ? `${count(lost, "term")} can be brought back. Nothing in your log is dropped by it.`
      : "No term has been lost.",
  );
  if (lost) say("  footnote restore all  every lost term");
  const { number } = backups.find(({ missing }) => missing) ?? {};
  if (number) say(`  footnote restore ${`${number}`.padEnd(3)}  those in backup ${number}, even if you dropped them`);
}

async function bringBack(run: Run, which: string): Promise<string[]> {
  using _lock = await lockTerms(run);
  const collection = openTerms(run);
  const sources = sourcesOf(collection);
  const named = sources.find(({ path }, i) => which === `${i + 1}` || basename(which) === basename(path));
  if (!named && which !== "all") throw new Fault(`There is no backup "${which}". "footnote restore" lists them.`);
  const terms = restoreLines(collection, named?.missing ?? lostLines(collection, sources));
  saveTerms(collection);
  return terms;
}

function tellRestored(terms: string[], json?: boolean): void {
  if (json) return sayJson({ restored: terms });
  if (!terms.length) return say("Nothing was missing.");
  say(`Restored ${count(terms.length, "term")}: ${clip(terms.join(", "), 300)}`);
}

export const restore: Command = command({
  about: "List the log's backups, or bring lost terms back from one or from all",
  words: "[backup]",
  options: { json: JSON_OPTION },
  examples: ["footnote restore", "footnote restore 2", "footnote restore all"],
  async run([which], { json }): Promise<void> {
    const run = start();
    if (which) tellRestored(await bringBack(run, which), json);
    else listBackups(run, json);
    run.notices.length = 0; // They would only say to run this command.
  },
});
