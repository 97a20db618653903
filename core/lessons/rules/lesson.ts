// What a lesson is.
import { clip, fingerprint, oneLine, printable } from "../../text/plain.ts";
import type { Day } from "../../time.ts";

export const STATES = ["active", "pending", "rejected", "archived"] as const;
export const SOURCES = ["explicit", "repeated", "inferred"] as const;
export const CONFIDENCES = ["high", "medium", "low"] as const;
/** The project of a lesson that is for every project. */
export const ALL = "all";

export interface Lesson {
  /** It lasts through every change that footnote makes. */
  id: string;
  title: string;
  /** Empty if the title says it all. */
  description: string;
  example: string;
  tags: string[];
  state: typeof STATES[number];
  project: string;
  /** The files that it is for; none means that it loads at session start. */
  paths: string[];
  discovered: Day;
  /** When the user last stated, accepted or reworded it, as an ISO time. Of two lessons the later wins. */
  stated: string;
  source: typeof SOURCES[number];
  confidence: typeof CONFIDENCES[number];
  reinforced: number;
  trigger: string;
  /** The file that it is kept in. */
  domain: string;
}

export type Wording = Pick<Lesson, "title" | "description">;

/** The whole rule, for a person or for Claude. It may have several lines. */
export function textOf({ title, description }: Wording): string {
  if (!description) return title;
  if (oneLine(description).startsWith(title.replace(/…$/, ""))) return description;
  return `${title.replace(/:$/, "")}:${description.startsWith("```") ? "\n" : " "}${description}`;
}

/** A rule as a title and, if a title cannot hold it exactly, a description. */
export function wordingOf(rule: string): Wording {
  const text = printable(rule.replace(/\r\n?|[\u2028\u2029]/g, "\n")).trim();
  const line = oneLine(text);
  if (line === text && text.length <= 100) return { title: text, description: "" };
  return { title: clip(line, 70).replace(/ \S*…$/, "…"), description: text };
}

/** An item with the headings or sentences above it, which can turn its meaning around: "Never: Force push". */
export function under(above: string[], item: string): string {
  return [...above.map((text) => text.replace(/^\*\*(.*)\*\*(?=:?$)/, "$1").replace(/[.:]$/, "")), item].join(": ");
}

export function isLive({ state }: Lesson): boolean {
  return state === "active" || state === "pending";
}

/** A lesson's project as the user is told it. */
export function scopeName(project: string): string {
  return project === ALL ? "all projects" : project;
}

/** Changes when a lesson is reworded or stated again, so that a session which has had it is given it anew. */
export function versionOf(lesson: Lesson): string {
  return fingerprint(lesson.id + lesson.stated + textOf(lesson));
}
