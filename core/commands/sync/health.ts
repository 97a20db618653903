// Sync's part of `footnote doctor`.
import type { Run } from "../../run.ts";
import { readTail, stat } from "../../store/read.ts";
import { clip, oneLine } from "../../text/plain.ts";
import { type Finding, note, ok } from "../finding.ts";

export function checkSync({ paths }: Run): Finding[] {
  if (!stat(`${paths.home}/.git`)) {
    return [note("Sync is registered, but the data folder is no git repository.", 'See "footnote install --sync".')];
  }
  const output = oneLine(readTail(`${paths.cache}/sync.log`, 600));
  if (!output || output.endsWith("synced")) return [ok(output ? "The last sync worked." : "Sync has not run yet.")];
  return [
    note(
      `The last sync failed: ${clip(output, 300)}`,
      `Try "git status" and "git push origin HEAD:main" in ${paths.home}.`,
    ),
  ];
}
