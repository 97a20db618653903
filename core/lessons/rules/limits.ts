// What may be stored as a lesson, and what may be active.
import { holdsSecret } from "../../text/secrets.ts";
import { lineOf, LONGEST_LINE } from "./briefing.ts";
import { type Lesson, textOf, type Wording } from "./lesson.ts";

export const LONGEST_STORED = 20_000;

/** Opens the title of a pending lesson whose rule is in the conversation and not in the prompt. */
export const UNSTATED = "Rule not stated";

export function whyNotStored(lesson: Wording & Partial<Lesson>): string | undefined {
  const { example = "", trigger = "", tags = [], paths = [] } = lesson;
  const text = textOf(lesson);
  if (!text) return "it is empty";
  if (text.length + example.length > LONGEST_STORED) return `it is longer than ${LONGEST_STORED} characters`;
  if ([text, example, trigger, ...tags, ...paths].some(holdsSecret)) return "it looks like it holds a credential";
}

export function whyNotActive(lesson: Wording): string | undefined {
  if (lesson.title.startsWith(UNSTATED)) return "it has no rule in it";
  if (lineOf(textOf(lesson)).length > LONGEST_LINE) return `it is too long to send (over ${LONGEST_LINE} characters)`;
}
