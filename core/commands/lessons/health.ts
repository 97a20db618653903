// This lane's part of `footnote doctor`, `status`, `report` and `install`.
import { readDigest } from "../../lessons/cache.ts";
import { startingRules } from "../../lessons/give.ts";
import { lostFiles } from "../../lessons/lost.ts";
import { applyingIn, globsToWatch } from "../../lessons/rules/scope.ts";
import { readLessons } from "../../lessons/store.ts";
import type { Project } from "../../project.ts";
import type { Run } from "../../run.ts";
import { broken, type Finding, note, ok } from "../finding.ts";

export async function checkLessons(run: Run): Promise<Finding[]> {
  // The findings say what the notices would.
  const stored = await readLessons({ ...run, notices: [] });
  const { active = [], pending = [] } = Object.groupBy(stored.lessons, ({ state }) => state);
  const unreadable = [...stored.unreadable.values()].map((reason) =>
    broken(reason, "Its lessons are not loaded until then.")
  );
  const losses = await lostFiles(run, stored);
  const lost = losses.map(({ domain }) =>
    note(`lessons/${domain}.md is gone.`, "If that was not meant: footnote lessons restore")
  );
  return [ok(`Lessons: ${active.length} active, ${pending.length} pending.`), ...unreadable, ...lost];
}

export async function lessonsHere(
  run: Run,
  project: Project,
): Promise<Record<"loaded" | "leftOut" | "pending", number>> {
  const digest = await readDigest(run);
  const { sent, leftOut } = startingRules(run, project, digest);
  return {
    loaded: sent.length,
    leftOut: leftOut.length,
    pending: applyingIn([project], digest.pending, run.paths.user).length,
  };
}

/** The domain of each active lesson, and how many lessons are pending. */
export async function lessonTotals(run: Run): Promise<{ domains: string[]; pending: number }> {
  const { lessons } = await readLessons(run);
  const { active = [], pending = [] } = Object.groupBy(lessons, ({ state }) => state);
  return { domains: active.map(({ domain }) => domain), pending: pending.length };
}

/** The globs of every project's active lessons, for which the tool hook must be registered. */
export async function watchedGlobs(run: Run): Promise<string[]> {
  if (run.config.lessons === "off") return [];
  const { rules } = await readDigest(run);
  return [...new Set(rules.flatMap(({ paths }) => globsToWatch(paths)))].sort();
}
