// An older footnote kept its whole data folder on the remote's main branch. sync.sh unpacks that branch when it has
// changed, and it is read like the data folder of one more machine.
import type { Notice, Run } from "../run.ts";
import { locate, type Paths } from "../store/paths.ts";
import { stat } from "../store/read.ts";
import { removeTree } from "../store/write.ts";
import { leftBehind } from "./left_behind.ts";
import { syncFolder } from "./places.ts";
import { some } from "./wording.ts";

export interface OldCopy {
  run: Run;
  /** It is the branch as this machine last shared it, and so where this machine's own changes start from. */
  isAgreed: boolean;
}

const COPIES = ["agreed", "latest"];

function folderOf(paths: Paths, name: string): string {
  return `${syncFolder(paths)}/old/${name}`;
}

export function oldCopiesOf(run: Run): OldCopy[] {
  return COPIES.filter((name) => stat(folderOf(run.paths, name))).map((name) => {
    const variables: Record<string, string> = { HOME: run.paths.user, FOOTNOTE_HOME: folderOf(run.paths, name) };
    const paths = locate((variable) => variables[variable], Deno.build.os);
    return { run: { ...run, paths, notices: [] }, isAgreed: name === "agreed" };
  });
}

/** What the older version carried, this one does not, and this machine lacks. */
export function notTakenOver(paths: Paths, copies: OldCopy[]): Notice[] {
  const there = copies.flatMap(({ run, isAgreed }) => isAgreed ? [] : leftBehind(run.paths));
  const here = new Set(there.length ? leftBehind(paths) : []);
  const missing = there.filter((name) => !here.has(name));
  const text = `Sync does not carry ${some(missing)}. To have that here, copy it from the remote's main branch.`;
  return missing.length ? [{ id: text, text }] : [];
}

export function removeOldCopies(paths: Paths): void {
  for (const name of COPIES) removeTree(folderOf(paths, name));
}
