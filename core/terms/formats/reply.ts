// Reads a reply: its hint, its verdicts, and the prose around them.
import { MASK, maskBlocks } from "../../text/markdown.ts";
import { printable } from "../../text/plain.ts";
import { BULLET } from "../rules/mentions.ts";
import { hasWord } from "../rules/name.ts";
import { itemsOf } from "./items.ts";
import { type Labelled, labelsIn } from "./labels.ts";
import { type Verdict, verdictsOf } from "./verdicts.ts";

export interface Reading {
  /** Those of the "Learn next" line. */
  terms: string[];
  verdicts: Verdict[];
  /** The lines that are neither labelled nor code. */
  prose: string[];
}

/** A line's worth of terms. */
interface Part {
  row: number;
  text: string;
  needsTag: boolean;
}

/** The labels close a reply, so only this much of its end is searched for them. */
const TAIL = 100_000;
const LONGEST_LINE = 1000;
const MOST_LISTED = 50;
// Such as "Fixed:" or "- **Changed:**".
const SUMMARY_LINE = /^\W*[A-Z][a-z]+ed\W{0,3}:/;

/** The rows of the list, or of the plain lines, under a label that stands alone. */
function rowsBelow(lines: string[], labelRow: number, needsTag: boolean): Part[] {
  const below: Part[] = [];
  let afterGap = false;
  let isListIndented = false;
  for (let row = labelRow + 1; row < Math.min(lines.length, labelRow + MOST_LISTED); row++) {
    const line = lines[row];
    if (/^[\s>]*$/.test(line)) {
      afterGap = true;
      continue;
    }
    if (line === MASK || labelsIn(line).length) break;
    const isIndented = /^\s{2}/.test(line);
    if (!below.length) isListIndented = isIndented;
    if (isIndented && !isListIndented) continue;
    const isBullet = BULLET.test(line);
    if (!isBullet && afterGap && below.length) break;
    const item = { row, text: line.replace(BULLET, "").replace(/^[\s>]*> /, ""), needsTag: needsTag || !isBullet };
    if (!itemsOf(item.text, item.needsTag).length) break;
    below.push(item);
    afterGap = false;
  }
  return below;
}

/** The label's own text, with the next line if a colon leads on to it; or else the rows below the label. */
function partsOf({ text, leads, needsTag }: Labelled, lines: string[], row: number): Part[] {
  if (!text && leads) return rowsBelow(lines, row, needsTag);
  const next = lines[row + 1] ?? "";
  const runsOn = /\)[*_`]*:[*_]*$/.test(text) && next !== MASK && !labelsIn(next).length;
  return [{ row, text: runsOn ? `${text} ${next.replace(BULLET, "")}` : text, needsTag }];
}

export function readReply(reply: string): Reading {
  const masked = maskBlocks(reply.replaceAll(MASK, ""), "hides").slice(-TAIL).split(/\r\n|\n|\r/);
  const prose = masked.map((line) => line.includes(MASK) ? MASK : printable(line));
  const lines = prose.map((line) => line.slice(0, LONGEST_LINE));
  const found: { verdict: Verdict; row: number }[] = [];
  let terms: string[] = [];
  let lastHintRow = -2;
  for (const [row, line] of lines.entries()) {
    for (const label of labelsIn(line)) {
      const parts = partsOf(label, lines, row);
      prose[row] = prose[row].slice(0, label.start);
      for (const part of parts) if (part.row > row) prose[part.row] = "";
      if (!label.name.startsWith("learn")) {
        const read = parts.flatMap(({ text, needsTag }) => verdictsOf(label.name as Verdict["label"], text, needsTag));
        found.push(...read.map((verdict) => ({ verdict, row })));
        continue;
      }
      const hinted = parts.flatMap(({ text, needsTag }) => itemsOf(text, needsTag));
      if (!hinted.length) continue;
      // The last hint counts, and one on the line before it is part of it.
      terms = [...lastHintRow === row - 1 ? terms : [], ...hinted].slice(0, 2);
      lastHintRow = row;
    }
  }
  const lastStatement = prose.findLastIndex((line) => hasWord(line) && !line.includes("?"));
  const verdicts = found.map(({ verdict, row }) => ({
    ...verdict,
    isInPassing: row < lastStatement || SUMMARY_LINE.test(prose[row - 1] ?? ""),
  }));
  return { terms, verdicts, prose: prose.filter((line) => line !== MASK) };
}
