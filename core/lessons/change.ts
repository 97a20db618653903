// Changing lessons that are named by their ids: accepting, rejecting, rewording and moving them.
import { Fault } from "../errors.ts";
import type { Run } from "../run.ts";
import { clip } from "../text/plain.ts";
import type { Lesson } from "./rules/lesson.ts";
import { whyNotActive, whyNotStored } from "./rules/limits.ts";
import { nextTime, oldestFirst } from "./rules/order.ts";
import { lockLessons, readLessons, saveLessons } from "./store.ts";

export type Change = Partial<Pick<Lesson, "state" | "project" | "title" | "description" | "paths">>;

/** More than one lesson has an id if the user has typed or copied it into two files. */
export function lessonsNamed(lessons: Lesson[], ids: string[]): Lesson[] {
  const known = new Set(lessons.map(({ id }) => id));
  const unknown = ids.find((id) => !known.has(id));
  if (unknown !== undefined) {
    throw new Fault(`There is no lesson "${clip(unknown, 40)}". "footnote lessons list" shows their ids.`);
  }
  const wanted = new Set(ids);
  return oldestFirst(lessons).filter(({ id }) => wanted.has(id));
}

function changed(old: Lesson, change: Change, time: number): Lesson {
  const lesson = { ...old, ...change };
  const isAccepted = change.state === "active";
  const isReworded = change.title !== undefined;
  if (!isAccepted && !isReworded) return lesson;
  const objection = whyNotStored(lesson) ?? (lesson.state === "active" ? whyNotActive(lesson) : undefined);
  if (objection) {
    throw new Fault(`${old.id} stays as it was: ${objection}. To reword it: footnote lessons edit ${old.id} "RULE"`);
  }
  if (isAccepted && lesson.confidence === "low") lesson.confidence = "medium";
  return { ...lesson, stated: new Date(time).toISOString() };
}

/** Changes all of them or, if one cannot be changed, none. Returns them as they now are. */
export async function changeLessons(run: Run, ids: string[], change: Change): Promise<Lesson[]> {
  using _lock = await lockLessons(run);
  const stored = await readLessons(run);
  const named = lessonsNamed(stored.lessons, ids);
  if (change.title !== undefined && named.length > 1) {
    throw new Fault(`${ids[0]} is in ${named.map(({ domain }) => `${domain}.md`).join(" and ")}. Edit it there.`);
  }
  const firstTime = nextTime(stored.lessons, run.now);
  const lessons = named.map((lesson, i) => changed(lesson, change, firstTime + i));
  saveLessons(run, stored, lessons);
  return lessons;
}
