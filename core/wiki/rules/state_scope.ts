// Which state page is a project's.
import { inScope, type Project } from "../../project.ts";
import { absolute, within } from "../../store/paths.ts";

/**
 * The state of the innermost folder that the project belongs to. One for a folder above the project's own is only
 * `inherited`: it may be read, but writing it would mix up the projects that lie side by side there.
 */
export function stateFor<State extends { folder: string }>(
  states: State[],
  project: Project,
  user: string,
  inherited = true,
): State | undefined {
  const folderOf = (state: State): string => absolute(state.folder, user, () => "/");
  const fitting = states.filter((state) => {
    const folder = folderOf(state);
    const isOwn = folder === project.root || within(folder, project.root) && within(project.folder, folder);
    return isOwn || inherited && inScope(folder, project, user);
  });
  return fitting.sort((a, b) => folderOf(b).length - folderOf(a).length)[0];
}
