// The commands on one page.
import { emit, say, warn } from "../../output.ts";
import { count, printable } from "../../text/plain.ts";
import { shellWord } from "../../text/shell.ts";
import { getPage, putPage, undoPage } from "../../wiki/edit.ts";
import { renamePages } from "../../wiki/rename.ts";
import { isStale } from "../../wiki/rules/stale.ts";
import { type Command, command } from "../command.ts";
import { caller } from "../project.ts";
import { start } from "../start.ts";
import { textInput } from "./input.ts";

export const get: Command = command({
  about: "Print a page",
  words: "<slug>",
  async run([name]): Promise<void> {
    const run = start();
    const page = await getPage(run, caller(), name);
    if (isStale(page, run.today)) warn(`This page is stale: it was due for checking on ${page.verifyBy}.`);
    emit(printable(page.text));
  },
});

const PUT_EXAMPLE = "footnote wiki put git/rebase < rebase.md";

export const put: Command = command({
  about: "Save the page on standard input; get an existing one first. A slug under sources/ is stored raw, once",
  words: "<slug>",
  examples: [PUT_EXAMPLE],
  async run([name]): Promise<void> {
    const { slug, outcome, twins, badLinks, isHidden } = await putPage(start(), caller(), name, textInput(PUT_EXAMPLE));
    if (outcome === "add") say(`Saved [[${slug}]].`);
    if (outcome === "update") say(`Updated [[${slug}]]. To undo: footnote wiki undo ${shellWord(slug)}`);
    if (outcome === "unchanged") say(`Unchanged: [[${slug}]].`);
    for (const twin of twins) say(`Note: [[${twin}]] seems to be on the same topic. Consider merging the two.`);
    for (const { line, message } of badLinks) say(`Note: line ${line}: ${message}.`);
    if (isHidden) say("Note: the ignore file hides this page.");
  },
});

export const undo: Command = command({
  about: "Swap a page with its previous revision",
  words: "<slug>",
  async run([name]): Promise<void> {
    const slug = await undoPage(start(), name);
    say(`[[${slug}]] is back at its previous revision. Undo again to swap back.`);
  },
});

export const rename: Command = command({
  about: "Rename a page or a folder, and the links to it",
  words: "<from> <to>",
  async run([from, to]): Promise<void> {
    const { moved, relinked } = await renamePages(start(), from, to);
    say(`Renamed ${count(moved, "file")}, and mended the links in ${count(relinked, "page")}.`);
  },
});
