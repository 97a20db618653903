import { absolute, basename, dirname, portable, within } from "./store/paths.ts";
import { readTail, stat } from "./store/read.ts";

export interface Project {
  /** Names the project in lessons and pages: its top folder, with the home folder as `~`. */
  id: string;
  name: string;
  /** The top of the main checkout. */
  root: string;
  /** The top of the checkout being worked in. For a worktree this is not the project's own folder. */
  checkout: string;
  isRepository: boolean;
  /** The folder that the session or command was started in. */
  folder: string;
}

/** The nearest checkout at or above `folder`. A repository of dotfiles in the home folder is not a project. */
function repositoryAround(folder: string, user: string): { root: string; checkout: string } | undefined {
  for (let at = folder; at !== user && at !== dirname(at); at = dirname(at)) {
    const git = stat(`${at}/.git`);
    if (git?.isDirectory) return { root: at, checkout: at };
    if (!git?.isFile) continue;
    const shared = /^gitdir: (.+)[/\\]worktrees[/\\][^/\\]+$/.exec(readTail(`${at}/.git`, 4096).trim())?.[1];
    const main = shared?.replace(/[/\\]\.(?:git|bare)$/, "");
    const root = main ? absolute(main, "", () => at) : repositoryAround(dirname(at), user)?.root;
    return { root: root ?? at, checkout: at };
  }
}

/** The project that a folder belongs to. It looks for `.git`, so it must run before the sandbox narrows. */
export function projectOf(folder: string, user: string): Project {
  let repository;
  try {
    repository = repositoryAround(folder, user);
  } catch { /* A folder that may not be searched is treated like one with no repository. */ }
  const { root, checkout } = repository ?? { root: folder, checkout: folder };
  return {
    id: portable(root, user),
    name: basename(root) || "root",
    root,
    checkout,
    isRepository: !!repository,
    folder,
  };
}

/**
 * Whether something filed under the folder `scope` belongs to `project`. With no repository to mark a project's
 * top, a subfolder shares the scope of the folder above it, unless that is the home folder or the whole disk.
 */
export function inScope(scope: string, project: Project, user: string): boolean {
  if (scope === project.id) return true;
  const [folder, root] = [scope, project.id].map((path) => absolute(path, user, () => "/"));
  if (folder === root || folder === project.checkout) return true;
  return !project.isRepository && within(root, folder) && !within(user || "/", folder);
}
