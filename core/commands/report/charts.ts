// Charts with their labels in HTML and only their shapes in SVG, so that text keeps its size on a phone.
import { clip } from "../../text/plain.ts";
import { addDays, type Day, daysBetween } from "../../time.ts";
import type { Graph } from "../wiki/health.ts";
import { type Html, markup } from "./html.ts";

export interface Bar {
  label: string;
  value: number;
}

export function bars(rows: Bar[]): Html {
  const most = Math.max(1, ...rows.map(({ value }) => value));
  const bar = ({ label, value }: Bar): Html =>
    markup`<span>${label}</span><span><i style="width:${(100 * value / most).toFixed(1)}%"></i></span><b>${value}</b>`;
  return markup`<div class="bars">${rows.map(bar)}</div>`;
}

/** Running totals up to today. A term with no known day counts from the start. */
export function timeline(met: Day[], learned: Day[], today: Day): Html {
  const first = [...met, ...learned].reduce((first, day) => day && day < first ? day : first, addDays(today, -7));
  const span = daysBetween(first, today);
  const steps = Math.min(span, 120);
  const area = (days: Day[], name: string): Html => {
    const sorted = days.toSorted();
    let total = 0;
    const points = Array.from({ length: steps + 1 }, (_, step) => {
      const day = addDays(first, Math.round(span * step / steps));
      while (total < sorted.length && (sorted[total] <= day || step === steps)) total++;
      return `${(100 * step / steps).toFixed(2)},${(100 - 100 * total / met.length).toFixed(2)}`;
    }).join(" ");
    return markup`<g class="${name}"><polygon points="0,100 ${points} 100,100"/><polyline points="${points}"/></g>`;
  };
  return markup`<p class="legend"><span class="met">${met.length} met</span> <span class="learned">${learned.length} learned</span></p>
<svg class="timeline" viewBox="0 -2 100 102" preserveAspectRatio="none" role="img" aria-label="Terms met and learned over time">
${area(met, "met")}${area(learned, "learned")}</svg><p class="axis"><span>${first}</span><span>${today}</span></p>`;
}

const MOST_NODES = 40;

function pointAt(angle: number): string {
  const radians = angle * Math.PI / 180;
  return `${(100 * Math.cos(radians)).toFixed(1)} ${(100 * Math.sin(radians)).toFixed(1)}`;
}

/** On the left half a label is turned round, so that it is not upside down. */
function nodeAt(angle: number, slug: string): Html {
  const isLeft = angle > 90 && angle < 270;
  const side = isLeft ? -1 : 1;
  const name = clip(slug.split("/").at(-1)!, 17);
  return markup`<g transform="rotate(${isLeft ? angle - 180 : angle})"><title>${slug}</title>
<circle cx="${100 * side}" r="3"/><text x="${108 * side}" dy="4" text-anchor="${
    isLeft ? "end" : "start"
  }">${name}</text></g>`;
}

/** The best-linked pages around a circle, with their links across it. */
export function linkCircle({ nodes, edges }: Graph): Html {
  const degree = nodes.map(() => 0);
  for (const end of edges.flat()) degree[end]++;
  const bestLinked = [...nodes.keys()].sort((a, b) => degree[b] - degree[a]).slice(0, MOST_NODES);
  const shown = bestLinked.sort((a, b) => a - b);
  const angles = new Map(shown.map((node, i) => [node, 360 * i / shown.length]));
  const links = edges.filter((ends) => ends.every((end) => angles.has(end)));
  const paths = links.map(([a, b]) => markup`<path d="M${pointAt(angles.get(a)!)} Q0 0 ${pointAt(angles.get(b)!)}"/>`);
  const labels = [...angles].map(([node, angle]) => nodeAt(angle, nodes[node]));
  return markup`<svg class="graph" viewBox="-232 -232 464 464" role="img" aria-label="Links between wiki pages">
${paths}${labels}</svg>`;
}
