// The format of learning-log.md. The file is the user's: every edit here splices its text and touches no other line.
import { lineEnd, MASK, maskBlocks } from "../text/markdown.ts";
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

// The lines under "Learned" keep git from running both sections' new lines together when it merges two copies.
export const NEW_LOG = `<!-- footnote learning log · format v2 · lines: "- term (tag) · YYYY-MM-DD" -->
# Learning log

Terms that came up while you worked with Claude. This file is yours: add terms and notes as you like.

## Seen once

## Learned

Terms move here after their fifth review.
Move one here yourself if you already know it.

`;

const HEADING =
  /^ {0,3}(?:(#{1,6})(?:[ \t]|(?=seen|learn))(.{0,300})|(\w.{0,300})\r?\n(=|-)\4+[ \t]*$|(?:\*\*)?(seen once|learned):?(?:\*\*)?:?[ \t]*$)/gim;
const BULLET = /^[ \t]*(?:(?:[-*+•–]|\d{1,9}[.)])[ \t\xa0]+(?:\[[ xX]\][ \t]+(?![(·]))?|[-•](?=\w))/;
const DATE =
  /(?:[ \t\xa0]*[·•|,][ \t\xa0]*|[ \t]+[–—-][ \t]+|(?<=\))[ \t]*[:(]?[ \t]*|[ \t]+(?=learn)|\t)((?:learned|learnt):? )?(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)\)?/i;
const NOTE =
  /[ \t]+·(?:[ \t]|$)|(?<=\S)[ \t]+<!--|(?<=\s\([^()]{1,40}\)[*_`~]{0,3})(?:[ \t]+[–—←→#(]|[ \t]+(?:--?|\/\/|<-|->)[ \t]|[:,;][ \t])|[ \t]+—[ \t]/;

// A line of plain words as footnote writes it. Nearly all are, and one pattern reads them five times as fast as the rest do.
const USUAL_LINE =
  /^- (?=.{1,120} · )([A-Za-z][A-Za-z\d]*(?:[ .-][A-Za-z\d]{1,30}){0,7} \([a-z]+\)) · (?:learned )?(2\d{3}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01]))$/;

function sectionNamed(title: string): Section | undefined {
  const words = title.toLowerCase().replace(/\(.*\)|[^a-z]/g, "");
  return /^seen(?:once)?$/.test(words) ? "seen" : /^learn(?:ed|t)$/.test(words) ? "learned" : undefined;
}

/** The stretches of text under each "Seen once" and "Learned" heading, their sub-headings included. */
function spansOf(masked: string): Span[] {
  const spans: Span[] = [];
  let open: { span: Span; level: number } | undefined;
  for (const match of masked.matchAll(HEADING)) {
    const level = match[1]?.length ?? (match[4] === "=" ? 1 : 2);
    const section = sectionNamed(match[2] ?? match[3] ?? match[5]);
    if (open && !section && level > open.level) continue;
    if (open) open.span.end = match.index;
    open = section && { span: { section, start: match.index + match[0].length, end: masked.length }, level };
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
  const isDated = date && (note < 0 || date.index <= note);
  const dateAt = isDated ? date.index : note >= 0 ? note : content.trimEnd().length;
  const day = date ? `${date[2]}-${date[3].padStart(2, "0")}-${date[4].padStart(2, "0")}` : "";
  const noteAt = isDated ? dateAt + date[0].length : dateAt;
  return { text: tidy(content.slice(0, dateAt)), date: isDay(day) ? day : "", dateAt, noteAt };
}

function entriesOf(masked: string, span: Span): Entry[] {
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
    if (parent && (inNestedBlock || indent >= parent.indent + 2 && !isComplete())) {
      if (parent.entry) parent.entry.end = lines.lastIndex;
      inNestedBlock = whole[first] === MASK;
      continue;
    }
    const at = BULLET.exec(line)?.[0].length ?? (isComplete() && !/^\s*[#>|]/.test(line) ? first : -1);
    if (at < 0 || /^[\s*_-]*$/.test(line)) {
      parent = undefined;
      continue;
    }
    const { text, date, dateAt, noteAt } = readLine(line.slice(at));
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

/** The term as it must be written to read back the same: in code marks if Markdown would change it. */
function written(term: string): string {
  const line = `- ${term} · 2000-01-01`;
  if (BULLET.exec(line)![0] === "- " && readLine(line.slice(2)).text === term && !/<[!/a-z]/i.test(term)) return term;
  const marks = "`".repeat(1 + Math.max(0, ...(term.match(/`+/g) ?? []).map((run) => run.length)));
  return marks.length > 1 ? `${marks} ${term} ${marks}` : marks + term + marks;
}

function dated(section: Section, day: Day): string {
  return day ? ` · ${section === "learned" ? "learned " : ""}${day}` : "";
}

/** Puts whole lines after the last entry of a section, which is made if the log has none. */
export function insertLines(log: string, section: Section, lines: (bullet: string) => string[]): string {
  const masked = maskBlocks(log);
  const end = lineEnd(log);
  const span = spansOf(masked).findLast((span) => span.section === section);
  if (!span) {
    const gap = !log ? "" : /[\r\n]$/.test(log) ? end : end + end;
    return log + gap + [section === "seen" ? "## Seen once" : "## Learned", ...lines("- "), ""].join(end);
  }
  const near = Math.max(span.start, masked.lastIndexOf(end, span.end - 512));
  const last = entriesOf(masked, { ...span, start: near }).at(-1) ?? entriesOf(masked, span).at(-1);
  const bullet = (last && /^[-*+•] +(?:\[[ xX]\] )?/.exec(log.slice(last.start, last.termAt))?.[0]) || "- ";
  const textEnd = last?.end ?? span.start + masked.slice(span.start, span.end).trimEnd().length;
  const at = textEnd + log.slice(textEnd).search(/[\r\n]|$/);
  const gap = last || textEnd === span.start ? "" : end;
  const added = lines(bullet.replace(/\[.\]/, section === "seen" ? "[ ]" : "[x]"));
  return log.slice(0, at) + gap + added.map((line) => end + line).join("") + log.slice(at);
}

export function addTerms(log: string, section: Section, terms: { text: string; date: Day }[]): string {
  return insertLines(
    log,
    section,
    (bullet) => terms.map(({ text, date }) => bullet + written(text) + dated(section, date)),
  );
}

/** An entry's lines, nested notes included, dated for `section` and with no indent of their own. */
export function linesOf(log: string, entry: Entry, section: Section, day: Day): string[] {
  const text = log.slice(entry.start, entry.dateAt) + dated(section, day) + log.slice(entry.noteAt, entry.end);
  const indent = /^[ \t]*/.exec(text)![0];
  const lines = text.split(/\r\n|\n|\r/).map((line) => line.startsWith(indent) ? line.slice(indent.length) : line);
  return BULLET.test(lines[0]) ? lines : lines.with(0, `- ${lines[0]}`);
}

/** Moves entries, given in the log's order, to the end of `section`. */
export function moveEntries(log: string, entries: Entry[], section: Section, day: Day): string {
  const lines = entries.flatMap((entry) => linesOf(log, entry, section, day));
  // The line end before an entry goes with it, so a log with no final newline keeps that habit.
  const without = entries.reduceRight(
    (text, { start, end }) => text.slice(0, start - (text.startsWith("\r\n", start - 2) ? 2 : 1)) + text.slice(end),
    log,
  );
  return insertLines(without, section, () => lines);
}

export function renameEntries(log: string, entries: Entry[], term: string): string {
  return entries.reduceRight(
    (text, entry) => text.slice(0, entry.termAt) + written(term) + text.slice(entry.dateAt),
    log,
  );
}

/** The terms that `before` has and `after` lacks. */
export function lostTerms(before: string, after: string): string[] {
  const stretches = (log: string): string[] => {
    const masked = maskBlocks(log);
    return spansOf(masked).map(({ start, end }) => masked.slice(start, end).trimEnd());
  };
  // Where every section merely gained lines at its end, each earlier line is there to the letter.
  const later = stretches(after);
  const grew = (text: string, i: number): boolean =>
    later[i]?.slice(0, text.length) === text && /^[ \t]*(?:[\r\n]|$)/.test(later[i].slice(text.length));
  if (stretches(before).every(grew)) return [];
  const kept = new Set(readLog(after).map((entry) => entry.text));
  return readLog(before).map((entry) => entry.text).filter((text) => !kept.has(text));
}
