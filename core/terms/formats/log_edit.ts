// Changing learning-log.md. Every edit splices its text and touches no other line.
import { lineEnd, maskBlocks } from "../../text/markdown.ts";
import type { Day } from "../../time.ts";
import { BULLET, entriesOf, type Entry, parseLog, type Section, type Span, spansOf } from "./log.ts";
import { indentOf, noteOf } from "./note.ts";

// The lines under "Learned" keep git from running both sections' new lines together when it merges two copies.
export const NEW_LOG = `<!-- footnote learning log · format v2 · lines: "- term (tag) · YYYY-MM-DD" -->
# Learning log

Terms that came up while you worked with Claude. This file is yours: add terms and notes as you like.

## Seen once

## Learned

Terms move here once they have stuck.
Move one here yourself if you already know it.

`;

/** What an entry says. `note` is as `noteOf` gives it. */
export interface Content {
  text: string;
  date: Day;
  note?: string;
}

const HEADINGS = { seen: "## Seen once", learned: "## Learned" };

/** The term as it must be written to read back the same: in code marks if Markdown would change it. */
function written(term: string): string {
  const line = `- ${term} · 2000-01-01`;
  const [entry] = entriesOf(line, { section: "seen", start: 0, end: line.length });
  if (entry?.text === term && !/<[!/a-z]/i.test(term)) return term;
  const marks = "`".repeat(1 + Math.max(0, ...(term.match(/`+/g) ?? []).map((run) => run.length)));
  return marks.length > 1 ? `${marks} ${term} ${marks}` : marks + term + marks;
}

function dated(section: Section, day: Day): string {
  return day ? ` · ${section === "learned" ? "learned " : ""}${day}` : "";
}

/** Reading just the end of a section is nearly always enough, and spares a large log the rest. */
function lastEntryIn(masked: string, span: Span): Entry | undefined {
  const near = Math.max(span.start, masked.lastIndexOf(lineEnd(masked), span.end - 512));
  return entriesOf(masked, { ...span, start: near }).at(-1) ?? entriesOf(masked, span).at(-1);
}

/** A bullet in the style of the user's own, with its checkbox if that has one. */
function bulletLike(example: string, section: Section): string {
  const bullet = /^[-*+•] +(?:\[[ xX]\] )?/.exec(example)?.[0] ?? "- ";
  return bullet.replace(/\[.\]/, section === "seen" ? "[ ]" : "[x]");
}

/** Puts lines after the last entry of a section, which is made if the log has none. */
function insertLines(log: string, section: Section, lines: string[], needBullets: boolean): string {
  if (!lines.length) return log;
  const masked = maskBlocks(log);
  const end = lineEnd(log);
  const span = spansOf(masked).findLast((span) => span.section === section);
  if (!span) {
    const gap = /[\r\n]$/.test(log) ? end : end + end;
    return insertLines((log && log + gap) + HEADINGS[section] + end, section, lines, needBullets);
  }
  const last = lastEntryIn(masked, span);
  const textEnd = last?.end ?? span.start + masked.slice(span.start, span.end).trimEnd().length;
  const at = textEnd + log.slice(textEnd).search(/[\r\n]|$/);
  const gap = last || textEnd === span.start ? "" : end;
  const bullet = needBullets ? bulletLike(last ? log.slice(last.start, last.termAt) : "", section) : "";
  return log.slice(0, at) + gap + lines.map((line) => end + bullet + line.replaceAll("\n", end)).join("") +
    log.slice(at);
}

function linesOf({ text, date, note = "" }: Content, section: Section): string {
  return written(text) + dated(section, date) + note;
}

export function addTerms(log: string, section: Section, terms: Content[]): string {
  return insertLines(log, section, terms.map((term) => linesOf(term, section)), true);
}

/** Takes out entries, given in the log's order, with their notes. */
export function removeEntries(log: string, entries: Entry[]): string {
  let kept = "";
  let from = 0;
  for (const { start, end } of entries) {
    // The line end before an entry goes with it, so a log with no final newline keeps that habit.
    kept += log.slice(from, start - (log.startsWith("\r\n", start - 2) ? 2 : 1));
    from = end;
  }
  return kept + log.slice(from);
}

/** Moves entries, given in the log's order and with their new dates, to the end of `section`. */
export function moveEntries(log: string, entries: Entry[], section: Section): string {
  const lines = entries.map((entry) => {
    const head = log.slice(entry.start, entry.dateAt).trimStart();
    return (BULLET.test(head) ? head : `- ${head}`) + dated(section, entry.date) + noteOf(log, entry);
  });
  return insertLines(removeEntries(log, entries), section, lines, false);
}

/** Gives entries, in the log's order, new contents where they stand. */
export function rewriteEntries(log: string, edits: { entry: Entry; content: Content }[]): string {
  const end = lineEnd(log);
  let result = "";
  let from = 0;
  for (const { entry, content } of edits) {
    const newLine = end + indentOf(log, entry);
    const lines = linesOf(content, entry.section).replace(/\n(?=.)/g, newLine).replace(/(?<!\r)\n/g, end);
    result += log.slice(from, entry.termAt) + lines;
    from = entry.end;
  }
  return result + log.slice(from);
}

/** Gives each term of the lines that start at `starts` a line of its own, so that it can be changed alone. */
export function splitSharedLines(log: string, entries: Entry[], starts: Set<number>): string {
  let result = "";
  let from = 0;
  let bullet = "";
  for (const [i, entry] of entries.entries()) {
    const next = entries.at(i + 1);
    if (entries[i - 1]?.start !== entry.start) bullet = log.slice(entry.start, entry.termAt);
    if (next?.start !== entry.start || !starts.has(entry.start)) continue;
    result += log.slice(from, entry.dateAt) + dated(entry.section, entry.date) + lineEnd(log) + bullet;
    from = next.termAt;
  }
  return result + log.slice(from);
}

function sectionTexts(log: string): string[] {
  const masked = maskBlocks(log);
  return spansOf(masked).map(({ start, end }) => masked.slice(start, end).trimEnd());
}

function onlyGainedLines(before: string, after = ""): boolean {
  return after.slice(0, before.length) === before && /^[ \t]*(?:[\r\n]|$)/.test(after.slice(before.length));
}

/** The terms that `before` has and `after` lacks. */
export function lostTerms(before: string, after: string): string[] {
  // Where every section merely gained lines at its end, each earlier line is there to the letter.
  const later = sectionTexts(after);
  if (sectionTexts(before).every((text, i) => onlyGainedLines(text, later[i]))) return [];
  const kept = new Set(parseLog(after).map((entry) => entry.text));
  return parseLog(before).map((entry) => entry.text).filter((text) => !kept.has(text));
}
