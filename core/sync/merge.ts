// Footnote's part of a sync, between git's fetch and git's push.
import { Busy } from "../errors.ts";
import type { Run } from "../run.ts";
import { isLink } from "../store/read.ts";
import { sweep } from "./carried.ts";
import { exchange } from "./exchange.ts";
import { filesKind } from "./files/kind.ts";
import type { Kind } from "./kind.ts";
import { LESSONS } from "./lessons.ts";
import { notTakenOver, oldCopiesOf, type OldCopy, removeOldCopies } from "./old_copies.ts";
import { Damaged } from "./rules/failures.ts";
import { kindStamp, liveStamp } from "./stamps.ts";
import { TERMS } from "./terms.ts";

const MOST_ROUNDS = 4;

/** A round that saved something is followed by one that notes how it reads back, or that tries again after a hook. */
async function settle(
  run: Run,
  kind: Kind<unknown>,
  oldCopies: OldCopy[],
): Promise<{ errors: unknown[]; stamp: string }> {
  for (let round = 1;; round++) {
    const live = liveStamp(run.paths, kind.name);
    const { errors, isDone } = await exchange(run, kind, oldCopies).catch((error) => ({
      errors: [error],
      isDone: true,
    }));
    const isSettled = isDone && !errors.some((error) => error instanceof Busy) &&
      live === liveStamp(run.paths, kind.name);
    if (isSettled || round === MOST_ROUNDS) return { errors, stamp: kindStamp(run.paths, kind.name, live) };
  }
}

/** Takes and returns each kind's stamp, as of a good sync. A fault in one kind never holds up another. */
export async function mergeAll(
  run: Run,
  before: Record<string, string> = {},
): Promise<{ errors: unknown[]; stamps: Record<string, string> }> {
  const damaged = sweep(run.paths);
  const oldCopies = oldCopiesOf(run);
  const errors: unknown[] = damaged.size ? [new Damaged()] : [];
  const stamps: Record<string, string> = {};
  for (const kind of [TERMS, LESSONS, filesKind(run.paths)] as Kind<unknown>[]) {
    // A packet that was cut off might hold a removal, or the rule that hides a page.
    if (damaged.has(kind.name)) continue;
    stamps[kind.name] = kindStamp(run.paths, kind.name);
    if (!oldCopies.length && before[kind.name] === stamps[kind.name]) continue;
    if (kind.folder && isLink(kind.folder(run.paths))) continue;
    const outcome = await settle(run, kind, oldCopies);
    errors.push(...outcome.errors);
    stamps[kind.name] = outcome.stamp;
  }
  run.notices.push(...notTakenOver(run.paths, oldCopies));
  if (!errors.length) removeOldCopies(run.paths);
  return { errors, stamps };
}
