// Saving a file that must never lose an entry: the log, and each file of lessons.
import { explain, Fault } from "../errors.ts";
import type { Run } from "../run.ts";
import { backUp } from "./backups.ts";
import { trace } from "./trace.ts";
import { replaceFile } from "./write.ts";

export interface GuardedFile {
  path: string;
  /** Its backups' path, up to the day in their names. */
  stem: string;
  /** Its stamp and text when it was read. */
  stamp: string;
  text: string;
}

/** A backup that fails is noted, but is no reason to leave something unstored. */
export function keepBackup(run: Run, stem: string, text: string): void {
  try {
    if (text.trim()) backUp(stem, text, run.now);
  } catch (error) {
    trace(run, `could not write a backup: ${explain(error)}`);
  }
}

/** The never-shrink guard. `lost` names the entries of one text that another lacks. */
export function saveUnlessShrunk(
  run: Run,
  file: GuardedFile,
  text: string,
  lost: (before: string, after: string) => string[],
): void {
  const [first] = lost(file.text, text);
  if (first !== undefined) {
    keepBackup(run, file.stem, file.text);
    throw new Fault(`A change to ${file.path} was abandoned because it would have lost "${first}".`);
  }
  replaceFile(file.path, text, { readAt: file.stamp });
}
