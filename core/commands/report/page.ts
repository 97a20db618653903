import { LEARNED } from "../../terms/rules/ladder.ts";
import { type Counts, type Described, searchLink } from "../../terms/rules/summary.ts";
import { compare, count } from "../../text/plain.ts";
import { type Day, daysBetween } from "../../time.ts";
import type { Graph } from "../wiki/health.ts";
import { bars, linkCircle, timeline } from "./charts.ts";
import { type Content, Html, markup } from "./html.ts";
import style from "./style.css" with { type: "text" };
import script from "./table.js" with { type: "text" };

export interface Facts {
  today: Day;
  terms: Described[];
  counts: Counts;
  /** The day on which each learned term was learned, where the log gives one. */
  learnedOn: Day[];
  /** The domain of each active lesson. */
  lessons: string[];
  pendingLessons: number;
  wiki?: Graph;
}

const COMING: [label: string, days: number][] = [
  ["Now", 0],
  ["Tomorrow", 1],
  ["In 2–7 days", 7],
  ["In 8–30 days", 30],
  ["Later", Infinity],
];

function card(title: string, content: Content, isWide = false): Html {
  return markup`<section class="${isWide && "wide"}"><h2>${title}</h2>${content}</section>`;
}

function commonest(names: string[]): [string, number][] {
  return [...Map.groupBy(names, (name) => name)].map(([name, all]): [string, number] => [name, all.length]).sort((
    a,
    b,
  ) => b[1] - a[1]).slice(0, 7);
}

function rungOf({ state, stage }: Described): string {
  return state === "in rotation" ? `${stage} of ${LEARNED}` : state;
}

function termCards({ terms, learnedOn, today }: Facts): Html[] {
  const ladder = ["waiting", ...[0, 1, 2, 3, 4].map((stage) => `${stage} of ${LEARNED}`), "learned"];
  const [rungs, dues] = [terms.map(rungOf), terms.flatMap(({ due }) => due ? daysBetween(today, due) : [])];
  return [
    card("Over time", timeline(terms.map(({ met }) => met ?? ""), learnedOn, today), true),
    card("The ladder: reviews passed", bars(ladder.map((rung) => [rung, rungs.filter((own) => own === rung).length]))),
    card(
      "Coming reviews",
      bars(COMING.map(([label, most], i) => [
        label,
        dues.filter((days) => days <= most && (!i || days > COMING[i - 1][1])).length,
      ])),
    ),
    card("Tags", bars(commonest(terms.map(({ tag }) => tag.toLowerCase() || "no tag")))),
  ];
}

function termTable(terms: Described[]): Html {
  const rows = terms.toSorted((a, b) => compare(b.met ?? "", a.met ?? ""))
    .map((term) => ({
      cells: [term.name, term.tag, rungOf(term), term.due ?? "", term.met ?? ""],
      link: searchLink(term.term),
    }));
  const data = new Html(JSON.stringify(rows).replaceAll("<", "\\u003c"));
  const heading = ["Term", "Tag", "Reviews", "Due", "Met"].map((name) => markup`<th>${name}</th>`);
  return card(
    "Terms",
    markup`<input type="search" placeholder="Search terms and tags" aria-label="Search terms">
<table><thead><tr>${heading}</tr></thead><tbody></tbody></table><output class="soft"></output> <button>Show more</button>
<script type="application/json" id="terms">${data}</script><script type="module">${new Html(script)}</script>`,
    true,
  );
}

export function page(facts: Facts): string {
  const { terms, counts, lessons, pendingLessons, wiki } = facts;
  const totals = {
    "due today": counts.due,
    waiting: counts.waiting,
    "in rotation": counts.inRotation,
    learned: counts.learned,
  };
  const hint = markup`<p>Work with Claude as usual. When a reply ends with “Learn next”, its terms show up here.</p>`;
  return markup`<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>footnote report</title><style>${new Html(style)}</style>
<h1>Your footnotes</h1><p class="soft">${count(terms.length, "term")} as of ${facts.today}</p>
<main><section class="wide totals soft">${
    Object.entries(totals).map(([name, total]) => markup`<div><b>${total}</b>${name}</div>`)
  }</section>
${terms.length ? termCards(facts) : card("No terms yet", hint, true)}
${
    lessons.length + pendingLessons > 0 &&
    card(`Lessons: ${lessons.length} active, ${pendingLessons} pending`, bars(commonest(lessons)), true)
  }
${
    !!wiki?.nodes.length &&
    card(`Wiki: ${count(wiki.nodes.length, "page")}, ${count(wiki.edges.length, "link")}`, linkCircle(wiki), true)
  }
${terms.length > 0 && termTable(terms)}</main></html>
`.text;
}
