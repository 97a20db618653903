// Footnote's part of a sync, between git's fetch and git's push.
import { Busy } from "../errors.ts";
import type { Run } from "../run.ts";
import { sweep } from "./carried.ts";
import { exchange } from "./exchange.ts";
import { filesKind } from "./files/kind.ts";
import type { Kind } from "./kind.ts";
import { LESSONS } from "./lessons.ts";
import { oldCopiesOf, removeOldCopies } from "./old_copies.ts";
import { Damaged } from "./rules/failures.ts";
import { liveStamps } from "./stamps.ts";
import { TERMS } from "./terms.ts";

/** A round that saved something is followed by one that notes how it reads back, or tries again after a hook. */
const MOST_ROUNDS = 4;

/** A fault in one kind never holds up another. */
async function round(run: Run, damaged: Set<string>): Promise<{ errors: unknown[]; isDone: boolean }> {
  const oldCopies = oldCopiesOf(run);
  const errors: unknown[] = [];
  let isDone = true;
  for (const kind of [TERMS, LESSONS, filesKind(run.paths)] as Kind<unknown>[]) {
    const outcome = await exchange(run, kind, oldCopies, damaged.has(kind.name) ? [new Damaged()] : [])
      .catch((error) => ({ errors: [error], isDone: true }));
    errors.push(...outcome.errors);
    isDone &&= outcome.isDone;
  }
  if (!errors.length) removeOldCopies(run.paths);
  return { errors, isDone: isDone && !errors.some((error) => error instanceof Busy) };
}

/** Returns what could not be read or saved, and the stamps that the files had when they were last read. */
export async function mergeAll(run: Run): Promise<{ errors: unknown[]; stamps: string }> {
  const damaged = sweep(run.paths);
  let stamps = liveStamps(run.paths);
  for (let rounds = 1;; rounds++) {
    const { errors, isDone } = await round(run, damaged);
    const after = liveStamps(run.paths);
    if (isDone && after === stamps || rounds === MOST_ROUNDS) return { errors, stamps };
    stamps = after;
  }
}
