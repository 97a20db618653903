// Reading learning-log.md, which is the user's file and may be typed in many ways.
import { MASK, maskBlocks } from "../text/markdown.ts";
import { type Day, isDay } from "../time.ts";
import { MAX_TERM, tidy } from "./name.ts";

export type Section = "seen" | "learned";

export interface Entry {
  text: string;
  section: Section;
  /** The day it was met or, under Learned, learned; empty if the line gives none. */
  date: Day;
  /** Offsets: the start of the line, of the term, of what follows it, of the user's own note, and the end of its nested lines. */
  start: number;
  termAt: number;
  dateAt: number;
  noteAt: number;
  end: number;
}

interface Span {
  section: Section;
  start: number;
  end: number;
}

export const LOG_LIMIT_MB = 32;

const HEADING =
  /^ {0,3}(?:(#{1,6})(?:[ \t]|(?=seen|learn))(.{0,300})|(\w.{0,300})\r?\n(=|-)\4+[ \t]*$|(?:\*\*)?(seen once|learned):?(?:\*\*)?:?[ \t]*$)/gim;
export const BULLET = /^[ \t]*(?:(?:[-*+•–]|\d{1,9}[.)])[ \t\xa0]+(?:\[[ xX]\][ \t]+(?![(·]))?|[-•](?=\w))/;
const DATE =
  /(?:[ \t\xa0]*[·•|,][ \t\xa0]*|[ \t]+[–—-][ \t]+|(?<=\))[ \t]*[:(]?[ \t]*|[ \t]+(?=learn)|\t)((?:learned|learnt):? )?(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)\)?/i;
const NOTE =
  /[ \t]+·(?:[ \t]|$)|(?<=\S)[ \t]+<!--|(?<=\s\([^()]{1,40}\)[*_`~]{0,3})(?:[ \t]+[–—←→#(]|[ \t]+(?:--?|\/\/|<-|->)[ \t]|[:,;][ \t])|[ \t]+—[ \t]/;

// A line of plain words as footnote writes it. Nearly all are, and one pattern reads them five times as fast as the rest do.
const USUAL_LINE =
  /^- (?=.{1,120} · )([A-Za-z][A-Za-z\d]*(?:[ .-][A-Za-z\d]{1,30}){0,7} \([a-z]+\)) · (?:learned )?(2\d{3}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01]))$/;

// Where a line does not end in a tag, these start a note too: anything after a tag, a few words after a sign, a date.
const LOOSE_NOTE = /(?<=\s\([^\s()]{1,20}\)[*_`~]{0,3})[ .]|(?:: | [–=-] )(?=\S+ \S)| (?=\d{4}-\d\d-\d\d$)/;

function sectionNamed(title: string): Section | undefined {
  const words = title.toLowerCase().replace(/\(.*\)|[^a-z]/g, "").replace(
    /^(?:already|terms|words)|(?:sofar|terms|words)$/g,
    "",
  );
  return words === "seenonce" || words === "seen"
    ? "seen"
    : words === "learned" || words === "learnt"
    ? "learned"
    : undefined;
}

/** The stretches of text under each "Seen once" and "Learned" heading, their sub-headings included. */
export function spansOf(masked: string): Span[] {
  const spans: Span[] = [];
  let open: { span: Span; level: number; isUnderlined: boolean } | undefined;
  for (const match of masked.matchAll(HEADING)) {
    const level = match[1]?.length ?? (match[4] === "=" ? 1 : 2);
    const section = sectionNamed(match[2] ?? match[3] ?? match[5]);
    // Where headings are written with #, dashes under a line of prose are meant as a rule.
    if (open && !section && (level > open.level || match[4] && !open.isUnderlined)) continue;
    if (open) open.span.end = match.index;
    open = section &&
      { span: { section, start: match.index + match[0].length, end: masked.length }, level, isUnderlined: !!match[4] };
    if (open) spans.push(open.span);
  }
  return spans;
}

/** Splits what follows a bullet into term, date and note. */
function readLine(content: string): { text: string; date: Day; dateAt: number; noteAt: number } {
  // What stands in code marks at the start is all name, whatever it looks like.
  const from = /^(`+)(?!`).*?[^`]\1(?!`)/.exec(content)?.[0].length ?? 1;
  const rest = content.slice(0, from).replace(/[^)]/g, "x") + content.slice(from);
  const [date, note] = [DATE.exec(rest), rest.search(NOTE)];
  const end = Math.min(date?.index ?? Infinity, note < 0 ? content.trimEnd().length : note);
  const loose = /\)[*_`~]*$/.test(rest.slice(0, end)) ? -1 : rest.slice(0, end).search(LOOSE_NOTE);
  const dateAt = loose > 0 ? loose : end;
  const day = date
    ? `${date[2]}-${date[3].padStart(2, "0")}-${date[4].padStart(2, "0")}`
    : content.slice(dateAt).trim();
  const noteAt = date?.index === dateAt ? dateAt + date[0].length : dateAt;
  return { text: tidy(content.slice(0, dateAt)), date: isDay(day) ? day : "", dateAt, noteAt };
}

export function entriesOf(masked: string, span: Span): Entry[] {
  const entries: Entry[] = [];
  let parent: { entry?: Entry; indent: number } | undefined;
  let inNestedBlock = false;
  const lines = /[^\r\n]+/g;
  lines.lastIndex = span.start;
  for (let match; (match = lines.exec(masked)) && match.index < span.end;) {
    const { 0: whole, index: start } = match;
    const usual = USUAL_LINE.exec(whole);
    if (usual) {
      const [termAt, end] = [start + 2, lines.lastIndex];
      const entry = {
        text: usual[1],
        section: span.section,
        date: usual[2],
        start,
        termAt,
        dateAt: termAt + usual[1].length,
        noteAt: end,
        end,
      };
      parent = { entry, indent: 0 };
      inNestedBlock = false;
      entries.push(entry);
      continue;
    }
    const first = whole.search(/\S/);
    if (first < 0) continue;
    const line = whole.slice(0, 4 * MAX_TERM);
    const indent = line.slice(0, first).replaceAll("\t", "    ").length;
    const isComplete = (): boolean => /\)[*_`]{0,3} · (?:learned )?\d{4}-\d\d-\d\d/.test(line);
    inNestedBlock &&= whole[first] === MASK;
    // Under a bare word such as "Git", a bullet with a name and a tag is a term in a group, not a note.
    const isGrouped = (): boolean =>
      /^\w+$/.test(parent?.entry?.text ?? "") && !parent?.entry?.date &&
      /^\s*[-*+] (?:\S+ ){1,3}\(\w+\)\s*$/.test(line);
    if (parent && (inNestedBlock || indent >= parent.indent + 2 && !isComplete() && !isGrouped())) {
      if (parent.entry) parent.entry.end = lines.lastIndex;
      inNestedBlock = whole[first] === MASK;
      continue;
    }
    const bullet = BULLET.exec(line)?.[0].length ?? (isComplete() && !/^\s*[#>|]/.test(line) ? first : -1);
    if (bullet < 0 || /^[\s*_-]*$/.test(line)) {
      parent = undefined;
      continue;
    }
    const leading = /^(\d{4}-\d\d-\d\d) ?[:·–—-]? (?!· )(?=\S)/.exec(line.slice(bullet));
    const at = bullet + (leading?.[0].length ?? 0);
    const { text, date: trailing, dateAt, noteAt } = readLine(line.slice(at));
    const date = trailing || (leading && isDay(leading[1]) ? leading[1] : "");
    const termAt = start + at;
    const entry = {
      text,
      section: span.section,
      date,
      start,
      termAt,
      dateAt: termAt + dateAt,
      noteAt: termAt + noteAt,
      end: lines.lastIndex,
    };
    const isTerm = text && text.length <= MAX_TERM && (date || !text.startsWith("<!--") && !text.endsWith(":"));
    // A bullet such as "Git:" groups the terms under it.
    parent = isTerm ? { entry, indent } : text.endsWith(":") ? undefined : { indent };
    if (isTerm) entries.push(entry);
  }
  return entries;
}

export function readLog(log: string): Entry[] {
  const masked = maskBlocks(log);
  return spansOf(masked).flatMap((span) => entriesOf(masked, span));
}
