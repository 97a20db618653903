// Changing learning-log.md. Every edit splices its text and touches no other line.
import { lineEnd, maskBlocks } from "../../text/markdown.ts";
import type { Day } from "../../time.ts";
import { BULLET, entriesOf, type Entry, parseLog, type Section, type Span, spansOf } from "./log.ts";

// The lines under "Learned" keep git from running both sections' new lines together when it merges two copies.
export const NEW_LOG = `<!-- footnote learning log · format v2 · lines: "- term (tag) · YYYY-MM-DD" -->
# Learning log

Terms that came up while you worked with Claude. This file is yours: add terms and notes as you like.

## Seen once

## Learned

Terms move here after their fifth review.
Move one here yourself if you already know it.

`;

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

/** Puts whole lines after the last entry of a section, which is made if the log has none. */
export function insertLines(log: string, section: Section, lines: string[], needBullets = false): string {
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
  return log.slice(0, at) + gap + lines.map((line) => end + bullet + line).join("") + log.slice(at);
}

export function addTerms(log: string, section: Section, terms: { text: string; date: Day }[]): string {
  return insertLines(log, section, terms.map(({ text, date }) => written(text) + dated(section, date)), true);
}

/** An entry's lines, nested notes included, dated for `section` and with no indent of their own. */
export function linesOf(log: string, entry: Entry, section: Section, day: Day): string[] {
  const text = log.slice(entry.start, entry.dateAt) + dated(section, day) + log.slice(entry.noteAt, entry.end);
  const indent = /^[ \t]*/.exec(text)![0];
  const lines = text.split(/\r\n|\n|\r/).map((line) => line.startsWith(indent) ? line.slice(indent.length) : line);
  return BULLET.test(lines[0]) ? lines : lines.with(0, `- ${lines[0]}`);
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

/** Moves entries, given in the log's order, to the end of `section`. */
export function moveEntries(log: string, entries: Entry[], section: Section, day: Day): string {
  const lines = entries.flatMap((entry) => linesOf(log, entry, section, day));
  return insertLines(removeEntries(log, entries), section, lines);
}

export function renameEntries(log: string, entries: Entry[], term: string): string {
  return entries.reduceRight(
    (text, entry) => text.slice(0, entry.termAt) + written(term) + text.slice(entry.dateAt),
    log,
  );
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
