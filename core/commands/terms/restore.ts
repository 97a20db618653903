import { openTerms } from "../../terms/open.ts";
import type { Run } from "../../run.ts";
import { Fault } from "../../errors.ts";
import { say, sayJson, table } from "../../output.ts";
import { basename } from "../../store/paths.ts";
import { loadTerms } from "../../terms/load.ts";
import { type Collection, lockTerms, saveTerms } from "../../terms/store.ts";
import { countLost, restoreFromBackups, restoreFromHistory, sourcesOf } from "../../terms/restore.ts";
import { clip, count } from "../../text/plain.ts";
import { start } from "../start.ts";

function listBackups(collection: Collection, json?: boolean): void {
  const sources = sourcesOf(collection);
  const lost = countLost(collection, sources);
  const backups = sources.map(({ day, path, entries, missing }, i) => (
    { number: i + 1, day, terms: entries.length, missing: missing.length, path }
  ));
  if (json) return sayJson({ lost, backups });
  const rows = backups.map(({ number, day, terms, missing, path }) =>
    [number, day, terms, missing, basename(path)].map(String)
  );
  say(
    ...rows.length
      ? table([["#", "Taken", "Terms", "Not in your log", "File"], ...rows])
      : ["There are no backups yet."],
    "",
  );
  if (!lost) return say("Your log has every term that the backups and the history know.");
  say(`${count(lost, "term")} can be brought back. Nothing in your log is dropped by it.`);
  say(...table([["  footnote restore all", "every one"], ["  footnote restore 1", "only those in backup 1"]]));
}

async function bringBack(run: Run, which: string): Promise<string[]> {
  using _lock = await lockTerms(run);
  const collection = openTerms(run);
  const isNamed = (path: string, i: number): boolean => ["all", `${i + 1}`, basename(path)].includes(basename(which));
  const sources = sourcesOf(collection).filter(({ path }, i) => isNamed(path, i));
  if (!sources.length && which !== "all") {
    throw new Fault(`There is no backup "${which}". "footnote restore" lists them.`);
  }
  const terms = restoreFromBackups(collection, sources);
  if (which === "all") terms.push(...restoreFromHistory(collection));
  collection.notes.push(`restored ${terms.length}: ${terms.join(", ")}`);
  saveTerms(collection);
  return terms;
}

function tellRestored(terms: string[], json?: boolean): void {
  if (json) return sayJson({ restored: terms });
  if (!terms.length) return say("Nothing was missing.");
  say(`Restored ${count(terms.length, "term")}: ${clip(terms.join(", "), 300)}`);
}

export async function restore(which: string | undefined, { json }: { json?: boolean }): Promise<void> {
  const run = start();
  if (which) tellRestored(await bringBack(run, which), json);
  else listBackups(loadTerms(run), json);
  run.notices.length = 0; // They would only say to run this command.
}
