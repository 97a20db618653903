// The grades that the user gives in `footnote review`. Each is saved at once, so quitting at any moment loses none.
import type { Run } from "../run.ts";
import { advance } from "./change.ts";
import { openTerms } from "./open.ts";
import { dropTerms } from "./orders.ts";
import { restoreDropped } from "./restore.ts";
import { afterMiss, afterRecall, DONE, type Progress } from "./rules/ladder.ts";
import { isListed } from "./rules/schedule.ts";
import { lockTerms, saveTerms } from "./store.ts";

export type Grade = "recalled" | "missed" | "known" | "dropped";

export interface Graded {
  key: string;
  grade: Grade;
  before: Progress;
  after: Progress;
}

/** Returns undefined if the term has left the log since the round began. */
export async function saveGrade(run: Run, key: string, grade: Grade): Promise<Graded | undefined> {
  using _lock = await lockTerms(run);
  const collection = openTerms(run);
  const term = collection.schedule.terms.get(key);
  if (!term || !isListed(term)) return undefined;
  const before = { stage: term.stage, due: term.due };
  const next = { recalled: afterRecall(term.stage, run.today), missed: afterMiss(term.stage, run.today), known: DONE };
  if (grade === "dropped") dropTerms(collection, [term]);
  else advance(collection, term, grade, next[grade]);
  saveTerms(collection);
  return { key, grade, before, after: { stage: term.stage, due: term.due } };
}

export async function undoGrade(run: Run, { key, grade, before }: Graded): Promise<void> {
  using _lock = await lockTerms(run);
  const collection = openTerms(run);
  const term = collection.schedule.terms.get(key);
  if (grade === "dropped") restoreDropped(collection, { key });
  else if (term && isListed(term)) advance(collection, term, "undone", before);
  saveTerms(collection);
}
