// This lane's part of `footnote doctor`.
import type { Run } from "../../run.ts";
import { count } from "../../text/plain.ts";
import { portable } from "../../store/paths.ts";
import { Book } from "../../terms/book.ts";
import { waitingTurns } from "../../terms/desk.ts";
import { countLost, sourcesOf } from "../../terms/restore.ts";
import { broken, type Finding, note, ok } from "../finding.ts";

export function checkLog(run: Run): Finding[] {
  const book = new Book(run);
  const terms = book.rebuild().all().length;
  const [lost, waiting] = [countLost(book, sourcesOf(book)), waitingTurns(run).length];
  // Deleting a few terms is the user's business; missing most of them is not likely to be.
  const report = lost > terms ? broken : note;
  return [
    ok(`The log is readable and has ${count(terms, "term")}: ${portable(run.paths.log, run.paths.user)}`),
    ...lost
      ? [
        report(
          `${count(lost, "term")} that the log once had can be restored.`,
          'If you did not delete them, run "footnote restore".',
        ),
      ]
      : [],
    ...waiting
      ? [note(`Terms from ${count(waiting, "turn")} are kept aside.`, "They join the log at the next hook.")]
      : [],
  ];
}
