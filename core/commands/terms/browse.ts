import { eventsByTerm, listed } from "../../terms/rules/schedule.ts";
import { readHistory } from "../../terms/store.ts";
import { paint, say, sayJson, table } from "../../output.ts";
import { loadTerms } from "../../terms/load.ts";
import type { Event } from "../../terms/formats/history.ts";
import { queue } from "../../terms/rules/ladder.ts";
import { contextOf, describe, type Described, searchLink } from "../../terms/rules/summary.ts";
import { shellWord } from "../../text/shell.ts";
import { oneOf } from "../command.ts";
import { start } from "../start.ts";
import { wikiPageFor } from "../wiki/health.ts";
import { standing, termNamed } from "./lookup.ts";

export function list(options: { json?: boolean; tag?: string; section?: string; due?: boolean }): void {
  const run = start();
  const section = options.section &&
    oneOf("section", String(options.section).replace(/[ -]once$/i, ""), ["seen", "learned"]);
  const { schedule } = loadTerms(run);
  const all = listed(schedule);
  const tag = options.tag?.toString().toLowerCase();
  const terms = (options.due ? queue(listed(schedule), run.today) : all).map((term) => describe(term, run.today))
    .filter((term) =>
      (!section || term.section === section) && (!tag || term.tag.toLowerCase().split(/, ?/).includes(tag))
    );
  if (options.json) return sayJson(terms);
  if (!terms.length) {
    return say(all.length ? "No term matches." : 'No terms yet. They arrive with Claude\'s "Learn next" lines.');
  }
  say(table(terms.map((term) => [term.term, ...standing(term, run.today)])).join("\n"));
}

/** Where a term was met and where to read about it. */
export function reminder(term: Described, events: Event[] | undefined, page: string | undefined): string[] {
  const { project, sentence } = contextOf(events);
  return [
    term.met && `Met on ${term.met}${project && ` in ${project}`}`,
    sentence && `"${sentence}"`,
    page && `In your wiki: [[${page}]] (footnote wiki get ${shellWord(page)})`,
    `Look it up: ${searchLink(term.term)}`,
  ].filter((line) => !!line) as string[];
}

const TOLD: Record<Event["kind"], string> = {
  met: "added to the log",
  flagged: "flagged again by Claude",
  shown: "shown in a recall check",
  recalled: "recalled",
  missed: "missed",
  known: "marked as known",
  forgot: "marked as forgotten",
  paused: "paused",
  resumed: "unpaused",
  undone: "last grade undone",
  imported: "progress taken over from the Node footnote",
  renamed: "renamed",
  "kept-apart": "kept apart from a similar term",
};

export async function show(words: string[], options: { json?: boolean }): Promise<void> {
  const run = start();
  const collection = loadTerms(run);
  const found = termNamed(collection, words);
  const term = describe(found, run.today);
  const events = eventsByTerm(collection.schedule, readHistory(collection)).get(found.key) ?? [];
  const page = await wikiPageFor(run, term.name);
  if (options.json) {
    const history = events.map((event) => ({ ...event, mark: undefined, changes: undefined }));
    return sayJson({ ...term, ...contextOf(events), search: searchLink(term.term), page, history });
  }
  say(paint("bold", term.term), standing(term, run.today).filter(Boolean).join(", "), ...reminder(term, events, page));
  const told = (event: Event): string => TOLD[event.kind] + (event.kind === "renamed" ? ` from ${event.term}` : "");
  if (events.length) say("", ...events.map((event) => `${paint("dim", event.time.slice(0, 10))}  ${told(event)}`));
}
