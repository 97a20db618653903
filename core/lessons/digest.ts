// Works out, from the files of lessons, the little that hooks need of them.
import type { Run } from "../run.ts";
import { oneLine } from "../text/plain.ts";
import { holdsSecret } from "../text/secrets.ts";
import { dayOf } from "../time.ts";
import { tellOfLostFiles } from "./lost.ts";
import type { Rule } from "./rules/briefing.ts";
import { type Lesson, textOf, versionOf } from "./rules/lesson.ts";
import { strengthOf, withTimes } from "./rules/order.ts";
import { backUpLessons, readLessons, type Stored } from "./store.ts";

export interface Digest {
  /** The active lessons, oldest first. */
  rules: Rule[];
  /** A regular expression for each list of paths, by that list joined with commas. */
  patterns: Record<string, string>;
  pending: Pick<Lesson, "id" | "project">[];
  /** The ids of active lessons that are not sent, as they seem to hold a credential. */
  withheld: string[];
  unreviewed: number;
  /** False if a file could not be read. */
  isWhole: boolean;
}

/**
 * Active lessons that format 1 cut out of free-form Markdown, and that the user has not confirmed since. They bear
 * no mark, but it gave this source and confidence to nothing else that is one plain piece of text.
 */
export function unreviewedImports({ files }: Stored): Lesson[] {
  const entries = [...files.values()].flatMap(({ entries }) => entries);
  const saved = entries.filter(({ given }) => ["id", "source", "confidence"].every((name) => given.includes(name)));
  return saved.map(({ lesson }) => lesson).filter((lesson) => {
    const { state, stated, source, confidence, description, example, tags, trigger } = lesson;
    const isPlain = !example && !tags.length && !trigger && (!description || description === textOf(lesson));
    return state === "active" && !stated && source === "explicit" && confidence === "medium" && isPlain;
  });
}

/** Lessons with paths reach Claude apart from the rest, so on a day that has one, each is numbered within the day. */
function rulesOf(lessons: { lesson: Lesson; time: number }[]): Rule[] {
  const days = Map.groupBy(lessons, ({ time }) => time ? dayOf(new Date(time)) : "");
  return [...days].flatMap(([day, ofDay]) => {
    const isNumbered = day && ofDay.length > 1 && ofDay.some(({ lesson }) => lesson.paths.length);
    return ofDay.map(({ lesson }, i) => ({
      id: lesson.id,
      version: versionOf(lesson),
      project: lesson.project,
      text: textOf(lesson),
      date: isNumbered ? `${day} #${i + 1}` : day,
      strength: strengthOf(lesson),
      paths: lesson.paths.map(oneLine),
    }));
  });
}

async function patternsOf(rules: Rule[]): Promise<Digest["patterns"]> {
  const lists = new Map(rules.filter(({ paths }) => paths.length).map(({ paths }) => [paths.join(), paths]));
  if (!lists.size) return {};
  const { patternOf } = await import("./rules/globs.ts");
  return Object.fromEntries([...lists].map(([key, paths]) => [key, patternOf(paths)]));
}

export async function makeDigest(run: Run): Promise<Digest> {
  const stored = await readLessons(run);
  await tellOfLostFiles(run, stored);
  backUpLessons(run, stored);
  const active = withTimes(stored.lessons).filter(({ lesson }) => lesson.state === "active");
  const { safe = [], unsafe = [] } = Object.groupBy(
    rulesOf(active),
    ({ text }) => holdsSecret(text) ? "unsafe" : "safe",
  );
  return {
    rules: safe,
    patterns: await patternsOf(safe),
    pending: stored.lessons.filter(({ state }) => state === "pending").map(({ id, project }) => ({ id, project })),
    withheld: unsafe.map(({ id }) => id),
    unreviewed: unreviewedImports(stored).length,
    isWhole: !stored.unreadable.size,
  };
}
