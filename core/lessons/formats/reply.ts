// The `Lesson: rule` lines that Claude ends a reply with.
import { maskBlocks } from "../../text/markdown.ts";

const MOST_PER_REPLY = 2;
const LONGEST = 400;

/** Plain or in bold, at the very start of its line: not indented, quoted or in a list. */
const LESSON_LINE = /^(?:\*\*)?Lesson(?:\*\*)?:(?:\*\*)? +(\S.*)/;
/** The lines that may stand among them, such as `Learn next: …`. */
const OTHER_LINE = /^[*_]{0,2}[A-Z][a-z]+(?: next)?[*_]{0,2}:/;
/** The instruction's own words, or a way to say that there is no lesson. */
const NO_RULE = /^\W*(?:(?:the )?rule(?: in one sentence)?|none|n\/a|nothing)?\W*$/i;

/** Only the labelled lines that close the reply count. Further up, such a line is part of something else. */
export function proposalsIn(reply: string): string[] {
  const lines = maskBlocks(reply, "hides").slice(-5000).split(/[\r\n]+/).filter((line) => line.trim());
  const closing = lines.slice(lines.findLastIndex((line) => !OTHER_LINE.test(line)) + 1);
  const rules = closing.flatMap((line) => LESSON_LINE.exec(line)?.[1].trim() ?? []);
  return rules.filter((rule) => rule.length <= LONGEST && !NO_RULE.test(rule)).slice(0, MOST_PER_REPLY);
}
