// Where sync keeps its files. sync.sh knows these places too.
import type { Paths } from "../store/paths.ts";
import { fingerprint } from "../text/plain.ts";

export function syncFolder(paths: Paths): string {
  return `${paths.home}/sync`;
}

/** Git's work tree. All that is in it travels, and nothing else does. */
export function carriedFolder(paths: Paths): string {
  return `${syncFolder(paths)}/carried`;
}

/** The hooks of an older footnote write this file each time that they run. */
export function olderHooksLog(paths: Paths): string {
  return `${paths.cache}/sync.log`;
}

/** The script, the remote's address and git's own files. They run outside the sandbox, so no hook may write there. */
export function scriptFolder(paths: Paths): string {
  return `${paths.claude}/footnote-sync/${fingerprint(paths.home)}`;
}
