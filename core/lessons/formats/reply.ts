// The `Lesson: rule` lines that Claude ends a reply with.
import { maskBlocks } from "../../text/markdown.ts";

const MOST_PER_REPLY = 2;
const LONGEST = 400;

/** Plain or emphasised, at the very start of its line: not indented, quoted or in a list. */
const LESSON_LINE = /^[*_]{0,2}Lesson[*_]{0,2}:[*_]{0,2} +(\S.*)/;
/** The lines that may stand among them: others with a label, such as `Learn next: …`, and dividers. */
const OTHER_LINE = /^[*_]{0,2}[A-Z][a-z]+(?: next)?[*_]{0,2}:|^---/;
/** The recall check is also told to close the reply. */
const CHECK = /^\W{0,9}(?:quick )?(?:recall )?check\b/i;
/** The instruction's own words, or a way to say that there is no lesson. */
const NO_RULE = /^\W*(?:(?:the )?rule(?: in one sentence)?|none|n\/a|nothing)?\W*$/i;

/** Only the labelled lines at the end count. Further up, such a line is part of something else. */
function closingRules(lines: string[]): string[] {
  const closing = lines.slice(lines.findLastIndex((line) => !OTHER_LINE.test(line)) + 1);
  const unwrapped = closing.map((line) => line.trimEnd().replace(/^([*_]{1,2})(Lesson: .*)\1$/, "$2"));
  return unwrapped.flatMap((line) => LESSON_LINE.exec(line)?.[1] ?? []);
}

export function proposalsIn(reply: string): string[] {
  const lines = maskBlocks(reply, "hides").slice(-5000).split(/[\r\n]+/).filter((line) => line.trim());
  const checkAt = lines.findLastIndex((line) => CHECK.test(line));
  const rules = [...closingRules(lines.slice(0, Math.max(0, checkAt))), ...closingRules(lines)];
  return [...new Set(rules)].filter((rule) => rule.length <= LONGEST && !NO_RULE.test(rule)).slice(0, MOST_PER_REPLY);
}
