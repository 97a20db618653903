// Which of two lessons is the later, and which is the stronger.
import { CONFIDENCES, type Lesson, SOURCES } from "./lesson.ts";

/** In milliseconds; 0 if the lesson does not say. A bare day counts from its start in the user's time zone. */
function timeOf({ stated, discovered }: Lesson): number {
  const text = stated || discovered;
  return Date.parse(text.includes("T") ? text : `${text}T00:00`) || 0;
}

/** The time for a lesson that is stated now: after every other, even if a clock is behind or has not moved. */
export function nextTime(lessons: Lesson[], now: Date): number {
  return lessons.reduce((next, lesson) => Math.max(next, timeOf(lesson) + 1), now.getTime());
}

/** Takes lessons in the order of their files. One with no date was typed by hand, and follows the one above it. */
export function oldestFirst(lessons: Lesson[]): { lesson: Lesson; time: number }[] {
  const timeAbove = new Map<string, number>();
  const timed = lessons.map((lesson) => {
    const time = timeOf(lesson) || (timeAbove.get(lesson.domain) ?? 0);
    timeAbove.set(lesson.domain, time);
    return { lesson, time };
  });
  return timed.sort((a, b) => a.time - b.time);
}

/** Reinforcement counts most, then confidence, then how the lesson arose. */
export function strengthOf({ reinforced, confidence, source }: Lesson): number {
  const trust = 2 - CONFIDENCES.indexOf(confidence);
  return (reinforced + 2 * trust) * 3 + (2 - SOURCES.indexOf(source));
}
