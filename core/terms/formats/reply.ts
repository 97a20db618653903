// Reads the labelled lines at the end of a reply: "Learn next:", "Recalled:" and "Missed:".
import { MASK, maskBlocks } from "../../text/markdown.ts";
import { clip, literal, oneLine, printable } from "../../text/plain.ts";
import { holdsSecret } from "../../text/secrets.ts";
import { itemsOf } from "./items.ts";
import { splitTag } from "../rules/name.ts";

export interface Reading {
  terms: string[];
  recalled: string[];
  missed: string[];
}

/** The labels close a reply, so only this much of its end is searched for them. */
const TAIL = 100_000;
const LONGEST_LINE = 1000;
const LABEL = /([*_]{0,3})(learn[ \xa0-]{1,3}next|recalled|missed)([*_]{0,3})(?: ?([:：]| [–—→-] )([*_]{0,3})|\s*$)/gi;
// Before a label there may be a bullet, heading, quote mark or emoji, or else the end of a sentence.
const LEAD_IN =
  /^(?! {4}|\t)(?:[\s>#*_+•`-]|\d+[.)]|:\w+:|<(?:sub|small|b|i|em|strong)>|[\u2010-\u2017\u2020-\u2bff\ud800-\udfff\ufe0f\u200d¹·])*$/;
const SENTENCE_END = /[.!?;|·)。][*_`]* $|。$/;
const BULLET = /^[\s>]*(?:[-*+•–]|\d+[.)])\s+/;

/** The items in the list, or the plain lines, under a label that stands alone. */
function itemsBelow(lines: string[], needsTag: boolean): string[] {
  const items: string[] = [];
  let afterGap = false;
  for (const line of lines) {
    if (/^[\s>]*$/.test(line)) {
      afterGap = true;
      continue;
    }
    const bullet = BULLET.test(line);
    if (line.length > LONGEST_LINE || line.includes(MASK) || line.search(LABEL) >= 0) break;
    if (items.length && /^\s{2}/.test(line) && !/^\s{2}/.test(lines.find((first) => first.trim())!)) continue;
    if (!bullet && afterGap && items.length) break;
    const found = itemsOf(line.replace(BULLET, "").replace(/^[\s>]*> /, ""), needsTag || !bullet);
    if (!found.length) break;
    items.push(...found);
    afterGap = false;
  }
  return items;
}

/** The rest of a label's line up to `end`, without the emphasis that the label opened. */
function textAfter(line: string, label: RegExpExecArray, end: number | undefined): string {
  const { 0: whole, 1: marks, 3: closed, 5: after = "", index } = label;
  const before = line.slice(0, index);
  const opened = marks || LEAD_IN.test(before) && /[*_]{1,3}(?=[^\s*_][^*_]*$)/.exec(before)?.[0] || "";
  // Marks after the colon close the label only if it opened some; otherwise they belong to the first name.
  const closes = opened && !closed && after;
  const text = ((closes ? "" : after) + line.slice(index + whole.length, end)).trim();
  if (end !== undefined) return text.replace(/(?<=\)[*_`]{0,3})[^)*_`]*$|[,;/|]$/, "");
  const unclosed = before.endsWith("`") ? "`" : closed || closes ? "" : opened;
  return unclosed ? text.replace(new RegExp(`[${unclosed[0]}]{${unclosed.length}}\\.?$`), "") : text;
}

/** The labels of one line that count, each with its items. `below` is the lines that follow. */
function labelsIn(line: string, below: () => string[]): { label: string; items: string[] }[] {
  const all = line.length > LONGEST_LINE ? [] : [...line.matchAll(LABEL)];
  const leads = ({ index }: RegExpExecArray): boolean => LEAD_IN.test(line.slice(0, index));
  const isCapital = (label: RegExpExecArray): boolean => !!label[4] && label[2] < "a";
  const first = all.findIndex((label) =>
    leads(label) || isCapital(label) && SENTENCE_END.test(line.slice(0, label.index))
  );
  const labels = first < 0 ? [] : [all[first], ...all.slice(first + 1).filter(isCapital)];
  return labels.map((label, i) => {
    const text = textAfter(line, label, labels[i + 1]?.index);
    const needsTag = !leads(label) && !i || !":：".includes(label[4]);
    return {
      label: label[2].toLowerCase(),
      items: text ? itemsOf(text, needsTag) : leads(label) ? itemsBelow(below(), needsTag) : [],
    };
  });
}

export function readReply(reply: string): Reading {
  const reading: Reading = { terms: [], recalled: [], missed: [] };
  if (reply.slice(-TAIL).search(/learn[ \xa0-]+next|recalled|missed/i) < 0) return reading;
  const lines = maskBlocks(reply.replaceAll(MASK, ""), "hides").slice(-TAIL).split(/\r\n|\n|\r/)
    .map((line) => line.includes(MASK) ? MASK : printable(line));
  let lastHint = -2;
  lines.forEach((line, row) => {
    for (const { label, items } of labelsIn(line, () => lines.slice(row + 1, row + 25))) {
      if (label === "recalled" || label === "missed") reading[label].push(...items);
      else if (items.length) {
        // The last hint counts, and one on the line before it is part of it.
        reading.terms = [...lastHint === row - 1 ? reading.terms : [], ...items].slice(0, 2);
        lastHint = row;
      }
    }
  });
  return reading;
}

/** The sentence of the reply in which a term was used, to jog the user's memory later. */
export function sentenceAbout(term: string, reply: string): string {
  const prose = maskBlocks(reply.slice(-TAIL), "hides");
  const name = splitTag(term).name.toLowerCase().replace(/(?<=\w{4})s$|\(\)$/, "");
  // A short name must be a whole word: "CI" is not in "decision".
  const used = new RegExp(`(?<![a-z])${literal(name)}${name.length < 5 ? "(?:e?s|ed|ing)?(?![a-z])" : ""}`);
  const sentence = prose.split(/(?<=[.!?])\s|(?<=。)|[\r\n]/)
    .find((text) =>
      used.test(text.toLowerCase()) && !text.includes(MASK) && text.search(LABEL) < 0 && !text.includes(term)
    );
  const shown = clip(oneLine((sentence ?? "").slice(0, 1000).replace(BULLET, "").replaceAll("**", "")), 240);
  return holdsSecret(shown) ? "" : shown;
}
