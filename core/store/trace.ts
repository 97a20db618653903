import { clip, oneLine } from "../text/plain.ts";
import { localTime } from "../time.ts";
import type { Paths } from "./paths.ts";
import { appendBounded } from "./write.ts";

const LIMIT = 128 << 10;

/** Notes a line in footnote.log. Callers pass terms, names and faults, never prompt or reply text. */
export function trace(run: { paths: Paths; now: Date }, message: string): void {
  try {
    appendBounded(run.paths.trace, `${localTime(run.now)}  ${clip(oneLine(message), 1000)}`, LIMIT);
  } catch { /* A full or read-only disk must not also stop the message that tells the user about it. */ }
}
