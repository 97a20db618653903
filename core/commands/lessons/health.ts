// This lane's part of `footnote doctor`, `status` and `report`.
import { lessonsIn } from "../../lessons/formats/lesson_file.ts";
import { lessonsAtStart } from "../../lessons/give.ts";
import { domainsOf, FILE_LIMIT_MB, fileOf } from "../../lessons/cache.ts";
import { allLessons } from "../../lessons/store.ts";
import type { Project } from "../../project.ts";
import type { Run } from "../../run.ts";
import { readText } from "../../store/read.ts";
import { type Finding, ok } from "../finding.ts";

export function checkLessons(run: Run): Finding[] {
  const lessons = domainsOf(run).flatMap((domain) => lessonsIn(readText(fileOf(run, domain), FILE_LIMIT_MB) ?? ""));
  const [active, pending] = ["active", "pending"].map((state) =>
    lessons.filter((lesson) => lesson.state === state).length
  );
  return [ok(`Lessons: ${active} active, ${pending} pending.`)];
}

export async function lessonsHere(
  run: Run,
  project: Project,
): Promise<Record<"loaded" | "leftOut" | "pending", number>> {
  const { loaded, leftOut, pending } = await lessonsAtStart(run, project);
  return { loaded: loaded.length, leftOut: leftOut.length, pending: pending.length };
}

/** The domain of each active lesson, and how many lessons are pending. */
export function lessonTotals(run: Run): { domains: string[]; pending: number } {
  const { active = [], pending = [] } = Object.groupBy(allLessons(run), ({ state }) => state);
  return { domains: active.map(({ domain }) => domain), pending: pending.length };
}
