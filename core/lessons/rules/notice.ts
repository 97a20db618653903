// The line that tells the user what has become of the rules in a prompt or a reply.
import { clip, count, oneLine } from "../../text/plain.ts";
import { withoutSecrets } from "../../text/secrets.ts";
import { ALL, isLive, type Lesson, textOf } from "./lesson.ts";
import { UNSTATED } from "./limits.ts";

export interface Outcome {
  /** "known" means that it was there already and nothing changed. */
  result: "added" | "reinforced" | "known" | "refused";
  lesson: Lesson;
  /** Why it was refused, or is pending though it was meant to be active. */
  reason?: string;
}

function quoted(text: string): string {
  return `"${clip(oneLine(withoutSecrets(text)), 100)}"`;
}

/** One lesson by its words, and several by their number. */
export function named(lessons: Lesson[]): string {
  return lessons.length === 1 ? quoted(textOf(lessons[0])) : count(lessons.length, "lesson");
}

export function idsOf(lessons: Lesson[]): string {
  return [...new Set(lessons.map(({ id }) => id))].join(" ");
}

function aboutActive(outcomes: Outcome[]): string {
  const lessons = outcomes.map(({ lesson }) => lesson);
  const scope = lessons.every(({ project }) => project === ALL) ? "all projects" : "this project";
  const done = outcomes.some(({ result }) => result === "added") ? `saved for ${scope}` : "reinforced";
  return `${done}: ${named(lessons)}. To undo: footnote lessons reject ${idsOf(lessons)}`;
}

function aboutPending(outcomes: Outcome[], doubt?: string): string {
  const lessons = outcomes.map(({ lesson }) => lesson);
  const ids = idsOf(lessons);
  if (lessons[0].title.startsWith(UNSTATED)) {
    return "the rule is not in that prompt, so it waits as pending. /lessons-analyze can word it.";
  }
  const { reason } = outcomes[0];
  if (reason) return `pending, as ${reason}: ${named(lessons)}. To shorten it: footnote lessons edit ${ids}`;
  const opening = doubt ? `pending, as ${doubt}` : "possible lesson, pending";
  return `${opening}: ${named(lessons)}. To use it: footnote lessons accept ${ids}`;
}

/** `doubt` says why a request to remember is pending, and `leftOut` is what was taken for a task after it. */
export function captureNotice(outcomes: Outcome[], { doubt, leftOut }: { doubt?: string; leftOut?: string }): string {
  const groups = Object.groupBy(outcomes, ({ result, lesson }) => {
    if (result === "refused") return "refused";
    return isLive(lesson) ? lesson.state : "turnedDown";
  });
  const { active, pending, refused, turnedDown } = groups;
  const parts: string[] = [];
  if (refused) {
    const which = outcomes.length > 1 ? ` (item ${refused.map((one) => outcomes.indexOf(one) + 1).join(", ")})` : "";
    parts.push(`not saved as a lesson${which}: ${refused[0].reason}.`);
  }
  if (active) parts.push(aboutActive(active));
  if (pending) parts.push(aboutPending(pending, doubt));
  // Only a request needs an answer about a rule that the user has turned down before.
  if (turnedDown && doubt) {
    const ids = idsOf(turnedDown.map(({ lesson }) => lesson));
    parts.push(`not saved again, as you set it aside before. To use it: footnote lessons accept ${ids}`);
  }
  if (leftOut && (active || pending)) parts.push(`Left out, as no part of the rule: ${quoted(leftOut)}`);
  return parts.join(" · ");
}
