// What the commands about lessons share.
import { type Lesson, textOf } from "../../lessons/rules/lesson.ts";
import type { Project } from "../../project.ts";
import type { Run } from "../../run.ts";
import { fileGrants } from "../../store/sandbox.ts";
import { withoutSecrets } from "../../text/secrets.ts";
import { startInProject } from "../project.ts";
import { watchingSettings, watchPaths } from "../setup/watched_paths.ts";
import { watchedGlobs } from "./health.ts";

export const GLOBAL_OPTION = { about: "For all projects, not only this one" };
export const PATHS_OPTION = { about: 'Load it only with matching files, such as "src/api/**,*.sql"', value: "globs" };
export const DRY_RUN_OPTION = { about: "Only show what would change" };

export interface Changing {
  run: Run;
  project: Project;
  /** Claude Code's settings files that hold hooks for the paths of lessons. */
  settings: string[];
}

/** Starts a command that may change which lessons are active. */
export function startChange(read: string[] = []): Changing {
  const settings = watchingSettings();
  return { ...startInProject({ read, write: settings.flatMap(fileGrants) }), settings };
}

/** Brings the registered hooks in step with the paths of the active lessons. */
export async function finishChange({ run, settings }: Changing): Promise<void> {
  if (settings.length) await watchPaths(run, settings, await watchedGlobs(run));
}

export const INDENT = " ".repeat(8);

/** A lesson's text for a listing, which the skills pass on to Claude. Its later lines are set in under the first. */
export function shown(lesson: Lesson): string {
  return withoutSecrets(textOf(lesson)).replace(/\n(?=.)/g, `\n${INDENT}`);
}
