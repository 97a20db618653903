import { Fault } from "../../errors.ts";
import { say, sayJson, table } from "../../output.ts";
import { basename } from "../../store/paths.ts";
import { Book } from "../../terms/book.ts";
import { editTerms } from "../../terms/desk.ts";
import { countLost, restoreTerms, sourcesOf } from "../../terms/restore.ts";
import { clip, count } from "../../text/plain.ts";
import { type Json, start } from "../start.ts";

function listBackups(book: Book, json?: boolean): void {
  const sources = sourcesOf(book);
  const lost = countLost(book, sources);
  const backups = sources.map(({ backup, entries, missing }, i) => (
    { number: i + 1, day: backup.day, terms: entries.length, missing: missing.length, path: backup.path }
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

export async function restore(which: string | undefined, options: Json): Promise<void> {
  const run = start();
  if (!which) listBackups(new Book(run), options.json);
  else {
    const terms = await editTerms(run, (book) => {
      const sources = sourcesOf(book).filter(({ backup }, i) =>
        ["all", `${i + 1}`, basename(backup.path)].includes(basename(which))
      );
      if (!sources.length && which !== "all") {
        throw new Fault(`There is no backup "${which}". "footnote restore" lists them.`);
      }
      return restoreTerms(book, sources, which === "all");
    });
    if (options.json) sayJson({ restored: terms });
    else {say(
        terms.length
          ? `Restored ${count(terms.length, "term")}: ${clip(terms.join(", "), 300)}`
          : "Nothing was missing.",
      );}
  }
  run.notices.length = 0; // They would only say to run this command.
}
