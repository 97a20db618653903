// Reads the front matter of state pages, for the catalog and wherever the catalog is behind.
import type { Run } from "../run.ts";
import type { StateEntry } from "./formats/caches.ts";
import { hasStateName } from "./rules/names.ts";
import { hiddenTest, readableText, stampAt } from "./store.ts";

/** Those that the ignore file hides are among them, so that a wrap-up goes to the hidden page and not to a new one. */
export async function statesAmong(run: Run, files: string[]): Promise<StateEntry[]> {
  const paths = files.filter(hasStateName);
  if (!paths.length) return [];
  const { parsePage } = await import("./formats/page.ts");
  const isHidden = await hiddenTest(run);
  const entries = paths.map((path) => {
    const stamp = stampAt(run, path);
    const { scope, worktree, updated, wrappedUp, verifyBy } = parsePage(path, readableText(run, path));
    return { path, stamp, isHidden: isHidden(path), scope, worktree, updated, wrappedUp, verifyBy };
  });
  return entries.filter(({ scope }) => scope);
}
