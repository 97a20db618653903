// An older footnote kept its whole data folder on the remote's main branch. sync.sh unpacks that branch when it has
// changed, and it is read like the data folder of one more machine.
import type { Run } from "../run.ts";
import { locate, type Paths } from "../store/paths.ts";
import { stat } from "../store/read.ts";
import { removeTree } from "../store/write.ts";
import { syncFolder } from "./places.ts";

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

export function removeOldCopies(paths: Paths): void {
  for (const name of COPIES) removeTree(folderOf(paths, name));
}
