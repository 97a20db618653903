// Changing learning-log.md. Every edit splices its text and touches no other line.
import { lineEnd, maskBlocks } from "../text/markdown.ts";
import type { Day } from "../time.ts";
import { BULLET, entriesOf, type Entry, readLog, type Section, spansOf } from "./log.ts";

// The lines under "Learned" keep git from running both sections' new lines together when it merges two copies.
export const NEW_LOG = `<!-- footnote learning log · format v2 · lines: "- term (tag) · YYYY-MM-DD" -->
# Learning log

Terms that came up while you worked with Claude. This file is yours: add terms and notes as you like.

## Seen once

## Learned

Terms move here after their fifth review.
Move one here yourself if you already know it.

`;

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
