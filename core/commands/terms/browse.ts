import { paint, say, sayJson, table } from "../../output.ts";
import { glossaryOf } from "../../terms/glossary.ts";
import { loadTerms } from "../../terms/open.ts";
import { hasTag, termNamed } from "../../terms/rules/choose.ts";
import type { Event } from "../../terms/rules/events.ts";
import { dueToday } from "../../terms/rules/queue.ts";
import { listed } from "../../terms/rules/schedule.ts";
import { searchLink, type Standing, standingsOf } from "../../terms/rules/summary.ts";
import type { Collection } from "../../terms/store.ts";
import { type Command, command, JSON_OPTION, oneOf } from "../command.ts";
import { start } from "../start.ts";
import { wikiPageFor } from "../wiki/health.ts";
import { meaningOf, originOf, standingOf, wrapped } from "./wording.ts";

/** Only JSON has the meanings, which take reading the whole history. */
function rowsOf(collection: Collection, onlyDue = false, withMeanings = false): Standing[] {
  const { today, config } = collection.run;
  const terms = listed(collection.schedule);
  const rows = withMeanings
    ? glossaryOf(collection).map(({ described }) => described)
    : standingsOf(terms, today, config["terms-per-day"]);
  return onlyDue ? dueToday(terms, today, config["terms-per-day"]).map((term) => rows[terms.indexOf(term)]) : rows;
}

export const list: Command = command({
  about: "List your terms",
  options: {
    tag: { about: "Only terms with this tag", value: "tag" },
    section: { about: "Only seen or learned terms", value: "section" },
    due: { about: "Only today's terms, in the order they will be asked" },
    json: JSON_OPTION,
  },
  run(_, { tag, section, due, json }): void {
    const run = start();
    const wanted = section && oneOf("section", section.replace(/[ -]once$/i, ""), ["seen", "learned"]);
    const collection = loadTerms(run);
    const terms = rowsOf(collection, due, json)
      .filter((term) => (!wanted || term.section === wanted) && (!tag || hasTag(term.term, tag)));
    if (json) return sayJson(terms);
    if (!listed(collection.schedule).length) return say('No terms yet. They arrive with Claude\'s "Learn next" lines.');
    if (!terms.length) return say("No term matches.");
    say(table(terms.map((term) => [term.term, standingOf(term, run.today).join(", ")])).join("\n"));
  },
});

const TOLD: Record<Event["kind"], string> = {
  met: "added to the log",
  flagged: "hinted again by Claude",
  shown: "asked in a recall check",
  skipped: "declined, so not counted",
  recalled: "recalled",
  missed: "missed",
  explained: "explained by Claude, as you asked",
  described: "meaning given by Claude",
  defined: "meaning set by you",
  known: "marked as known",
  forgot: "marked as forgotten",
  paused: "paused",
  resumed: "unpaused",
  undone: "last grade undone",
  moved: "moved by hand",
  merged: "joined with that term",
  imported: "progress taken over from the Node footnote",
  renamed: "renamed from",
  "kept-apart": "kept apart from a similar term",
  dropped: "dropped",
  readded: "added again",
};

function lineOf({ time, kind, term }: Event): string {
  return `${paint("dim", time.slice(0, 10))}  ${TOLD[kind]}${kind === "renamed" ? ` ${term}` : ""}`;
}

/** Without the cells that only order the rows, and without meanings that no longer count. */
function publicPart(event: Event): object {
  return { ...event, mark: undefined, changes: undefined, serial: undefined, meaning: undefined };
}

export const show: Command = command({
  about: "Show a term with its meaning and history",
  words: "<term...>",
  options: { json: JSON_OPTION },
  async run(words, { json }): Promise<void> {
    const run = start();
    const collection = loadTerms(run);
    const { key } = termNamed(collection.schedule, words);
    const { described: term, events } = glossaryOf(collection).find((entry) => entry.key === key)!;
    const page = await wikiPageFor(run, term.name);
    if (json) return sayJson({ ...term, search: searchLink(term.term), page, history: events.map(publicPart) });
    say(
      paint("bold", term.term),
      ...wrapped(meaningOf(term)),
      "",
      standingOf(term, run.today).join(", "),
      ...originOf(term, page),
    );
    if (events.length) say("", ...events.map(lineOf));
  },
});
