// How every command begins and ends.
import { warn } from "../output.ts";
import { begin, findPaths, type Notice, type Run } from "../run.ts";
import type { Grants } from "../store/sandbox.ts";

/** A process runs one command, so this is that command's list. */
const notices: Notice[] = [];

/** Narrows the sandbox to the data folder and to the paths that this command exists to touch. */
export function start(grants?: Grants): Run {
  const run = begin(findPaths(), grants);
  notices.push(...run.notices);
  return { ...run, notices };
}

export function tellNotices(): void {
  for (const { text } of notices.splice(0)) warn(text);
}
