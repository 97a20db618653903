// A log that was cut off may end in half a line, which would travel as a term of its own.
import type { Run } from "../run.ts";
import { MB, NEWLINE, readHead, stampOf, stat } from "../store/read.ts";
import { replaceFile } from "../store/write.ts";
import { backUpLog, lockTerms, LOG_LIMIT_MB } from "../terms/store.ts";

/** Whether the log's last line is the start of one that it had before, and has no longer. */
function isTorn(log: string, before: string): boolean {
  const lines = log.split(/\r?\n/);
  const last = lines.pop()!;
  if (!last || !before.endsWith("\n")) return false;
  const kept = new Set(lines);
  const lost = before.split(/\r?\n/).filter((line) => !kept.has(line));
  return !lost.includes(last.replace(/\r$/, "")) && lost.some((line) => line.startsWith(last));
}

/** Takes such a line out. `before` is the log at the last sync; `wasCut` says that it has lost its end since. */
export async function withoutTornLine(run: Run, before: string): Promise<{ log: string; wasCut: boolean }> {
  const path = run.paths.log;
  const readAt = stampOf(path);
  const bytes = readAt ? readHead(path, Math.min(stat(path)!.size, LOG_LIMIT_MB * MB)) : new Uint8Array();
  // As a stream, so that half a character at the end is held back.
  const log = new TextDecoder().decode(bytes, { stream: true });
  if (!isTorn(log, before)) return { log, wasCut: before.startsWith(log) && /^\S/m.test(before.slice(log.length)) };
  using _lock = await lockTerms(run);
  backUpLog(run, log);
  replaceFile(path, bytes.subarray(0, bytes.lastIndexOf(NEWLINE) + 1), { readAt });
  return { log, wasCut: true };
}
