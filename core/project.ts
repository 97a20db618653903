// Which project a folder belongs to.
import { addressIn, remoteName } from "./remote.ts";
import { absolute, basename, dirname, portable, within } from "./store/paths.ts";
import { MB, readTail, stat } from "./store/read.ts";

export interface Project {
  /** Names the project in lessons and pages: its git remote or, if it has none, its top folder from `~`. */
  id: string;
  name: string;
  /** The top of the main checkout. */
  root: string;
  /** The top of the checkout being worked in. For a worktree this is not the project's own folder. */
  checkout: string;
  isRepository: boolean;
  /** The folder that the session or command was started in. */
  folder: string;
  /** For a submodule, the id of the project around it. */
  outer?: string;
}

type Repository = Pick<Project, "id" | "root" | "checkout" | "outer">;

/** The end of a worktree's git folder, which lies in that of its main checkout. */
const WORKTREE = /\/worktrees\/[^/]+$/;
/** A scope that names a folder, and not a remote. */
const PATH = /^(?:[~/\\]|[a-z]:)/i;

function remoteOf(gitFolder: string, root: string, user: string): string | undefined {
  const address = addressIn(readTail(`${gitFolder}/config`, MB));
  return address && remoteName(address, user, root);
}

/** A checkout whose `.git` is a file that names its git folder: a worktree or a submodule. */
function linkedRepository(checkout: string, user: string): Repository {
  const named = readTail(`${checkout}/.git`, 4096).replace("gitdir:", "").trim();
  const own = absolute(named, "", () => checkout);
  const shared = own.replace(WORKTREE, "");
  const outer = shared === own ? repositoryAround(dirname(checkout), user) : undefined;
  const root = shared === own ? outer?.root ?? checkout : shared.replace(/\/\.(?:git|bare)$/, "");
  const id = remoteOf(shared, root, user) ?? outer?.id ?? portable(root, user);
  return { id, root, checkout, outer: outer?.id };
}

/** The nearest checkout at or above `folder`. A repository of dotfiles in the home folder is not a project. */
function repositoryAround(folder: string, user: string): Repository | undefined {
  for (let at = folder; at !== user && at !== dirname(at); at = dirname(at)) {
    const git = stat(`${at}/.git`);
    if (git?.isFile) return linkedRepository(at, user);
    if (git?.isDirectory) return { id: remoteOf(`${at}/.git`, at, user) ?? portable(at, user), root: at, checkout: at };
  }
}

/** The project that a folder belongs to. It looks into `.git`, so it must run before the sandbox narrows. */
export function projectOf(folder: string, user: string): Project {
  let repository;
  try {
    repository = repositoryAround(folder, user);
  } catch { /* A folder that may not be searched is treated like one with no repository. */ }
  const place = repository ?? { id: portable(folder, user), root: folder, checkout: folder };
  return { ...place, name: basename(place.root) || "root", isRepository: !!repository, folder };
}

/**
 * Whether something filed under `scope`, a remote or a folder, belongs to `project`. With no repository to mark a
 * project's top, a subfolder shares the scope of the folder above it, unless that is the home folder or the whole disk.
 */
export function inScope(scope: string, project: Project, user: string): boolean {
  if (scope === project.id || scope === project.outer) return true;
  // Someone may have typed the remote by hand, as they know it.
  if (!PATH.test(scope)) return remoteName(scope, user, "/") === project.id;
  const folder = absolute(scope, user, () => "/");
  if (folder === project.root || folder === project.checkout) return true;
  return !project.isRepository && within(project.root, folder) && !within(user || "/", folder);
}
