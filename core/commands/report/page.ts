import { type Described, meaningLines } from "../../terms/glossary.ts";
import { INTERVALS } from "../../terms/rules/ladder.ts";
import { type Counts, countStates, searchLink, type Wins } from "../../terms/rules/summary.ts";
import { compare, count } from "../../text/plain.ts";
import { type Day, daysBetween } from "../../time.ts";
import type { Graph } from "../wiki/health.ts";
import { type Bar, bars, linkCircle, timeline } from "./charts.ts";
import script from "./glossary.js" with { type: "text" };
import { type Content, Html, markup } from "./html.ts";
import style from "./style.css" with { type: "text" };

export interface Facts {
  today: Day;
  terms: Described[];
  wins: Wins;
  /** The day on which each learned term was learned, where the log gives one. */
  learnedOn: Day[];
  /** `domains` has the domain of each active lesson. */
  lessons: { domains: string[]; pending: number };
  wiki?: Graph;
}

const MOST_NAMED = 5;
const MOST_BARS = 7;

function card(title: string, content: Content, width: "wide" | "" = ""): Html {
  return markup`<section class="${width}"><h2>${title}</h2>${content}</section>`;
}

function commonest(names: string[]): Bar[] {
  const all = [...Map.groupBy(names, (name) => name)].map(([label, same]) => ({ label, value: same.length }));
  return all.sort((a, b) => b.value - a.value).slice(0, MOST_BARS);
}

function totals({ due, inRotation, waiting, paused, learned }: Counts): Html {
  const named = { "due today": due, "in rotation": inRotation, waiting, ...paused && { paused }, learned };
  const cells = Object.entries(named).map(([name, total]) => markup`<div><b>${total}</b>${name}</div>`);
  return markup`<section class="wide totals soft">${cells}</section>`;
}

function someOf(terms: string[], otherwise: string): Html {
  if (!terms.length) return markup`<p class="soft">${otherwise}</p>`;
  const more = terms.length > MOST_NAMED && markup`<p class="soft">and ${terms.length - MOST_NAMED} more</p>`;
  return markup`${terms.slice(0, MOST_NAMED).map((term) => markup`<p>${term}</p>`)}${more}`;
}

function winCards({ thisWeek: { right, answered }, closeToLearned, weakest }: Wins): Html[] {
  const week = answered
    ? markup`<p><b class="big learned">${right}</b> of ${count(answered, "answer")} right</p>`
    : markup`<p class="soft">No answers this week. Right ones make a term Learned in a month, not three.</p>`;
  return [
    card("This week", week),
    card("Close to Learned", someOf(closeToLearned, "None yet. Two right answers bring a term here.")),
    card("Weakest", someOf(weakest, "None: no term was missed last time, or twice.")),
  ];
}

function progressBars(terms: Described[], { learned, learnedByAnswer }: Counts): Bar[] {
  const asked = terms.filter(({ state }) => state === "in rotation" || state === "due");
  const byGap = INTERVALS.map((days, stage) => ({
    label: `${days}-day gap`,
    value: asked.filter((term) => term.stage === stage).length,
  }));
  return [
    ...byGap,
    { label: "Learned by answer", value: learnedByAnswer },
    { label: "Learned without", value: learned - learnedByAnswer },
  ];
}

/** Waiting terms are left out: they are a glossary, and have no day yet. */
function comingBars(terms: Described[], { due }: Counts, today: Day): Bar[] {
  const days = terms.filter(({ state }) => state === "in rotation").map((term) => daysBetween(today, term.due!));
  const between = (from: number, to: number): number => days.filter((day) => day >= from && day <= to).length;
  return [
    { label: "Today", value: due },
    { label: "From tomorrow", value: between(-Infinity, 1) },
    { label: "In 2–7 days", value: between(2, 7) },
    { label: "In 8–30 days", value: between(8, 30) },
    { label: "Later", value: between(31, Infinity) },
  ];
}

function termCards({ terms, wins, learnedOn, today }: Facts, counts: Counts): Html[] {
  if (!terms.length) {
    const hint = markup`<p>Work with Claude as usual. When a reply ends with “Learn next”, its terms show up here.</p>`;
    return [card("No terms yet", hint, "wide")];
  }
  return [
    ...winCards(wins),
    card("Over time", timeline(terms.map(({ met }) => met ?? ""), learnedOn, today), "wide"),
    card("How far along", bars(progressBars(terms, counts))),
    card("Coming reviews", bars(comingBars(terms, counts, today))),
    card("Tags", bars(commonest(terms.map(({ tag }) => tag.toLowerCase() || "no tag")))),
  ];
}

function glossaryRow(described: Described): object {
  const { term, name, tag, state, learnedByAnswer } = described;
  const meaning = meaningLines(described).join("\n");
  return { name, tag, meaning, state: learnedByAnswer ? "learned by answer" : state, link: searchLink(term) };
}

function glossaryCard(terms: Described[]): Html {
  const newestFirst = terms.toSorted((a, b) => compare(b.met ?? "", a.met ?? ""));
  const lacking = newestFirst.filter(({ meaning }) => !meaning);
  const rows = [...newestFirst.filter(({ meaning }) => meaning), ...lacking].map(glossaryRow);
  const advice = `No meaning yet: ${count(lacking.length, "term")}. /footnote-define in Claude Code fills them in.`;
  const data = new Html(JSON.stringify(rows).replaceAll("<", "\\u003c"));
  const content = markup`<input type="search" placeholder="Search terms and meanings" aria-label="Search the glossary">
${lacking.length > 0 && markup`<p class="soft">${advice}</p>`}
<table><thead><tr><th>Term</th><th>Meaning</th><th>State</th></tr></thead><tbody></tbody></table>
<output class="soft"></output> <button>Show more</button>
<script type="application/json" id="terms">${data}</script><script type="module">${new Html(script)}</script>`;
  return card("Glossary", content, "wide");
}

function otherLanes({ lessons: { domains, pending }, wiki }: Facts): Html[] {
  const cards = [];
  if (domains.length + pending) {
    cards.push(card(`Lessons: ${domains.length} active, ${pending} pending`, bars(commonest(domains)), "wide"));
  }
  if (wiki?.nodes.length) {
    cards.push(
      card(`Wiki: ${count(wiki.nodes.length, "page")}, ${count(wiki.edges.length, "link")}`, linkCircle(wiki), "wide"),
    );
  }
  return cards;
}

export function page(facts: Facts): string {
  const { terms, today } = facts;
  const counts = countStates(terms);
  return markup`<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>footnote report</title><style>${new Html(style)}</style>
<h1>Your footnotes</h1><p class="soft">${count(terms.length, "term")} as of ${today}</p>
<main>${totals(counts)}${termCards(facts, counts)}${otherLanes(facts)}${
    terms.length > 0 && glossaryCard(terms)
  }</main></html>
`.text;
}
