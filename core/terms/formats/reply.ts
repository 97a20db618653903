// Reads a reply: its hint, its verdicts, and the prose around them.
import { MASK, maskBlocks } from "../../text/markdown.ts";
import { printable } from "../../text/plain.ts";
import { BULLET } from "../rules/mentions.ts";
import { itemsOf } from "./items.ts";
import { labelsIn } from "./labels.ts";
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

export function readReply(reply: string): Reading {
  const masked = maskBlocks(reply.replaceAll(MASK, ""), "hides").slice(-TAIL).split(/\r\n|\n|\r/);
  const whole = masked.map((line) => line.includes(MASK) ? MASK : printable(line));
  const lines = whole.map((line) => line.slice(0, LONGEST_LINE));
  const reading: Reading = { terms: [], verdicts: [], prose: [] };
  // For each labelled row, the prose before its label.
  const proseOfRow = new Map<number, string>();
  let lastHintRow = -2;
  for (const [row, line] of lines.entries()) {
    const labels = labelsIn(line);
    if (labels.length) proseOfRow.set(row, line.slice(0, labels[0].start));
    for (const { name, text, leads, needsTag } of labels) {
      const parts = text || !leads ? [{ row, text, needsTag }] : rowsBelow(lines, row, needsTag);
      for (const part of parts) if (part.row !== row) proseOfRow.set(part.row, "");
      if (!name.startsWith("learn")) {
        reading.verdicts.push(
          ...parts.flatMap((part) => verdictsOf(name as Verdict["label"], part.text, part.needsTag)),
        );
        continue;
      }
      const terms = parts.flatMap((part) => itemsOf(part.text, part.needsTag));
      if (!terms.length) continue;
      // The last hint counts, and one on the line before it is part of it.
      reading.terms = [...lastHintRow === row - 1 ? reading.terms : [], ...terms].slice(0, 2);
      lastHintRow = row;
    }
  }
  reading.prose = whole.map((line, row) => proseOfRow.get(row) ?? line).filter((line) => line !== MASK);
  return reading;
}
