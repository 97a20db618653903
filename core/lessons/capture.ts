// What becomes of a signal in a prompt: an active lesson, a pending one, or nothing yet.
import { explain } from "../errors.ts";
import type { Project } from "../project.ts";
import type { Run } from "../run.ts";
import { readCache } from "../store/read.ts";
import { jot } from "../store/write.ts";
import { clip } from "../text/plain.ts";
import { resembles, stanceOf } from "./rules/repeat.ts";
import type { Signal } from "./rules/detect.ts";
import { ALL, textOf, titled } from "./formats/lesson_file.ts";
import { type Draft, Lessons, lockLessons, objectionTo, type Outcome } from "./store.ts";

/** Marks a pending lesson whose rule is in the conversation and not in the prompt. */
export const UNSTATED = "Rule not stated";

const KEPT_CORRECTIONS = 100;

/** The first wording of this correction, if it has been made before. Otherwise it is noted, on this machine only. */
async function earlierCorrection(run: Run, project: string, rule: string): Promise<string | undefined> {
  using _lock = await lockLessons(run);
  const path = `${run.paths.cache}/corrections.json`;
  const cached = readCache<{ project: string; rule: string }[]>(path);
  const noted = Array.isArray(cached) ? cached : [];
  const earlier = noted.find((note) => note?.project === project && resembles(stanceOf(note.rule), stanceOf(rule)));
  if (!earlier) jot(path, JSON.stringify([...noted, { project, rule }].slice(-KEPT_CORRECTIONS)));
  return earlier?.rule;
}

export function conflictNote({ conflicts }: Outcome): string {
  return conflicts.slice(0, 2)
    .map((other) =>
      ` It conflicts with "${clip(textOf(other), 80)}"; to drop that one: footnote lessons reject ${other.id}`
    ).join(".");
}

export interface Captured {
  /** A line for the user, if they asked for something to be remembered or should know of a conflict. */
  message?: string;
  isActive?: boolean;
}

function answer(signal: Signal, outcome: Outcome): Captured {
  const { id, project, state } = outcome.lesson;
  const conflict = conflictNote(outcome);
  if (signal.kind !== "explicit") return { message: conflict && `noted a possible lesson, ${id}.${conflict}` };
  if (!signal.rule) {
    return { message: "the rule is not in that prompt, so it waits as pending. /lessons-analyze can word it." };
  }
  if (state !== "active") {
    return { message: `that may not be a lasting rule, so it is ${state}. To use it: footnote lessons accept ${id}` };
  }
  const done = outcome.result === "added"
    ? `saved for ${project === ALL ? "all projects" : "this project"}`
    : "reinforced";
  const undo = `To undo: footnote lessons reject ${id}`;
  return {
    message: `${done}: "${clip(textOf(outcome.lesson), 100)}". ${undo}${conflict && `.${conflict}`}`,
    isActive: true,
  };
}

/** Files what a prompt teaches. */
export async function capture(run: Run, project: Project, signal: Signal): Promise<Captured> {
  const isExplicit = signal.kind === "explicit";
  const draft: Draft = {
    ...titled(signal.rule || `${UNSTATED}: "${clip(signal.trigger, 40)}" on ${run.today}`),
    state: signal.rule && !signal.isDoubtful ? "active" : "pending",
    project: signal.everywhere ? ALL : project.id,
    source: isExplicit ? "explicit" : signal.kind === "correction" ? "repeated" : "inferred",
    confidence: isExplicit ? "high" : signal.kind === "reminder" ? "low" : "medium",
    trigger: clip(signal.trigger, 80),
  };
  const objection = objectionTo(draft);
  if (objection) return isExplicit ? { message: `not saved as a lesson: ${objection}.` } : {};
  if (signal.kind === "correction") {
    const first = await earlierCorrection(run, draft.project, signal.rule);
    if (!first) return {};
    Object.assign(draft, titled(first));
  }
  try {
    using _lock = await lockLessons(run);
    const lessons = new Lessons(run);
    const outcome = lessons.take(draft);
    lessons.save();
    return answer(signal, outcome);
  } catch (error) {
    // A lasting fault is reported once, but each request that it defeats needs its own answer.
    if (!isExplicit) throw error;
    return { message: `not saved as a lesson: ${explain(error)}` };
  }
}
