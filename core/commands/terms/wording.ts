// How a term is put into words on a terminal.
import { paint } from "../../output.ts";
import { type Described, meaningLines } from "../../terms/glossary.ts";
import { searchLink, type Standing } from "../../terms/rules/summary.ts";
import { shellWord } from "../../text/shell.ts";
import { type Day, relativeDay } from "../../time.ts";

/** Lines broken between words to fit the terminal. In a pipe they stay whole. */
export function wrapped(lines: string[], indent = ""): string[] {
  const columns = Deno.stdout.isTerminal() ? Deno.consoleSize().columns - indent.length : 0;
  const row = new RegExp(`\\S.{0,${Math.max(columns - 1, 0)}}(?= |$)|\\S+`, "g");
  return lines.flatMap((line) => columns > 0 && line.match(row) || line).map((line) => indent + line);
}

/** Its state, and what comes next for it. */
export function standingOf({ state, due, lastAnswer, learnedByAnswer }: Standing, today: Day): string[] {
  if (learnedByAnswer) return [state, "by your answer"];
  if (state === "learned") return [state, lastAnswer === "known" ? "as you said" : "without a last answer"];
  if (!due) return [state];
  const missed = lastAnswer === "wrong" ? ["missed last time"] : [];
  if (state === "due") return [paint("yellow", "due today"), ...missed];
  const hasDay = state === "in rotation" && due > today;
  return [state, hasDay ? `back ${relativeDay(due, today)}` : "asked when a day has room", ...missed];
}

/** What it means or, failing that, how to find out. */
export function meaningOf(term: Described): string[] {
  return term.meaning ? meaningLines(term) : [`No meaning yet. Look it up: ${searchLink(term.term)}`];
}

/** Where it was met, and its page in the wiki. */
export function originOf({ met, project, sentence }: Described, page: string | undefined): string[] {
  const lines = [];
  if (met) lines.push(`Met on ${met}${project && ` in ${project}`}`);
  if (sentence) lines.push(`"${sentence}"`);
  if (page) lines.push(`In your wiki: [[${page}]] (footnote wiki get ${shellWord(page)})`);
  return lines;
}
