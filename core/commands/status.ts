// `footnote` with no command, and the line for Claude Code's status bar.
import { isMuted } from "../config.ts";
import { paint, say, sayJson, table } from "../output.ts";
import type { Run } from "../run.ts";
import { portable } from "../store/paths.ts";
import { ANSWER_OR_MEANING } from "../terms/formats/history.ts";
import { type Described, glossaryOf } from "../terms/glossary.ts";
import { loadTerms } from "../terms/open.ts";
import { someOf } from "../terms/rules/name.ts";
import { listed } from "../terms/rules/schedule.ts";
import { type Counts, countStates, standingsOf, type Wins, winsOf } from "../terms/rules/summary.ts";
import { waitingTurns } from "../terms/store.ts";
import { compare, count } from "../text/plain.ts";
import { addDays, relativeDay } from "../time.ts";
import { type Command, command, JSON_OPTION } from "./command.ts";
import { lessonsHere } from "./lessons/health.ts";
import { startInProject } from "./project.ts";
import { firstStep } from "./setup/first_step.ts";
import { start } from "./start.ts";
import { syncStatus } from "./sync/health.ts";

const MOST_NAMED = 3;

function nextStep(run: Run, terms: Described[], { due }: Counts): string {
  if (isMuted(run.paths)) return '"footnote on" resumes hints and reviews.';
  if (run.config.terms === "off") return '"footnote config terms on" resumes hints and reviews.';
  if (due) return '"footnote review" asks a round now. Your sessions ask a few at a time.';
  if (!terms.length) return 'work with Claude as usual. Terms arrive when a reply ends with "Learn next".';
  const [first] = terms.flatMap(({ due }) => due ?? []).sort(compare);
  if (!first) return "nothing to do.";
  const day = first > run.today ? first : addDays(run.today, 1);
  return `nothing to do. The next review is ${relativeDay(day, run.today)}.`;
}

function countLines({ due, inRotation, waiting, paused, learned, learnedByAnswer }: Counts): string[] {
  const how = `${learnedByAnswer} by your answer, ${learned - learnedByAnswer} without`;
  const rows = [
    ["Due today", `${due}`],
    ["In rotation", `${inRotation}`, paint("dim", "coming back at growing gaps")],
    ["Waiting", `${waiting}`, paint("dim", "in your glossary; asked when a day has room")],
    ["Learned", `${learned}`, learned ? paint("dim", how) : ""],
  ];
  if (paused) rows.push(["Paused", `${paused}`]);
  return table(rows).map((row) => `  ${row}`);
}

function winLines({ thisWeek, closeToLearned, weakest }: Wins): string[] {
  const lines = [];
  if (thisWeek.answered) lines.push(`This week: ${thisWeek.right} of ${count(thisWeek.answered, "answer")} right`);
  if (closeToLearned.length) lines.push(`Close to Learned: ${someOf(closeToLearned, MOST_NAMED)}`);
  if (weakest.length) lines.push(`Weakest: ${someOf(weakest, MOST_NAMED)}`);
  return lines;
}

export const status: Command = command({
  about: "What is due, what is learned, and what to do next",
  options: { json: JSON_OPTION },
  async run(_, { json }): Promise<void> {
    // It reads Claude Code's settings, so it comes before the sandbox narrows.
    const setUp = firstStep();
    const { run, project } = startInProject();
    const collection = loadTerms(run);
    const glossary = glossaryOf(collection, ANSWER_OR_MEANING);
    const terms = glossary.map(({ described }) => described);
    const counts = countStates(terms);
    const wins = winsOf(terms, glossary.map(({ events }) => events), run.today);
    const withoutMeaning = terms.filter(({ meaning }) => !meaning).length;
    const lastHarvest = listed(collection.schedule).map((term) => term.lastFlagged).sort(compare).at(-1) || null;
    const muted = isMuted(run.paths);
    const unsaved = waitingTurns(run).length;
    const lessons = await lessonsHere(run, project);
    const next = !terms.length && !muted && setUp || nextStep(run, terms, counts);
    const { log, user } = run.paths;
    const sync = syncStatus(run);
    if (json) {
      return sayJson({ muted, ...counts, ...wins, withoutMeaning, lastHarvest, unsaved, lessons, log, sync, next });
    }

    say(paint("bold", `footnote is ${muted ? "off (muted)" : "on"}`), ...countLines(counts), "", ...winLines(wins));
    if (withoutMeaning) {
      say(`No meaning yet: ${count(withoutMeaning, "term")}. /footnote-define in Claude Code fills them in.`);
    }
    say(`Last hint: ${lastHarvest ? relativeDay(lastHarvest, run.today) : "none yet"}`, `Log: ${portable(log, user)}`);
    if (unsaved) say(`Terms from ${count(unsaved, "turn")} are kept aside, and join the log at the next hook.`);
    if (lessons.loaded + lessons.pending) {
      const rest = lessons.leftOut ? `, ${lessons.leftOut} do not fit ("footnote lessons status" names them)` : "";
      say(`Lessons here: ${lessons.loaded} load at session start, ${lessons.pending} pending${rest}`);
    }
    if (sync) say(sync.line);
    say("", `Next: ${next}`);
  },
});

export const statusline: Command = command({
  about: "Print one short line for Claude Code's status line",
  run(): void {
    const run = start();
    try {
      if (isMuted(run.paths)) return say("footnote off");
      const terms = standingsOf(listed(loadTerms(run).schedule), run.today, run.config["terms-per-day"]);
      const { due, inRotation, learned } = countStates(terms);
      say(`footnote: ${due} due · ${inRotation} learning · ${learned} learned`);
    } catch {
      say('footnote: run "footnote doctor"');
    } finally {
      run.notices.length = 0;
    }
  },
});
