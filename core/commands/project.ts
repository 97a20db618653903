import { type Project, projectOf } from "../project.ts";
import type { Run } from "../run.ts";
import { recall } from "../store/memory.ts";
import { absolute, type Paths, within } from "../store/paths.ts";
import type { Grants } from "../store/sandbox.ts";
import { start } from "./cli.ts";

/** The session whose Bash tool runs this command; "shell" if a person does. */
export function caller(): string {
  return Deno.env.get("CLAUDE_CODE_SESSION_ID") || "shell";
}

/** Starts a command that works on the project that it is run in. */
export function startInProject(needs?: (paths: Paths) => Grants): { run: Run; project: Project } {
  let project!: Project;
  const run = start((paths) => {
    const here = absolute(".", paths.user);
    // Claude may have changed to a subfolder, and with no repository only the session knows where the top is.
    const top = recall(paths, caller()).project;
    project = projectOf(
      top && within(here, top) && top !== paths.user && !projectOf(here, paths.user).isRepository ? top : here,
      paths.user,
    );
    return needs?.(paths) ?? {};
  });
  return { run, project };
}
