// This lane's part of `footnote doctor`.
import type { Run } from "../../run.ts";
import { portable } from "../../store/paths.ts";
import { rebuild } from "../../terms/change.ts";
import { loadTerms } from "../../terms/open.ts";
import { lostLines } from "../../terms/restore.ts";
import { listed } from "../../terms/rules/schedule.ts";
import { waitingTurns } from "../../terms/store.ts";
import { count } from "../../text/plain.ts";
import { broken, type Finding, note, ok } from "../finding.ts";

export function checkLog(run: Run): Finding[] {
  const collection = loadTerms(run);
  rebuild(collection);
  const terms = listed(collection.schedule).length;
  const lost = lostLines(collection).length;
  const waiting = waitingTurns(run).length;
  const findings = [
    ok(`The log is readable and has ${count(terms, "term")}: ${portable(run.paths.log, run.paths.user)}`),
  ];
  if (lost) {
    // Deleting a few terms is the user's business; missing most of them is not likely to be.
    const report = lost > terms ? broken : note;
    const remedy = 'If you did not delete them, run "footnote restore".';
    findings.push(report(`${count(lost, "term")} that the log once had can be restored.`, remedy));
  }
  if (waiting) {
    findings.push(note(`Terms from ${count(waiting, "turn")} are kept aside.`, "They join the log at the next hook."));
  }
  return findings;
}
