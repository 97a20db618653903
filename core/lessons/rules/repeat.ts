// Whether a lesson is a repeat of a known one, and what a repeat changes. A false "same" would lose a rule, so only
// the same text is one.
import { ALL, isLive, type Lesson, textOf, type Wording } from "./lesson.ts";

/** Who brings a lesson: the user in their own words, Claude as a proposal, or a file. */
export type Author = "user" | "claude" | "import";

/** Closing punctuation. A dot that stands alone is an argument, as in `git add .`. */
const END = /(?:(?<![\s.])\.{1,3}| ?[!?…,;:。]{1,9})$/;

/** Equal for two texts that differ only in spacing, the case of the first letter and end punctuation. */
export function repeatKey(lesson: Wording): string {
  const text = textOf(lesson).normalize("NFC").replace(/\s+/g, " ").replace(END, "");
  return text.charAt(0).toLowerCase() + text.slice(1);
}

/** Whether `known` leaves nothing for a lesson with the same text to add. `isSameProject` compares their projects. */
export function covers(known: Lesson, lesson: Lesson, isSameProject: boolean): boolean {
  // A mere proposal is settled by any decision on that text, whatever files it was for.
  if (lesson.state === "pending") return isSameProject || known.project === ALL;
  const isInForce = known.project === ALL && known.state === "active";
  return (isSameProject || isInForce) && known.paths.join() === lesson.paths.join();
}

/** The known lesson once it has been repeated; undefined if that changes nothing. */
export function afterRepeat(known: Lesson, repeat: Lesson, author: Author): Lesson | undefined {
  const reinforced = known.reinforced + 1;
  if (author === "import") return undefined;
  if (author === "claude") return known.state === "pending" ? { ...known, reinforced } : undefined;
  const { state, source, confidence, stated } = repeat;
  // Only the user's explicit word makes a rule, or brings back one that they turned down.
  if (state === "active") return { ...known, state, source, confidence, stated, reinforced };
  return isLive(known) ? { ...known, reinforced } : undefined;
}
