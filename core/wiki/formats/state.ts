// A project's state page, and the journal that keeps each wrap-up.
import { splitFrontMatter } from "../../text/markdown.ts";
import type { Day } from "../../time.ts";

export function statePage(name: string, folder: string, updated: Day, body: string): string {
  const fields = { title: `${name}: where it was left`, type: "session-state", working_dir: folder };
  const lines = Object.entries(fields).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  return ["---", ...lines, `updated: ${updated}`, "---", "", body, ""].join("\n");
}

/** A state page with a new body and date, and the rest of its front matter as the user left it. */
export function restated(page: string, updated: Day, body: string): string | undefined {
  const head = splitFrontMatter(page).head?.replace(/^updated:.*\r?\n/gm, "");
  return head ? `---\n${head}updated: ${updated}\n---\n\n${body}\n` : undefined;
}

export function emptyJournal(day: Day): string {
  return `---\ntitle: Journal, ${day}\ntype: journal\n---\n`;
}

export function withJournalEntry(journal: string, heading: string, body: string): string {
  const demoted = body.replace(/^#{1,2} /gm, "### ");
  return `${journal.trimEnd()}\n\n## ${heading}\n\n${demoted}\n`;
}
