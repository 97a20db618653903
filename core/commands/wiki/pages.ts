// The commands that read and change pages.
import { Fault } from "../../errors.ts";
import { emit, paint, say, sayJson, table, warn } from "../../output.ts";
import { within } from "../../store/paths.ts";
import { decode, readInput } from "../../store/read.ts";
import { count, printable } from "../../text/plain.ts";
import { shellWord } from "../../text/shell.ts";
import { currentPages } from "../../wiki/catch_up.ts";
import { getPage, putPage } from "../../wiki/edit.ts";
import { type Affected, removePages, undoChange } from "../../wiki/remove.ts";
import { renamePages } from "../../wiki/rename.ts";
import { bareName, fileKey, slugOf } from "../../wiki/rules/names.ts";
import { isStale } from "../../wiki/rules/stale.ts";
import { PAGE_LIMIT_MB } from "../../wiki/store.ts";
import { type Command, command, JSON_OPTION } from "../command.ts";
import { caller } from "../project.ts";
import { start } from "../start.ts";

/** The text on standard input. `example` shows how to give it. */
export function textInput(example: string): string {
  const text = decode(readInput(PAGE_LIMIT_MB), "The input");
  if (!text.trim()) throw new Fault(`Give the text on standard input, as in: ${example}`);
  return text;
}

export const get: Command = command({
  about: "Print a page",
  words: "<slug>",
  async run([name]): Promise<void> {
    const run = start();
    const page = await getPage(run, caller(), name);
    if (isStale(page, run.today)) warn(`This page is stale: it was due for checking on ${page.verifyBy}.`);
    if (page.hadSecret) warn("Each line that seems to hold a credential is left out here. The file still has it.");
    emit(printable(page.text));
  },
});

const PUT_EXAMPLE = "footnote wiki put git/rebase < rebase.md";

export const put: Command = command({
  about: "Save the page on standard input; get an existing one first. A slug under sources/ is stored raw, once",
  words: "<slug>",
  examples: [PUT_EXAMPLE],
  async run([name]): Promise<void> {
    const run = start();
    const text = textInput(PUT_EXAMPLE);
    const { slug, outcome, twins, badLinks, isHidden, hadSecret } = await putPage(run, caller(), name, text);
    if (outcome === "add") say(`Saved [[${slug}]].`);
    if (outcome === "update") say(`Updated [[${slug}]]. To undo: footnote wiki undo ${shellWord(slug)}`);
    if (outcome === "unchanged") say(`Unchanged: [[${slug}]].`);
    for (const twin of twins) say(`Note: [[${twin}]] seems to be on the same topic. Consider merging the two.`);
    for (const { line, message } of badLinks) say(`Note: line ${line}: ${message}.`);
    if (hadSecret) say("Note: each line that seems to hold a credential was left out.");
    if (isHidden) say("Note: the ignore file hides this page.");
  },
});

const NO_PAGES = 'No pages yet. /wiki-ingest in Claude Code writes one; "footnote wiki import DIR" copies in notes.';

export const list: Command = command({
  about: "List the pages, or those in one folder",
  words: "[folder]",
  options: { json: JSON_OPTION },
  async run([folder], { json }): Promise<void> {
    const run = start();
    const pages = (await currentPages(run)).map((page) => {
      return { slug: slugOf(page.path), title: page.title, path: page.path, stale: isStale(page, run.today) };
    });
    const wanted = fileKey(bareName(folder ?? ""));
    const listed = pages.filter(({ slug, path }) => !wanted || [slug, path].some((at) => within(fileKey(at), wanted)));
    if (json) return sayJson(listed);
    const rows = listed.map(({ slug, title, stale }) => [slug, title + (stale ? paint("yellow", " (stale)") : "")]);
    if (rows.length) say(table(rows).join("\n"));
    else if (folder) say(`No pages in ${folder}.`);
    else say(NO_PAGES);
  },
});

function nameOf({ slug, files }: Affected): string {
  return slug.endsWith("/") ? `${count(files, "file")} in ${slug}` : `[[${slug}]]`;
}

export const remove: Command = command({
  about: "Remove pages or folders; undo brings them back",
  words: "<slug...>",
  async run(names): Promise<void> {
    for (const removed of await removePages(start(), names)) {
      say(`Removed ${nameOf(removed)}. To undo: footnote wiki undo ${shellWord(removed.slug)}`);
    }
  },
});

export const undo: Command = command({
  about: "Swap a page with its previous revision, or bring back a removed page or folder",
  words: "<slug>",
  async run([name]): Promise<void> {
    const { slug, files } = await undoChange(start(), name);
    if (!files) return say(`[[${slug}]] is back at its previous revision. Undo again to swap back.`);
    say(`${nameOf({ slug, files })} ${files === 1 ? "is" : "are"} back.`);
  },
});

export const rename: Command = command({
  about: "Rename a page or a folder, and mend the links to it",
  words: "<from> <to>",
  async run([from, to]): Promise<void> {
    const { moved, mended } = await renamePages(start(), from, to);
    say(`Renamed ${count(moved, "file")}, and mended the links in ${count(mended, "page")}.`);
  },
});
