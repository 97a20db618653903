// Reading a page, and replacing it.
import { Fault } from "../errors.ts";
import type { Run } from "../run.ts";
import { lockNotes, readNotes, saveNotes } from "../store/session_notes.ts";
import { fingerprint } from "../text/plain.ts";
import { shellWord } from "../text/shell.ts";
import type { Day } from "../time.ts";
import { noteIngestKnown } from "./after_turn.ts";
import { catchUp, currentPages } from "./catch_up.ts";
import { frontMatterProblems, parsePage, type Problem } from "./formats/page.ts";
import { screened, STATE_TYPE } from "./formats/state.ts";
import { refresh } from "./refresh.ts";
import { linkProblems } from "./rules/link_problems.ts";
import { isRecord, isSource, pathToWrite, slugOf } from "./rules/names.ts";
import { discreetResolver, pathNamed } from "./rules/resolve.ts";
import { pagesAbout } from "./search.ts";
import * as store from "./store.ts";

/** The share of its title's words that a new page has in common with a likely twin. */
const TWIN_SHARE = 0.6;

/** Notes which text of a page a session has seen, which is what lets it replace that page. */
async function markRead(run: Run, session: string, path: string, text: string): Promise<void> {
  using _lock = await lockNotes(run.paths);
  const read = readNotes(run.paths, session, "revisions");
  saveNotes(run.paths, session, "revisions", { ...read, [path]: fingerprint(text) });
}

/** A state or a journal is read and saved without its credentials. Any other page is whole. */
function shown(path: string, text: string): string {
  return isRecord(path) || parsePage(path, text).type === STATE_TYPE ? screened(text) : text;
}

interface Got {
  text: string;
  verifyBy: Day;
  hadSecret: boolean;
}

export async function getPage(run: Run, session: string, name: string): Promise<Got> {
  const pages = await currentPages(run);
  const path = pathNamed(pages.map((page) => page.path), name);
  const stored = store.readPage(run, path) ?? "";
  await markRead(run, session, path, stored);
  store.noteUse(run, "read", [path]);
  const text = shown(path, stored);
  return { text, verifyBy: parsePage(path, text).verifyBy, hadSecret: text !== stored };
}

/** A page that came from elsewhere may keep the flaws that it came with. */
function refuseNewProblem(before: string | undefined, text: string): void {
  const inherited = before === undefined ? [] : frontMatterProblems(before).map(({ message }) => message);
  const problem = frontMatterProblems(text).find(({ message }) => !inherited.includes(message));
  if (problem) throw new Fault(`Not saved. Line ${problem.line}: ${problem.message}.`);
}

function refuseUnseen(run: Run, session: string, path: string, before: string): void {
  const slug = slugOf(path);
  if (isSource(path)) throw new Fault(`[[${slug}]] exists, and sources are never changed. Choose another name.`);
  if (shown(path, before) !== before) {
    const why = 'has a line that seems to hold a credential. "get" leaves it out, so saving would lose it';
    throw new Fault(`Not saved: [[${slug}]] ${why}. Its owner can change the page in an editor.`);
  }
  const seen = readNotes<Record<string, string>>(run.paths, session, "revisions")[path];
  if (seen === fingerprint(before)) return;
  const why = seen ? "has changed since you read it" : "exists";
  const remedy = `Run "footnote wiki get ${shellWord(slug)}", merge, and put it again.`;
  throw new Fault(`Not saved: [[${slug}]] ${why}. ${remedy}`);
}

export interface Put {
  slug: string;
  outcome: "add" | "update" | "unchanged";
  /** The slugs of pages that seem to be on the same topic. */
  twins: string[];
  badLinks: Problem[];
  isHidden: boolean;
  hadSecret: boolean;
}

function outcomeOf(before: string | undefined, text: string): Put["outcome"] {
  if (before === undefined) return "add";
  return before === text ? "unchanged" : "update";
}

export async function putPage(run: Run, session: string, name: string, given: string): Promise<Put> {
  using _lock = await store.lockWiki(run);
  await catchUp(run);
  const { files } = store.listWiki(run);
  const isHidden = await store.hiddenTest(run);
  const path = pathToWrite(files, name);
  const page = store.openPage(run, path);

  const isNote = !isSource(path);
  const text = isNote ? shown(path, given) : given;
  const outcome = outcomeOf(page.text, text);
  if (isNote) refuseNewProblem(page.text, text);
  if (outcome === "update") refuseUnseen(run, session, path, page.text!);
  const twins = isNote && outcome === "add" ? await pagesAbout(run, parsePage(path, text).title, TWIN_SHARE) : [];

  store.savePage(run, page, text);
  await markRead(run, session, path, text);
  if (!isNote) noteIngestKnown(run, session);
  if (outcome !== "unchanged") store.logActivity(run, outcome, slugOf(path));
  await refresh(run);

  const resolve = discreetResolver(outcome === "add" ? [...files, path] : files, isHidden);
  const badLinks = isNote ? linkProblems(text, path, resolve) : [];
  return { slug: slugOf(path), outcome, twins, badLinks, isHidden: isHidden(path), hadSecret: text !== given };
}
