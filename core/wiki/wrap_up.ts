// Saves where a project stands.
import type { Project } from "../project.ts";
import type { Run } from "../run.ts";
import { splitFrontMatter } from "../text/markdown.ts";
import { fingerprint } from "../text/plain.ts";
import { localTime } from "../time.ts";
import { catchUp } from "./catch_up.ts";
import { emptyJournal, restated, statePage, withJournalEntry } from "./formats/state.ts";
import { refresh } from "./refresh.ts";
import { slugOf } from "./rules/names.ts";
import { stateFor } from "./rules/state_scope.ts";
import { clearLaterWork, hiddenTest, lockWiki, logActivity, openPage, savePage } from "./store.ts";

function folderName(name: string): string {
  return name.match(/[\p{L}\p{N}_]+/gu)?.join("-") ?? "project";
}

/** Makes `text` the project's state and, unless that page is ignored, adds it to today's journal. Returns its slug. */
export async function wrapUp(run: Run, project: Project, text: string): Promise<string> {
  using _lock = await lockWiki(run);
  const { projects } = await catchUp(run);
  const isHidden = await hiddenTest(run);
  const body = splitFrontMatter(text).body.trim();
  const name = folderName(project.name);
  // The fingerprint keeps namesakes apart, on this machine or on two that sync.
  const newPath = `projects/${name}-${fingerprint(project.id).slice(0, 4)}/state.md`;
  const path = stateFor(projects, project, run.paths.user, false)?.path ?? newPath;

  const page = openPage(run, path);
  const state = restated(page.text ?? "", run.today, body) ?? statePage(project.name, project.id, run.today, body);
  savePage(run, page, state);
  if (!isHidden(path)) {
    const journal = openPage(run, `journal/${run.today}.md`);
    const heading = `${localTime(run.now).slice(11, 16)} [[${slugOf(path)}|${name}]]`;
    savePage(run, journal, withJournalEntry(journal.text ?? emptyJournal(run.today), heading, body));
  }
  clearLaterWork(run, path);
  logActivity(run, "wrap-up", slugOf(path));
  await refresh(run);
  return slugOf(path);
}
