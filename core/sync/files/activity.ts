// The wiki's log.md gains a line at every change. It travels as rows, or each of its versions would be carried whole.
import type { Run } from "../../run.ts";
import { lockWiki, openPage, readableText, savePage } from "../../wiki/store.ts";

const FILE = "log.md";
/** A whole line that footnote wrote. It opens with the time, so such lines sort by that. */
const ROW = /^- \d{4}-\d\d-\d\d .*/;

export function activityRows(run: Run): string[] {
  return readableText(run, FILE).split(/\r?\n/).slice(0, -1).filter((line) => ROW.test(line));
}

export async function addActivity(run: Run, rows: string[]): Promise<void> {
  using _lock = await lockWiki(run);
  const page = openPage(run, FILE);
  const lines = page.text?.trimEnd().split(/\r?\n/).filter(Boolean) ?? [];
  const all = new Set([...lines, ...rows].filter((line) => ROW.test(line)));
  savePage(run, page, [...lines.filter((line) => !ROW.test(line)), ...[...all].sort(), ""].join("\n"));
}
