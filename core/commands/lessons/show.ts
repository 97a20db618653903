import { type Lesson, textOf } from "../../lessons/rules/lesson.ts";
import { withoutSecrets } from "../../text/secrets.ts";

export const INDENT = " ".repeat(8);

/** A lesson's text for a listing, which the skills pass on to Claude. Its later lines are set in under the first. */
export function shown(lesson: Lesson): string {
  return withoutSecrets(textOf(lesson)).replace(/\n(?=.)/g, `\n${INDENT}`);
}
