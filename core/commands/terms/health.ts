// This lane's part of `footnote doctor`.
import { rebuild } from "../../terms/change.ts";
import { listed } from "../../terms/rules/schedule.ts";
import type { Run } from "../../run.ts";
import { count } from "../../text/plain.ts";
import { portable } from "../../store/paths.ts";
import { loadTerms } from "../../terms/load.ts";
import { waitingTurns } from "../../terms/store.ts";
import { countLost, sourcesOf } from "../../terms/restore.ts";
import { broken, type Finding, note, ok } from "../finding.ts";

export function checkLog(run: Run): Finding[] {
  const collection = loadTerms(run);
  rebuild(collection);
  const terms = listed(collection.schedule).length;
  const [lost, waiting] = [countLost(collection, sourcesOf(collection)), waitingTurns(run).length];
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
