import { listed } from "../terms/rules/schedule.ts";
import { isMuted } from "../config.ts";
import { paint, say, sayJson, table } from "../output.ts";
import type { Run } from "../run.ts";
import { hookRuns } from "../store/hook_runs.ts";
import { portable } from "../store/paths.ts";
import { loadTerms } from "../terms/load.ts";
import { waitingTurns } from "../terms/store.ts";
import { NEVER, type Term } from "../terms/rules/ladder.ts";
import { type Counts, countTerms } from "../terms/rules/summary.ts";
import { count } from "../text/plain.ts";
import { relativeDay } from "../time.ts";
import { start } from "./start.ts";
import { lessonsHere } from "./lessons/health.ts";
import { startInProject } from "./project.ts";

function nextStep(run: Run, terms: Term[], counts: Counts): string {
  if (isMuted(run.paths)) return '"footnote on" resumes hints and reviews.';
  if (run.config.terms === "off") return '"footnote config terms on" resumes hints and reviews.';
  if (counts.due) {
    return `"footnote review" goes through the ${
      count(counts.due, "due term")
    }; so will your next sessions, a few at a time.`;
  }
  if (!terms.length && !hookRuns(run.paths, "session-start").last) {
    return 'run "footnote install" if you have not, then start a Claude Code session.';
  }
  if (!terms.length) return 'work with Claude as usual. Terms arrive when a reply ends with "Learn next".';
  const due = terms.reduce((first, term) => term.due && term.due < first ? term.due : first, NEVER);
  return due === NEVER ? "nothing to do." : `nothing to do. The next review is ${relativeDay(due, run.today)}.`;
}

export async function status(options: { json?: boolean }): Promise<void> {
  const { run, project } = startInProject();
  const terms = listed(loadTerms(run).schedule);
  const counts = countTerms(terms, run.today);
  const muted = isMuted(run.paths);
  const lastHarvest = terms.reduce((last, term) => term.lastFlagged > last ? term.lastFlagged : last, "") || null;
  const unsaved = waitingTurns(run).length;
  const next = nextStep(run, terms, counts);
  const lessons = await lessonsHere(run, project);
  const { loaded, leftOut, pending } = lessons;
  if (options.json) return sayJson({ muted, ...counts, lastHarvest, unsaved, lessons, log: run.paths.log, next });
  const rows = [
    ["Due today", `${counts.due}`],
    ["Waiting", `${counts.waiting}`, paint("dim", "not asked yet")],
    ["In rotation", `${counts.inRotation}`, paint("dim", "coming back at growing gaps")],
    ["Learned", `${counts.learned}`],
    ...counts.paused ? [["Paused", `${counts.paused}`]] : [],
  ];
  say(paint("bold", `footnote is ${muted ? "off (muted)" : "on"}`), ...table(rows).map((row) => `  ${row}`), "");
  say(
    `Last harvest: ${lastHarvest ? relativeDay(lastHarvest, run.today) : "none yet"}`,
    `Log: ${portable(run.paths.log, run.paths.user)}`,
  );
  if (unsaved) say(`Terms from ${count(unsaved, "turn")} are kept aside, and join the log at the next hook.`);
  if (loaded + pending) {
    const rest = leftOut ? `, ${leftOut} do not fit ("footnote lessons status" names them)` : "";
    say(`Lessons here: ${loaded} load at session start, ${pending} pending${rest}`);
  }
  say("", `Next: ${next}`);
}

export function statusline(): void {
  const run = start();
  try {
    if (isMuted(run.paths)) return say("footnote off");
    const { due, learned, seen } = countTerms(listed(loadTerms(run).schedule), run.today);
    say(`footnote: ${due} due · ${seen} learning · ${learned} learned`);
  } catch {
    say('footnote: run "footnote doctor"');
  } finally {
    run.notices.length = 0;
  }
}
