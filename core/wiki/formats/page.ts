// A page: front matter and a body. This loads the YAML library, so hooks reach it only when a page has changed.
import { basename } from "../../store/paths.ts";
import { type Document, readDocument, textField } from "../../text/front_matter.ts";
import { lineEnd, listOf, maskBlocks } from "../../text/markdown.ts";
import { clip, oneLine } from "../../text/plain.ts";
import { type Day, leadingDay } from "../../time.ts";
import { STATE_TYPE } from "./state.ts";

export interface Page {
  title: string;
  /** With its aliases. */
  tags: string[];
  summary: string;
  type: string;
  updated: Day;
  verifyBy: Day;
  /** What to check by that day. */
  question: string;
  /** For a state page, the project or folder that it is for. */
  scope: string;
  worktree: string;
  wrappedUp: string;
  body: string;
}

export interface Problem {
  line: number;
  message: string;
}

const UNCLOSED_FRONT_MATTER = /^\s*---\s*\n\w+:/;

function writtenTitle(document: Document): string {
  const opening = maskBlocks(document.body.slice(0, 2000));
  const heading = /^# (.+)/m.exec(opening)?.[1] ?? "";
  return clip(oneLine(textField(document, "title") || heading), 300);
}

export function parsePage(path: string, text: string): Page {
  const document = readDocument(text);
  const field = (name: string): string => textField(document, name);
  return {
    title: writtenTitle(document) || basename(path, ".md").replaceAll("-", " "),
    tags: [...listOf(document.fields.tags), ...listOf(document.fields.aliases)],
    summary: clip(oneLine(field("summary")), 200),
    type: field("type"),
    updated: leadingDay(field("updated")),
    verifyBy: leadingDay(field("verify_by_date")),
    question: oneLine(field("verify_by")),
    scope: field("type") === STATE_TYPE && field("project") || field("working_dir"),
    worktree: field("worktree"),
    wrappedUp: field("wrapped_up"),
    body: document.body,
  };
}

export function frontMatterProblems(text: string): Problem[] {
  const document = readDocument(text);
  const problems: Problem[] = [];
  if (!document.hasFrontMatter && UNCLOSED_FRONT_MATTER.test(text)) {
    problems.push({ line: 1, message: 'the front matter has no closing "---"' });
  }
  if (document.flaw) {
    const { line, message } = document.flaw;
    problems.push({ line, message: `the front matter is not valid YAML (${message}); try quotes around the value` });
  }
  for (const key of ["updated", "verify_by_date"]) {
    const value = textField(document, key);
    if (!value || leadingDay(value)) continue;
    const line = text.split(lineEnd(text)).findIndex((line) => line.startsWith(`${key}:`)) + 1;
    problems.push({ line, message: `${key} must be a date such as 2027-01-31` });
  }
  return problems;
}
