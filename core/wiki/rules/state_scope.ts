// Which state page is a checkout's.
import { relative } from "pathe";
import { inScope, type Project } from "../../project.ts";
import { absolute, within } from "../../store/paths.ts";
import { compare } from "../../text/plain.ts";
import type { StateEntry } from "../formats/caches.ts";

/** Names a worktree by the way to it from the main checkout, which can be the same on another machine. */
export function worktreeOf(project: Project): string {
  const isSubmodule = project.outer !== undefined;
  return isSubmodule ? "" : relative(project.root, project.checkout);
}

export interface Fit {
  state: StateEntry;
  /** How far below the project's top the state's folder is: 0 for the project itself, less for a folder above it. */
  depth: number;
  /** Only its own state is written by a wrap-up. Any other is where a checkout starts until it has one. */
  isOwn: boolean;
}

function fitOf(state: StateEntry, project: Project, user: string): Fit | undefined {
  const folder = absolute(state.scope, user, () => "/");
  const depth = within(project.folder, folder) ? folder.length - project.root.length : 0;
  const isThisCheckout = state.worktree === worktreeOf(project);
  if (state.worktree && !isThisCheckout) return undefined;
  if (!inScope(state.scope, project, user) && !(depth > 0 && within(folder, project.root))) return undefined;
  const isSuperprojects = project.outer !== undefined && state.scope !== project.id;
  return { state, depth, isOwn: isThisCheckout && depth >= 0 && !isSuperprojects };
}

function newerFirst(a: StateEntry, b: StateEntry): number {
  return compare(b.wrappedUp || b.updated, a.wrappedUp || a.updated);
}

/** The states that a checkout may start from, best first. Two machines may each have made one for the same project. */
export function statesFor(states: StateEntry[], project: Project, user: string): Fit[] {
  const fits = states.flatMap((state) => fitOf(state, project, user) ?? []);
  return fits.sort((a, b) => Number(b.isOwn) - Number(a.isOwn) || b.depth - a.depth || newerFirst(a.state, b.state));
}
