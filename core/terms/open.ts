// Opening the terms for a change: `using _lock = await lockTerms(run)`, `openTerms`, the change, `saveTerms`.
import type { Run } from "../run.ts";
import { loadTerms } from "./load.ts";
import { type Collection, readTurn, waitingTurns } from "./store.ts";
import { applyTurn } from "./turn.ts";

/** The terms, after the work that earlier hooks had to leave in the inbox. The caller holds the lock. */
export function openTerms(run: Run): Collection {
  const collection = loadTerms(run);
  for (const path of waitingTurns(run)) {
    const turn = readTurn(path);
    if (!turn) continue;
    applyTurn(collection, turn);
    collection.taken.push(path);
  }
  return collection;
}
