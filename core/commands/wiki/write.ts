import { Fault } from "../../errors.ts";
import { say, sayJson, warn } from "../../output.ts";
import { findPaths } from "../../run.ts";
import { readNotes } from "../../store/session_notes.ts";
import { absolute, within } from "../../store/paths.ts";
import { decode, readInput, stat } from "../../store/read.ts";
import { walk } from "../../store/tree.ts";
import { readDocument } from "../../text/front_matter.ts";
import { count, fingerprint } from "../../text/plain.ts";
import { shellWord } from "../../text/shell.ts";
import { importVault } from "../../wiki/import.ts";
import { allPages, withIndex } from "../../wiki/index.ts";
import {
  checkedSlug,
  FOLDERS,
  hiddenTest,
  isSource,
  PAGE_LIMIT_MB,
  placed,
  readPage,
  slugOf,
} from "../../wiki/layout.ts";
import { discreetResolver } from "../../wiki/links.ts";
import { changeWiki, pagesAbout } from "../../wiki/open.ts";
import { titleOf } from "../../wiki/refresh.ts";
import { renamePages } from "../../wiki/rename.ts";
import { linkProblems } from "../../wiki/upkeep.ts";
import { logActivity, problemsOf, revise, undo, wrapUp } from "../../wiki/write.ts";
import { type Json, start } from "../start.ts";
import { caller, startInProject } from "../project.ts";
import { markRead, pageNamed } from "./read.ts";

/** About what session start has room for, beside its own lines. */
const STATE_LENGTH = 800;

function input(): string {
  const text = decode(readInput(PAGE_LIMIT_MB), "The input");
  if (!text.trim()) throw new Fault("Give the text on standard input, as in: footnote wiki put my-page < page.md");
  return text;
}

/** The file that a name stands for: one that is there, however it is called, or else a new one with a sound name. */
function pathToWrite(files: string[], name: string): string {
  const key = (path: string): string => path.normalize("NFC").toLowerCase();
  const named = key(placed(`${name.replace(/^\[\[|\]\]$|\.md$/g, "")}.md`));
  return files.find((file) => key(file) === named) ?? placed(`${checkedSlug(name)}.md`);
}

export async function put(name: string): Promise<void> {
  const run = start();
  const text = input();
  const lines = await changeWiki(run, async () => {
    const [{ files }, isHidden] = [walk(run.paths.wiki), await hiddenTest(run)];
    const path = pathToWrite(files, name);
    const [slug, isNew] = [slugOf(path), !files.includes(path)];
    // A page that came from elsewhere may have no title but its name, and may stay so.
    const inherited = isNew ? [] : problemsOf(readPage(run, path) ?? "").map(({ message }) => message);
    const [problem] = isSource(path) ? [] : problemsOf(text).filter(({ message }) => !inherited.includes(message));
    if (problem) throw new Fault(`Not saved. Line ${problem.line}: ${problem.message}.`);
    const topic = titleOf(readDocument(text));
    const similar = isNew && !isSource(path) ? await withIndex(run, (index) => pagesAbout(index, topic, 0.6)) : [];
    const changed = revise(run, path, (before) => {
      if (before === undefined || before === text) return text;
      if (isSource(path)) throw new Fault(`[[${slug}]] exists, and sources are never changed. Choose another name.`);
      const read = readNotes<Record<string, string>>(run.paths, caller(), "revisions")[path];
      if (read === fingerprint(before)) return text;
      throw new Fault(
        `Not saved: [[${slug}]] ${read ? "has changed since you read it" : "exists"}. Run "footnote wiki get ${
          shellWord(slug)
        }", merge, and put it again.`,
      );
    });
    await markRead(run, path, text);
    if (changed) logActivity(run, isNew ? "add" : "update", slugOf(path));
    return [
      `${!changed ? "Unchanged:" : isNew ? "Saved" : "Updated"} [[${slugOf(path)}]].${
        changed && !isNew ? ` To undo: footnote wiki undo ${shellWord(slug)}` : ""
      }`,
      ...similar.map((other) => `Note: [[${other}]] seems to be on the same topic. Consider merging the two.`),
      ...isSource(path)
        ? []
        : linkProblems(text, path, discreetResolver([...new Set([...files, path])], isHidden)).map((
          { line, message },
        ) => `Note: line ${line}: ${message}.`),
      ...isHidden(path) ? ["Note: the ignore file hides this page."] : [],
    ];
  });
  say(...lines);
}

export async function undoPage(name: string): Promise<void> {
  const run = start();
  const path = pathToWrite(walk(run.paths.wiki).files, name);
  await changeWiki(run, () => undo(run, path));
  say(`[[${slugOf(path)}]] is back at its previous revision. Undo again to swap back.`);
}

export async function wrapUpProject(): Promise<void> {
  const { run, project } = startInProject();
  const text = input();
  const path = await changeWiki(run, () => wrapUp(run, project, text));
  say(`Saved [[${slugOf(path)}]]. The next session in ${project.id} starts with it.`);
  if (text.length > STATE_LENGTH) {
    say(`Note: session start shows about ${STATE_LENGTH} characters of it, what is next first.`);
  }
}

export async function rename(oldName: string, newName: string): Promise<void> {
  const run = start();
  const [from, to] = [oldName.replace(/\.md$|\/$/, ""), checkedSlug(newName)];
  const { moved, relinked } = await changeWiki(run, async () => {
    const folder = FOLDERS.includes(from) ? from : placed(from);
    const isPage = stat(`${run.paths.wiki}/${folder}.md`) && !oldName.endsWith("/");
    if (!isPage && walk(run.paths.wiki).files.some((path) => path.startsWith(`${folder}/`))) {
      return await renamePages(run, folder, placed(to));
    }
    const { path } = await withIndex(run, (index) => pageNamed(allPages(index), from));
    return await renamePages(run, path, placed(`${to}.md`));
  });
  say(`Renamed ${count(moved, "file")}, and mended the links in ${count(relinked, "page")}.`);
}

export async function importFrom(name: string, options: Json): Promise<void> {
  const { user, wiki } = findPaths();
  const vault = absolute(name, user);
  if (!stat(vault)?.isDirectory) throw new Fault(`There is no folder ${vault}.`);
  if (within(vault, wiki) || within(wiki, vault)) {
    throw new Fault(`${vault} overlaps the wiki itself. Name the vault's own folder.`);
  }
  const run = start({ read: [vault] });
  const progress = (done: number, all: number): void => {
    if (done % 1000 === 0 || done === all) warn(`read ${done} of ${all} files${done === all ? "; indexing" : ""}`);
  };
  const result = await changeWiki(run, () => importVault(run, vault, progress));
  if (options.json) return sayJson(result);
  const { copied, unchanged, skipped } = result;
  say(`Copied ${count(copied, "file")} into ${run.paths.wiki}.${unchanged ? ` ${unchanged} were there already.` : ""}`);
  if (skipped.length) {
    say(
      `Skipped ${skipped.length}:`,
      skipped.map(({ path, reason }) => `  ${path}: ${reason}`).join("\n"),
    );
  }
}
