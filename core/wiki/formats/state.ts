// A project's state page, and the journal that keeps each wrap-up.
import { MASK, maskBlocks, splitFrontMatter } from "../../text/markdown.ts";
import { withoutSecrets } from "../../text/secrets.ts";
import type { Day } from "../../time.ts";

export const STATE_TYPE = "session-state";

/** A field that each wrap-up sets anew, with any lines that continue it. */
const SET_BY_WRAP_UP = /^(?:type|project|working_dir|worktree|wrapped_up|updated):.*\r?\n(?:[ \t].*\r?\n)*/gm;

/** The front matter that a new state page starts with. */
export function titleField(name: string): string {
  return `title: ${JSON.stringify(`${name}: where it was left`)}\n`;
}

/** Of the earlier front matter in `head`, what is the user's own stays. An empty field is left out. */
export function statePage(head: string, fields: Record<string, string>, updated: Day, body: string): string {
  const filled = Object.entries({ type: STATE_TYPE, ...fields }).filter(([, value]) => value);
  const lines = filled.map(([name, value]) => `${name}: ${JSON.stringify(value)}\n`);
  return `---\n${head.replace(SET_BY_WRAP_UP, "")}${lines.join("")}updated: ${updated}\n---\n\n${body}\n`;
}

export function emptyJournal(day: Day): string {
  return `---\ntitle: Journal, ${day}\ntype: journal\n---\n`;
}

export function withJournalEntry(journal: string, heading: string, body: string): string {
  const prose = maskBlocks(body);
  const demoted = body.replace(/^#{1,2} /gm, (marks, at) => prose[at] === MASK ? marks : "### ");
  return `${journal.trimEnd()}\n\n## ${heading}\n\n${demoted}\n`;
}

/** A state or journal page with no credential in its body. */
export function screened(text: string): string {
  const { body } = splitFrontMatter(text);
  return text.slice(0, text.length - body.length) + withoutSecrets(body);
}
