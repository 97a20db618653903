import { type Project, projectOf } from "../project.ts";
import { findPaths, type Run } from "../run.ts";
import { startFolderOf } from "../session.ts";
import { absolute, type Paths, within } from "../store/paths.ts";
import type { Grants } from "../store/sandbox.ts";
import { start } from "./start.ts";

/** The session whose Bash tool runs this command; "shell" if a person does. */
export function caller(): string {
  return Deno.env.get("CLAUDE_CODE_SESSION_ID") || "shell";
}

function projectHere(paths: Paths): Project {
  const here = projectOf(absolute(".", paths.user), paths.user);
  if (here.isRepository) return here;
  // Claude may have changed to a subfolder, and with no repository only the session knows where the top is.
  const top = startFolderOf(paths, caller());
  return top && top !== paths.user && within(here.folder, top) ? projectOf(top, paths.user) : here;
}

/** Starts a command that works on the project of the session that runs it, wherever Claude has moved to since. */
export function startInSessionProject(): { run: Run; project: Project } {
  const paths = findPaths();
  const project = projectOf(startFolderOf(paths, caller()) ?? absolute(".", paths.user), paths.user);
  return { run: start(), project };
}

/** Starts a command that works on the project that it is run in. */
export function startInProject(grants?: Grants): { run: Run; project: Project } {
  const project = projectHere(findPaths());
  return { run: start(grants), project };
}
