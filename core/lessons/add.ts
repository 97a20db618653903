// Adding lessons, however they come: each is stored whole, found to be a repeat, or refused with a reason.
import type { Project } from "../project.ts";
import type { Run } from "../run.ts";
import { fingerprint } from "../text/plain.ts";
import { tellOfLostFiles } from "./lost.ts";
import { guessDomain } from "./rules/domain.ts";
import { ALL, type Lesson, textOf } from "./rules/lesson.ts";
import { whyNotActive, whyNotStored } from "./rules/limits.ts";
import type { Outcome } from "./rules/notice.ts";
import { nextTime } from "./rules/order.ts";
import { afterRepeat, type Author, covers, repeatKey } from "./rules/repeat.ts";
import { applyingIn } from "./rules/scope.ts";
import { readLessons, saveLessons, type Stored } from "./store.ts";

export type Draft = Pick<Lesson, "title" | "description" | "state" | "project"> & Partial<Lesson>;

export const PROPOSED = { state: "pending", source: "inferred", confidence: "low" } as const;

function freeId(draft: Draft, taken: Set<string>): string {
  const text = textOf(draft);
  let id = draft.id || fingerprint(text + draft.project).slice(0, 6);
  while (taken.has(id)) id = fingerprint(id + text).slice(0, 6);
  return id;
}

function completed(run: Run, stored: Stored, draft: Draft, id: string, time: number): Lesson {
  return {
    id,
    title: draft.title,
    description: draft.description,
    example: draft.example ?? "",
    tags: draft.tags ?? [],
    state: draft.state === "active" && whyNotActive(draft) ? "pending" : draft.state,
    project: draft.project,
    // A file's paths apply to a lesson that the user files there, not to one that lands there by a guess.
    paths: draft.paths ?? stored.files.get(draft.domain ?? "")?.paths ?? [],
    discovered: draft.discovered || run.today,
    stated: draft.stated || draft.discovered || new Date(time).toISOString(),
    source: draft.source ?? "explicit",
    confidence: draft.confidence ?? "high",
    reinforced: draft.reinforced ?? 0,
    trigger: draft.trigger ?? "",
    domain: draft.domain ?? guessDomain(`${textOf(draft)} ${draft.paths ?? ""}`),
  };
}

/** One outcome for each draft. `project` is the one that the user is in. The caller holds the lock. */
export async function addLessons(
  run: Run,
  drafts: Draft[],
  { author, project, isDryRun }: { author: Author; project: Project; isDryRun?: boolean },
): Promise<Outcome[]> {
  const stored = await readLessons(run);
  await tellOfLostFiles(run, stored);

  const ids = new Set(stored.lessons.map(({ id }) => id));
  const byText = Map.groupBy(stored.lessons, repeatKey);
  // This project's lessons may be filed under an earlier name of it, such as its path.
  const namesOfProject = new Set(applyingIn([project], stored.lessons, run.paths.user).map(({ project }) => project));
  namesOfProject.delete(ALL);
  const firstTime = nextTime(stored.lessons, run.now);
  const changed = new Map<string, Lesson>();
  const outcomes = drafts.map((draft, i): Outcome => {
    const lesson = completed(run, stored, draft, freeId(draft, ids), firstTime + i);
    const refusal = whyNotStored(lesson);
    if (refusal) return { result: "refused", lesson, reason: refusal };
    const reason = lesson.state === draft.state ? undefined : whyNotActive(draft);
    const sameText = byText.get(repeatKey(lesson)) ?? [];
    const known = sameText.find((other) => {
      const isHere = lesson.project === project.id && namesOfProject.has(other.project);
      return covers(other, lesson, isHere || other.project === lesson.project);
    });
    const saved = known ? afterRepeat(known, lesson, author) : lesson;
    if (!saved) return { result: "known", lesson: known!, reason };
    ids.add(saved.id);
    byText.set(repeatKey(saved), [saved, ...sameText]);
    changed.set(saved.id, saved);
    return { result: known ? "reinforced" : "added", lesson: saved, reason };
  });

  if (!isDryRun) saveLessons(run, stored, [...changed.values()]);
  return outcomes;
}
