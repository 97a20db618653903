// A lesson is deleted by taking it out of its file, so a deletion must be told from a file that was cut off.
import type { Entry, LessonFile } from "../../lessons/formats/lesson_file.ts";

export interface Verdict {
  deleted: string[];
  /** The id of what a cut left of an entry. It may read as another rule, and as one for all projects. */
  fragment?: string;
}

function typed({ text }: LessonFile, { place }: Entry): string {
  return text.slice(place.start, place.end);
}

/**
 * A cut takes a file's end. So a missing entry was deleted if a later one is still there, or if it was the last one
 * and has gone whole.
 */
export function judge(before: LessonFile, now: LessonFile): Verdict {
  const unchanged = new Set(before.entries.map((entry) => typed(before, entry)));
  function isLeftOf(old: Entry, entry: Entry): boolean {
    const text = typed(now, entry);
    if (unchanged.has(text) || !before.text.startsWith(text, old.place.start)) return false;
    // A person may shorten an entry of their own, but then keeps the line's end.
    return old.given.includes("id") || before.text.startsWith(now.text);
  }
  const present = new Map(now.entries.map((entry) => [entry.lesson.id, entry]));
  const lastWhole = before.entries.findLastIndex((old) => {
    const entry = present.get(old.lesson.id);
    return entry && !isLeftOf(old, entry);
  });
  const missing = before.entries.slice(0, lastWhole + 1).filter(({ lesson }) => !present.has(lesson.id));
  const deleted = missing.map(({ lesson }) => lesson.id);
  const [next, ...later] = before.entries.slice(lastWhole + 1);
  if (!next) return { deleted };

  const fragment = now.entries.find((entry) => isLeftOf(next, entry))?.lesson.id;
  const endsAtEntry = !!now.text.trim() && now.text.trimEnd() === before.text.slice(0, next.place.start).trimEnd();
  const isCut = fragment || later.length || before.text.startsWith(now.text) && !endsAtEntry;
  return { deleted: isCut ? deleted : [...deleted, next.lesson.id], fragment };
}
