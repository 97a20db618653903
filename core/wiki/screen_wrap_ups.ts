// Format 1 stored wrap-ups as they came. This takes the credentials out of them, before sync can carry one away.
import type { Run } from "../run.ts";
import { shellWord } from "../text/shell.ts";
import { parsePage } from "./formats/page.ts";
import { screened, STATE_TYPE } from "./formats/state.ts";
import { isPage, isRecord, slugOf } from "./rules/names.ts";
import { readableText, saveFile, stampAt } from "./store.ts";

export function screenWrapUps(run: Run, files: string[]): void {
  for (const path of files.filter((path) => isPage(path) && isRecord(path))) {
    const stamp = stampAt(run, path);
    const before = readableText(run, path);
    const text = screened(before);
    // A journal in the user's own words is screened only on its way to Claude.
    if (text === before || ![STATE_TYPE, "journal"].includes(parsePage(path, before).type)) continue;
    saveFile(run, path, text, stamp);
    const slug = slugOf(path);
    const remedy = `To have it back: footnote wiki undo ${shellWord(slug)}`;
    run.notices.push({ id: path, text: `What looks like a credential was taken out of [[${slug}]]. ${remedy}` });
  }
}
