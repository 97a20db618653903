// Reading learning-log.md, which is the user's file: its sections, and the entries in them.
import { MASK, maskBlocks } from "../../text/markdown.ts";
import { MAX_TERM } from "../rules/name.ts";
import { type Line, parseLine } from "./log_line.ts";

export type Section = "seen" | "learned";

export interface Entry extends Line {
  section: Section;
  /** Offsets: the start of the line, and the end of the lines that are nested under it. Terms can share a line. */
  start: number;
  end: number;
}

export interface Span {
  section: Section;
  start: number;
  end: number;
}

// A title after # marks, a title with a line under it, or a section's name alone on its line.
const HEADING =
  /^ {0,3}(?:(#{1,6})(?:[ \t]|(?=seen|learn))(.{0,300})|(\w.{0,300})\r?\n(=|-)\4+[ \t]*$|(?:\*\*)?(seen once|learned):?(?:\*\*)?:?[ \t]*$)/gim;
const HEADING_FILLER = /^(?:already|terms|words)|(?:sofar|terms|words)$/g;
// A sign or a number, perhaps with a checkbox; or a dash with no space after it.
export const BULLET = /^[ \t]*(?:(?:[-*+•–]|\d{1,9}[.)])[ \t\xa0]+(?:\[[ xX]\][ \t]+(?![(·]))?|[-•](?=\w))/;
// A line of plain words as footnote writes it. Nearly all are, and this reads them five times as fast as `parseLine`.
const USUAL_LINE =
  /^- (?=.{1,120} · )([A-Za-z][A-Za-z\d]*(?:[ .-][A-Za-z\d]{1,30}){0,7} \([a-z]+\)) · (?:learned )?(2\d{3}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01]))$/;
// A line with both is a term, however it is indented and even with no bullet.
const TAG_AND_DATE = /\)[*_`]{0,3} · (?:learned )?\d{4}-\d\d-\d\d/;
const SHORT_TAGGED_BULLET = /^\s*[-*+] (?:\S+ ){1,3}\(\w+\)\s*$/;
const HEADING_QUOTE_OR_TABLE = /^\s*[#>|]/;
const RULE = /^[\s*_-]*$/;

function sectionNamed(title: string): Section | undefined {
  const words = title.toLowerCase().replace(/\(.*\)|[^a-z]/g, "").replace(HEADING_FILLER, "");
  if (words === "seenonce" || words === "seen") return "seen";
  return words === "learned" || words === "learnt" ? "learned" : undefined;
}

/** The stretches of text under each "Seen once" and "Learned" heading, their sub-headings included. */
export function spansOf(masked: string): Span[] {
  const spans: Span[] = [];
  let open: { span: Span; level: number; isUnderlined: boolean } | undefined;
  for (const match of masked.matchAll(HEADING)) {
    const [heading, hashes, afterHashes, underlined, underline, alone] = match;
    const level = hashes?.length ?? (underline === "=" ? 1 : 2);
    const section = sectionNamed(afterHashes ?? underlined ?? alone);
    // Where headings are written with #, dashes under a line of prose are meant as a rule.
    if (open && !section && (level > open.level || underline && !open.isUnderlined)) continue;
    if (open) open.span.end = match.index;
    open = undefined;
    if (!section) continue;
    const span = { section, start: match.index + heading.length, end: masked.length };
    open = { span, level, isUnderlined: !!underline };
    spans.push(span);
  }
  return spans;
}

function usualLine(line: string, start: number): Line[] | undefined {
  const usual = USUAL_LINE.exec(line);
  if (!usual) return undefined;
  const termAt = start + "- ".length;
  return [{ text: usual[1], date: usual[2], termAt, dateAt: termAt + usual[1].length, noteAt: start + line.length }];
}

function itemsIn(line: string, start: number): Line[] {
  const needsNoBullet = TAG_AND_DATE.test(line) && !HEADING_QUOTE_OR_TABLE.test(line);
  const at = BULLET.exec(line)?.[0].length ?? (needsNoBullet ? line.search(/\S/) : -1);
  return at < 0 || RULE.test(line) ? [] : parseLine(line.slice(at), start + at);
}

function isTerm({ text, date }: Line): boolean {
  return !!text && text.length <= MAX_TERM && (!!date || !text.startsWith("<!--") && !text.endsWith(":"));
}

/** Whether a line that is indented under an item is a term of its own, and not a note. */
function standsAlone(line: string, above: Entry | undefined): boolean {
  const isUnderGroupName = !!above && !above.date && /^\w+$/.test(above.text);
  return TAG_AND_DATE.test(line) || isUnderGroupName && SHORT_TAGGED_BULLET.test(line);
}

export function entriesOf(masked: string, { section, start: from, end: to }: Span): Entry[] {
  const entries: Entry[] = [];
  let parent: { entry?: Entry; indent: number } | undefined;
  let inNestedBlock = false;
  for (const match of masked.slice(from, to).matchAll(/[^\r\n]+/g)) {
    const start = from + match.index;
    const end = start + match[0].length;
    const first = match[0].search(/\S/);
    if (first < 0) continue;
    const line = match[0].slice(0, 4 * MAX_TERM);
    const indent = first && line.slice(0, first).replaceAll("\t", "    ").length;
    const isMasked = match[0][first] === MASK;
    inNestedBlock &&= isMasked;
    if (parent && (inNestedBlock || indent >= parent.indent + 2 && !standsAlone(line, parent.entry))) {
      if (parent.entry) parent.entry.end = end;
      inNestedBlock = isMasked;
      continue;
    }
    const items = usualLine(line, start) ?? itemsIn(line, start);
    const last = items.at(-1);
    // A bullet such as "Git:" groups the terms under it. Any other keeps what is nested under it from being terms.
    parent = last && (isTerm(last) || !last.text.endsWith(":")) ? { indent } : undefined;
    for (const item of items.filter(isTerm)) {
      const { text, date, termAt, dateAt, noteAt } = item;
      const entry = { text, date, termAt, dateAt, noteAt, section, start, end: item === last ? end : noteAt };
      entries.push(entry);
      if (item === last) parent = { entry, indent };
    }
  }
  return entries;
}

export function parseLog(log: string): Entry[] {
  const masked = maskBlocks(log);
  return spansOf(masked).flatMap((span) => entriesOf(masked, span));
}
