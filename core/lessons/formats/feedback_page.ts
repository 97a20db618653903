// A Hypomnema feedback page: one rule, with its fields in the front matter.
import { type Document, textField } from "../../text/front_matter.ts";
import { listOf } from "../../text/markdown.ts";
import { isDay } from "../../time.ts";
import { type Lesson, type Wording, wordingOf } from "../rules/lesson.ts";

export interface Feedback {
  status: string;
  /** Hypomnema's name for the project that it is for; undefined if it is for all. */
  projectName?: string;
  fields: Wording & Pick<Lesson, "tags" | "confidence" | "discovered">;
}

/** The section that holds the rule, up to the next heading. Its own heading is Korean for "rule". */
const RULE_SECTION = /^## 규칙\s+([^]*?)(?=^#|$(?![^]))/m;

function confidenceOf(priority: number): Lesson["confidence"] {
  if (priority > 3) return "high";
  return priority < 3 ? "low" : "medium";
}

export function readFeedback(page: Document): Feedback {
  const rule = textField(page, "memory_summary") || RULE_SECTION.exec(page.body)?.[1] || textField(page, "title");
  return {
    status: textField(page, "status") || "active",
    projectName: /^project:\s*(.+)/.exec(textField(page, "scope"))?.[1],
    fields: {
      ...wordingOf(rule),
      tags: listOf(page.fields.tags),
      confidence: confidenceOf(Number(textField(page, "priority")) || 3),
      discovered: [textField(page, "created"), textField(page, "updated")].find(isDay) ?? "",
    },
  };
}
