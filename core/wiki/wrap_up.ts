// Saves where a checkout stands.
import { Fault } from "../errors.ts";
import type { Project } from "../project.ts";
import type { Run } from "../run.ts";
import { basename, dirname } from "../store/paths.ts";
import { splitFrontMatter } from "../text/markdown.ts";
import { fingerprint } from "../text/plain.ts";
import { withoutSecrets } from "../text/secrets.ts";
import { localTime } from "../time.ts";
import { expectClosingReply } from "./after_turn.ts";
import { catchUp } from "./catch_up.ts";
import { parsePage } from "./formats/page.ts";
import { emptyJournal, STATE_TYPE, statePage, titleField, withJournalEntry } from "./formats/state.ts";
import { refresh } from "./refresh.ts";
import { markAsGiven } from "./resume.ts";
import { slugOf } from "./rules/names.ts";
import { type Fit, statesFor, worktreeOf } from "./rules/state_scope.ts";
import { clearLastSession, hiddenTest, lockWiki, logActivity, openPage, savePage } from "./store.ts";

function shortName(id: string): string {
  const words = basename(id).slice(0, 50).match(/[\p{L}\p{N}_]+/gu);
  return words?.join("-") ?? "project";
}

/** It is the same on every machine, and the fingerprint keeps namesakes apart. */
function folderFor(id: string): string {
  return `${shortName(id)}-${fingerprint(id).slice(0, 4)}`;
}

/** A worktree's page lies under its project's, so that one rule in the ignore file hides both. */
function newStatePath(project: Project, fits: Fit[]): string {
  const worktree = worktreeOf(project);
  const usual = `projects/${folderFor(project.id)}`;
  if (!worktree) return `${usual}/state.md`;
  const main = fits.find(({ depth }) => depth === 0);
  return `${main ? dirname(main.state.path) : usual}/${folderFor(worktree)}/state.md`;
}

/** Front matter is dropped only from a whole state page that is given back. Anything else between rules is text. */
function bodyOf(text: string): string {
  const { type, scope, body } = parsePage("", text);
  const written = (type === STATE_TYPE && scope ? body : text).replace(/\r\n?/g, "\n").trim();
  if (!written) throw new Fault("Not saved: that is front matter alone, with no text below it.");
  return written;
}

export interface WrappedUp {
  slug: string;
  hadSecret: boolean;
  isHidden: boolean;
}

/** Makes `text` the checkout's state and, unless that page is ignored, adds it to today's journal. */
export async function wrapUp(run: Run, session: string, project: Project, text: string): Promise<WrappedUp> {
  const written = bodyOf(text);
  using _lock = await lockWiki(run);
  const { states } = await catchUp(run);
  const fits = statesFor(states, project, run.paths.user);
  const own = fits.find(({ isOwn }) => isOwn);
  const page = openPage(run, own?.state.path ?? newStatePath(project, fits));
  const isHidden = (await hiddenTest(run))(page.path);

  const body = withoutSecrets(written);
  const worktree = worktreeOf(project);
  const name = worktree ? `${shortName(project.id)} (${shortName(worktree)})` : shortName(project.id);
  const head = splitFrontMatter(page.text ?? "").head || titleField(name);
  // A state for one folder of a repository stays with that folder.
  const scope = own && own.depth > 0 && !worktree ? own.state.scope : project.id;
  const state = statePage(head, { project: scope, worktree, wrapped_up: run.now.toISOString() }, run.today, body);

  const slug = slugOf(page.path);
  savePage(run, page, state);
  if (!isHidden) {
    const journal = openPage(run, `journal/${run.today}.md`);
    const heading = `${localTime(run.now).slice(11, 16)} [[${slug}|${name}]]`;
    savePage(run, journal, withJournalEntry(journal.text ?? emptyJournal(run.today), heading, body));
  }
  clearLastSession(run, project.checkout);
  markAsGiven(run, session, state);
  expectClosingReply(run, session);
  logActivity(run, "wrap-up", slug);
  await refresh(run);
  return { slug, hadSecret: body !== written, isHidden };
}
