// Which lessons Claude is given, and when. Only active lessons ever are.
import { BUDGET, fit } from "../budget.ts";
import type { Project } from "../project.ts";
import type { Run } from "../run.ts";
import { clearNotes, lockNotes, readNotes, saveNotes } from "../store/session_notes.ts";
import { absolute, within } from "../store/paths.ts";
import { readCache } from "../store/read.ts";
import { jot } from "../store/write.ts";
import { count } from "../text/plain.ts";
import { cachedLessons, scopeTest } from "./cache.ts";
import type { Cached } from "./formats/cache_entries.ts";

// Starred, so that a lesson is never taken for one of the due terms, which are dashed.
function fitLessons(heading: string, lessons: Cached[], characters: number): { text: string; items: Cached[] } {
  return fit(heading, lessons.sort((a, b) => b.strength - a.strength), ({ text }) => `* ${text}`, { characters });
}

async function lessonsFor(run: Run, project: Project): Promise<Cached[]> {
  return (await cachedLessons(run)).filter(scopeTest(run, project));
}

export interface AtStart {
  text: string;
  loaded: Cached[];
  /** Active lessons with no paths that the budget has no room for. */
  leftOut: Cached[];
  pending: Cached[];
}

export async function lessonsAtStart(run: Run, project: Project): Promise<AtStart> {
  const lessons = await lessonsFor(run, project);
  const general = lessons.filter(({ state, pattern }) => state === "active" && !pattern);
  const { text, items } = fitLessons(
    "The user's standing rules, kept by footnote. Follow them:",
    general,
    BUDGET.start.lessons,
  );
  const leftOut = general.filter((lesson) => !items.includes(lesson));
  return { text, loaded: items, leftOut, pending: lessons.filter(({ state }) => state === "pending") };
}

/** Each pending lesson brings one reminder. The client shows nothing at session end, so it comes at the next start. */
export function remindOfPending(run: Run, pending: Cached[]): void {
  if (!pending.length) return;
  const path = `${run.paths.cache}/reminded.json`;
  const reminded = readCache<Record<string, true>>(path) ?? {};
  if (pending.every(({ id }) => reminded[id])) return;
  const text = `${
    count(pending.length, "lesson")
  } waiting for your yes or no: "footnote lessons list --pending" or /lessons-analyze.`;
  run.notices.push({ id: pending.map(({ id }) => id).join(), text });
  jot(path, JSON.stringify({ ...reminded, ...Object.fromEntries(pending.map(({ id }) => [id, true])) }));
}

/** The file's path from the top of the checkout, and from the folder that the lesson was filed under. */
function relativeForms(run: Run, project: Project, lesson: Cached, file: string): string[] {
  const tops = [project.checkout, ...lesson.project === "all" ? [] : [absolute(lesson.project, run.paths.user)]];
  return tops.filter((top) => within(file, top))
    .map((top) => file.slice(top.length + 1).replace(/^\.claude\/worktrees\/[^/]+\//, ""));
}

/** The lessons for a file that Claude has just touched, and that `reader` has not been given yet. */
export async function lessonsForFile(run: Run, project: Project, reader: string, file: string): Promise<string> {
  const matches = new Map<string, boolean>();
  const matching = (await lessonsFor(run, project)).filter((lesson) => {
    if (lesson.state !== "active" || !lesson.pattern) return false;
    const key = lesson.project + lesson.pattern;
    if (!matches.has(key)) {
      matches.set(
        key,
        relativeForms(run, project, lesson, file).some((path) => new RegExp(lesson.pattern!).test(path)),
      );
    }
    return matches.get(key);
  });
  if (!matching.length) return "";
  using _lock = await lockNotes(run.paths);
  const { given = [] } = readNotes<{ given: string[] }>(run.paths, reader, "lessons");
  const unseen = matching.filter(({ id }) => !given.includes(id));
  const heading = "The user's rules for files like this one, kept by footnote. Follow them:";
  const { text, items } = fitLessons(heading, unseen, BUDGET.tool.lessons);
  if (text) saveNotes(run.paths, reader, "lessons", { given: [...given, ...items.map(({ id }) => id)] });
  return text;
}

export function forgetGiven(run: Run, session: string): void {
  clearNotes(run.paths, session, "lessons");
}
