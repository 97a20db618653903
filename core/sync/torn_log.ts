// A log that was cut off may hold half a line, which would travel as a term of its own.
import type { Run } from "../run.ts";
import { MB, NEWLINE, readHead, stampOf, stat } from "../store/read.ts";
import { replaceFile } from "../store/write.ts";
import { parseLog } from "../terms/formats/log.ts";
import { lostTerms } from "../terms/formats/log_edit.ts";
import { backUpLog, lockTerms, LOG_LIMIT_MB } from "../terms/store.ts";

function linesOf(text: string): string[] {
  return text.split(/\r?\n/);
}

/** If the log has lost its last terms, the lines where that loss begins. */
function linesAtCut(log: string, before: string): string[] {
  const lost = new Set(lostTerms(before, log));
  const entries = lost.size ? parseLog(before) : [];
  const lastKept = entries.findLastIndex(({ text }) => !lost.has(text));
  const firstLost = entries.at(lastKept + 1);
  return firstLost ? linesOf(before.slice(entries[lastKept]?.start, firstLost.end)) : [];
}

/** The index of a line that is just the start of one that the log has no longer, or -1. */
function tornLineIn(log: string, before: string): number {
  const lines = linesOf(log);
  const kept = new Set(lines);
  const had = new Set(linesOf(before));
  function isLeftOf(wholes: string[], line: string): boolean {
    const isNew = !!line && !had.has(line.replace(/\r$/, ""));
    return isNew && wholes.some((whole) => !kept.has(whole) && whole.startsWith(line));
  }
  if (before.endsWith("\n") && isLeftOf([...had], lines.at(-1)!)) return lines.length - 1;
  // A hook may have written to the log since it was cut.
  const atCut = linesAtCut(log, before);
  return lines.findIndex((line) => isLeftOf(atCut, line));
}

function withoutLine(bytes: Uint8Array, index: number): Uint8Array {
  let start = 0;
  for (let line = 0; line < index; line++) start = bytes.indexOf(NEWLINE, start) + 1;
  const end = bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
  return bytes.filter((_, at) => at < start || at >= end);
}

/** Takes such a line out. `before` is the log at the last sync; `wasCut` says that it has lost its end since. */
export async function withoutTornLine(run: Run, before: string): Promise<{ log: string; wasCut: boolean }> {
  const path = run.paths.log;
  const readAt = stampOf(path);
  const size = stat(path)?.size ?? 0;
  // A log that is too large is refused when its terms are read.
  const bytes = size && size <= LOG_LIMIT_MB * MB ? readHead(path, size) : new Uint8Array();
  // As a stream, so that half a character at the end is held back.
  const log = new TextDecoder().decode(bytes, { stream: true });
  const torn = tornLineIn(log, before);
  if (torn < 0) return { log, wasCut: before.startsWith(log) && /^\S/m.test(before.slice(log.length)) };
  using _lock = await lockTerms(run);
  backUpLog(run, log);
  replaceFile(path, withoutLine(bytes, torn), { readAt });
  return { log, wasCut: true };
}
