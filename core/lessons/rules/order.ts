// Which of two lessons is the later, and which is the stronger.
import { CONFIDENCES, type Lesson, SOURCES } from "./lesson.ts";

const DAY_MS = 86_400_000;

/** In milliseconds; 0 if there is none. A bare day counts from its start in the user's time zone. */
function parseTime(text: string): number {
  return Date.parse(text.includes("T") ? text : `${text}T00:00`) || 0;
}

function timeOf({ stated, discovered }: Lesson): number {
  return parseTime(stated || discovered);
}

/** When an entry was put in its file, as far as that shows. Stating it again does not move it there. */
function timeWritten(lesson: Lesson): number {
  const day = parseTime(lesson.discovered);
  return !lesson.reinforced && timeOf(lesson) - day < DAY_MS ? timeOf(lesson) : day;
}

/** The time for a lesson that is stated now: after every other, even if a clock is behind or has not moved. */
export function nextTime(lessons: Lesson[], now: Date): number {
  return lessons.reduce((next, lesson) => Math.max(next, timeOf(lesson) + 1), now.getTime());
}

/** Sorts lessons that are in their files' order. One with no date was typed by hand, and follows those above it. */
export function withTimes(lessons: Lesson[]): { lesson: Lesson; time: number }[] {
  const timeAbove = new Map<string, number>();
  const timed = lessons.map((lesson) => {
    const above = timeAbove.get(lesson.domain) ?? 0;
    timeAbove.set(lesson.domain, Math.max(above, timeWritten(lesson)));
    return { lesson, time: timeOf(lesson) || above };
  });
  return timed.sort((a, b) => a.time - b.time);
}

export function oldestFirst(lessons: Lesson[]): Lesson[] {
  return withTimes(lessons).map(({ lesson }) => lesson);
}

/** Reinforcement counts most, then confidence, then how the lesson arose. */
export function strengthOf({ reinforced, confidence, source }: Lesson): number {
  const trust = 2 - CONFIDENCES.indexOf(confidence);
  return (reinforced + 2 * trust) * 3 + (2 - SOURCES.indexOf(source));
}
