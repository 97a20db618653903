// Which lessons Claude is given, and when. Only active lessons ever are, and each once in a session.
import { BUDGET } from "../budget.ts";
import { debug } from "../debug.ts";
import type { Project } from "../project.ts";
import type { Run } from "../run.ts";
import { dirname, portable, within } from "../store/paths.ts";
import { lockNotes } from "../store/session_notes.ts";
import { count } from "../text/plain.ts";
import { readDigest } from "./cache.ts";
import type { Digest } from "./digest.ts";
import { addToNotes, checkedMark, lessonNotes, saveLessonNotes, type Visit } from "./notes.ts";
import { type Briefing, briefing, INVITATION, type Rule } from "./rules/briefing.ts";
import { applyingIn, globsToWatch } from "./rules/scope.ts";
import { tellOnce } from "./tell_once.ts";

const STANDING = "standing rules";
export const ROOM_AT_START = BUDGET.start.lessons - INVITATION.length - 2;

/** What a session in `project` starts with, paths aside. */
export function startingRules(run: Run, project: Project, { rules }: Digest): Briefing {
  const general = applyingIn([project], rules, run.paths.user).filter(({ paths }) => !paths.length);
  return briefing(STANDING, general, ROOM_AT_START);
}

/** The rules that cannot wait for a file: those with no paths, and those whose files no hook would notice. */
function rulesForNow({ project, visited, watched, paths }: Visit, digest: Digest): Rule[] {
  const own = new Set(applyingIn([project], digest.rules, paths.user));
  return applyingIn([project, visited], digest.rules, paths.user).flatMap((rule) => {
    const isWatched = globsToWatch(rule.paths).every((glob) => !watched || watched.includes(glob));
    if (rule.paths.length && isWatched) return [];
    const limits = own.has(rule) ? rule.paths : [`the project ${visited.name}`, ...rule.paths];
    return limits.length ? { ...rule, text: `(only for ${limits.join(", ")}) ${rule.text}` } : rule;
  });
}

function tellOfGaps(visit: Visit, { sent, leftOut }: Briefing): void {
  const general = leftOut.filter(({ paths }) => !paths.length);
  const noRoom = `no room to give Claude ${count(general.length, "lesson")}. "footnote lessons status" shows which.`;
  tellOnce(visit, general.map(({ id }) => `no room ${id}`), noRoom);
  // Under the plugin nothing is watched, which needs no remedy while everything fits.
  const needsRemedy = visit.watched?.length || leftOut.length;
  const behind = needsRemedy ? [...sent, ...leftOut].filter(({ paths }) => paths.length) : [];
  const notWatched = 'some lessons have paths that no hook watches. "footnote install" has them come with their files.';
  tellOnce(visit, behind.map(({ paths }) => `unwatched ${paths}`), notWatched);
}

function remind(visit: Visit, { pending, withheld, unreviewed }: Digest): void {
  const waiting = applyingIn([visit.project], pending, visit.paths.user).map(({ id }) => id);
  const howToDecide = '"footnote lessons list --pending" or /lessons-analyze';
  tellOnce(visit, waiting, `${count(waiting.length, "lesson")} waiting for your yes or no: ${howToDecide}.`);
  const secret = `not sent to Claude, as it looks like a credential: lesson ${withheld.slice(0, 5).join(", ")}.`;
  tellOnce(visit, withheld.map((id) => `withheld ${id}`), `${secret} Remove it from ${visit.paths.lessons}.`);
  const imported =
    `${count(unreviewed, "lesson")} came from importing free-form Markdown, which could cut a rule short ` +
    "or turn it around. Please look them over: footnote lessons list --imported";
  tellOnce(visit, unreviewed ? ["free-form imports"] : [], imported);
}

function versionsIn({ sent, leftOut }: Briefing): { sent: string[]; leftOut: string[] } {
  return { sent: sent.map(({ version }) => version), leftOut: leftOut.map(({ version }) => version) };
}

export async function giveAtStart(visit: Visit, isNewConversation: boolean): Promise<string> {
  const checked = checkedMark(visit);
  const digest = await readDigest(visit);
  const given = briefing(STANDING, rulesForNow(visit, digest), ROOM_AT_START);
  debug(`${given.sent.length} of ${digest.rules.length} active lessons are for this start, and fit`);
  if (!visit.attended) return given.text;
  await addToNotes(visit, visit.session, { ...versionsIn(given), checked })
    .catch(() => debug("the lessons that were given could not be noted, and may be given again"));
  tellOfGaps(visit, given);
  if (isNewConversation) remind(visit, digest);
  const hasLesson = digest.rules.length + digest.pending.length > 0;
  return [given.text, hasLesson ? INVITATION : ""].filter(Boolean).join("\n\n");
}

/** What has come since the start, by sync, command or hand, and the lessons of a project that Claude has moved to. */
export async function giveAtPrompt(visit: Visit): Promise<string> {
  const checked = checkedMark(visit);
  const notes = lessonNotes(visit, visit.session);
  const offered = new Set([...notes.sent, ...notes.leftOut]);
  const rules = rulesForNow(visit, await readDigest(visit)).filter(({ version }) => !offered.has(version));
  const given = briefing("further standing rules", rules, BUDGET.prompt.lessons);
  await addToNotes(visit, visit.session, { ...versionsIn(given), checked });
  tellOfGaps(visit, given);
  return given.text;
}

/** The file's path from the top of the checkout and, with no repository, from the folder that `scope` names. */
function relativePaths(file: string, project: Project, scope: string, user: string): string[] {
  const tops = [project.checkout, project.root];
  for (let folder = project.root; folder !== dirname(folder); folder = dirname(folder)) {
    if (portable(folder, user) === scope) tops.push(folder);
  }
  const paths = tops.filter((top) => within(file, top)).map((top) => file.slice(top.length + 1));
  return paths.map((path) => path.replace(/^\.claude\/worktrees\/[^/]+\//, ""));
}

function rulesForFile(file: string, project: Project, { rules, patterns }: Digest, user: string): Rule[] {
  const withPaths = applyingIn([project], rules, user).filter(({ paths }) => paths.length);
  const alike = [...Map.groupBy(withPaths, (rule) => `${rule.project} ${rule.paths}`).values()];
  return alike.filter(([rule]) => {
    const pattern = new RegExp(patterns[rule.paths.join()]);
    return relativePaths(file, project, rule.project, user).some((path) => pattern.test(path));
  }).flat();
}

/** The lessons for a file that Claude has just touched, and that `reader` has not been given yet. */
export async function giveForFile(visit: Visit, reader: string, file: string): Promise<string> {
  const digest = await readDigest(visit);
  const projects = [...new Set([visit.project, visit.visited])];
  const matching = new Set(projects.flatMap((project) => rulesForFile(file, project, digest, visit.paths.user)));
  if (!matching.size) {
    debug("no active lesson is for this file");
    return "";
  }
  using _lock = await lockNotes(visit.paths);
  const notes = lessonNotes(visit, reader);
  const unseen = digest.rules.filter((rule) => matching.has(rule) && !notes.sent.includes(rule.version));
  const { text, sent } = briefing("rules for files like this one", unseen, BUDGET.tool.lessons);
  const versions = sent.map(({ version }) => version);
  if (text) saveLessonNotes(visit, reader, { ...notes, sent: [...notes.sent, ...versions] });
  return text;
}
