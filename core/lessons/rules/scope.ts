// Where a lesson applies.
import { inScope, type Project } from "../../project.ts";
import { ALL } from "./lesson.ts";

/** The lessons that apply in any of the projects. */
export function applyingIn<Item extends { project: string }>(projects: Project[], items: Item[], user: string): Item[] {
  const scopes = [...new Set(items.map(({ project }) => project))];
  const applying = new Set(scopes.filter((scope) => projects.some((project) => inScope(scope, project, user))));
  return items.filter(({ project }) => project === ALL || applying.has(project));
}

/** The globs that a hook must be registered for, if a lesson with these paths is to come with its files. */
export function globsToWatch(paths: string[]): string[] {
  const wanted = paths.filter((glob) => !glob.startsWith("!"));
  return paths.length && !wanted.length ? ["**"] : wanted;
}
