// Writing pages. Every caller holds the wiki's lock.
import { Fault } from "../errors.ts";
import type { Project } from "../project.ts";
import type { Run } from "../run.ts";
import { backUp, backupsOf, readBackup } from "../store/backups.ts";
import { stampOf } from "../store/read.ts";
import { appendLines, rename, replaceFile } from "../store/write.ts";
import { readDocument, textField } from "../text/front_matter.ts";
import { splitFrontMatter } from "../text/markdown.ts";
import { fingerprint, oneLine } from "../text/plain.ts";
import { leadingDay, localTime } from "../time.ts";
import { readCatalog } from "./catalog.ts";
import { fileAt, hiddenTest, readPage, slugOf } from "./layout.ts";
import { titleOf } from "./refresh.ts";
import { clearWork, statePathOf } from "./resume.ts";

export interface Problem {
  line: number;
  message: string;
}

/** What is wrong with a page's front matter. */
export function problemsOf(text: string): Problem[] {
  const page = readDocument(text);
  const lineOf = (key: string): number => text.split("\n").findIndex((line) => line.startsWith(`${key}:`)) + 1;
  const badDates = ["updated", "verify_by_date"].filter((key) =>
    textField(page, key) && !leadingDay(textField(page, key))
  );
  return [
    ...!page.hasFrontMatter && /^\s*---\s*\n\w+:/.test(text)
      ? [{ line: 1, message: 'the front matter has no closing "---"' }]
      : [],
    ...page.flaw
      ? [{
        line: page.flaw.line,
        message: `the front matter is not valid YAML (${page.flaw.message}); try quotes around the value`,
      }]
      : [],
    ...titleOf(page)
      ? []
      : [{ line: 1, message: 'it has no title: give it "title:" in front matter, or a "# Heading"' }],
    ...badDates.map((key) => ({ line: lineOf(key), message: `${key} must be a date such as 2027-01-31` })),
  ];
}

export function logActivity(run: Run, kind: string, subject: string): void {
  appendLines(fileAt(run, "log.md"), [`- ${localTime(run.now).replace("T", " ")} ${kind}: ${oneLine(subject)}`], {
    disposable: true,
  });
}

function revisionStem(run: Run, path: string): string {
  return `${run.paths.home}/backups/wiki/${path.replace(/\.md$/, "")}`;
}

/** Replaces a page with what `change` makes of it, and keeps the earlier revision. Returns whether it changed. */
export function revise(run: Run, path: string, change: (before: string | undefined) => string): boolean {
  const file = fileAt(run, path);
  const [readAt, before] = [stampOf(file), readPage(run, path)];
  const text = change(before);
  if (text === before) return false;
  if (before !== undefined) backUp(revisionStem(run, path), before, run.now);
  replaceFile(file, text, { readAt });
  return true;
}

/** Lets a page's earlier revisions follow it to a new name. */
export function moveRevisions(run: Run, from: string, to: string): void {
  const [old, stem] = [revisionStem(run, from), revisionStem(run, to)];
  for (const { path } of backupsOf(old)) rename(path, stem + path.slice(old.length));
}

/** Swaps a page with its last revision, so that undoing twice brings the newer text back. */
export function undo(run: Run, path: string): void {
  const [last] = backupsOf(revisionStem(run, path));
  if (!last) throw new Fault(`[[${slugOf(path)}]] has no earlier revision.`);
  revise(run, path, () => readBackup(last));
  logActivity(run, "undo", slugOf(path));
}

export function statePage(name: string, folder: string, updated: string, body: string): string {
  const fields = { title: `${name}: where it was left`, type: "session-state", working_dir: folder };
  const lines = Object.entries(fields).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  return ["---", ...lines, `updated: ${updated}`, "---", "", body, ""].join("\n");
}

/** Makes `text` the project's state and, unless that page is ignored, adds it to today's journal. Returns the page's path. */
export async function wrapUp(run: Run, project: Project, text: string): Promise<string> {
  const body = splitFrontMatter(text).body.trim();
  const name = project.name.replace(/[^\p{L}\p{N}_]+/gu, "-").replace(/^-|-$/g, "") || "project";
  // The fingerprint keeps namesakes apart, on this machine or on two that sync.
  const path = statePathOf(run, project, readCatalog(run), false) ??
    `projects/${name}-${fingerprint(project.id).slice(0, 4)}/state.md`;
  revise(run, path, (before) => {
    // The user's own front matter stays.
    const head = splitFrontMatter(before ?? "").head?.replace(/^updated:.*\r?\n/gm, "");
    return head
      ? `---\n${head}updated: ${run.today}\n---\n\n${body}\n`
      : statePage(project.name, project.id, run.today, body);
  });
  const entry = `## ${localTime(run.now).slice(11, 16)} [[${slugOf(path)}|${name}]]\n\n${
    body.replace(/^#{1,2} /gm, "### ")
  }\n`;
  const newDay = `---\ntitle: Journal, ${run.today}\ntype: journal\n---\n`;
  if (!(await hiddenTest(run))(path)) {
    revise(run, `journal/${run.today}.md`, (before = newDay) => `${before.trimEnd()}\n\n${entry}`);
  }
  clearWork(run, path);
  logActivity(run, "wrap-up", slugOf(path));
  return path;
}
