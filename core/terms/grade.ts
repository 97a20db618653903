// Grading a term of a recall check: by silence, by the user's answer, or not at all. Replies may come in any order.
import { dayOf } from "../time.ts";
import { advance } from "./change.ts";
import type { Asked } from "./rules/checks.ts";
import { afterMiss, afterRecall, afterSilence, type Term } from "./rules/ladder.ts";
import type { Collection } from "./store.ts";

/** Whether all that has happened to a term since it was asked is that this same review was counted. */
function wasOnlyShown(term: Term, asked: Asked): boolean {
  return term.changes === asked.changes + 1 && term.lastChange === "shown";
}

/** A reply has named the term. It counts as reviewed, unless it has moved since it was asked. */
export function gradeSilence(collection: Collection, term: Term, asked: Asked, time: Date): void {
  if (asked.outcome) return;
  const isStale = term.section !== "seen" || term.changes !== asked.changes;
  asked.outcome = isStale ? "closed" : "counted";
  if (!isStale) advance(collection, term, "shown", afterSilence(term, dayOf(time)), time);
}

/** An answer takes the place of silence, once. Whatever else the user has done with the term since then stands. */
export function gradeAnswer(
  collection: Collection,
  term: Term,
  asked: Asked,
  verdict: "recalled" | "missed",
  time: Date,
): void {
  const isUntouched = term.section === "seen" && term.changes === asked.changes;
  if (!isUntouched && !wasOnlyShown(term, asked)) return;
  const next = verdict === "recalled" ? afterRecall : afterMiss;
  advance(collection, term, verdict, next(asked.stage, dayOf(time)), time);
  asked.outcome = "closed";
}

/** The user has declined, so the review is taken back. They may still answer later. */
export function gradeSkip(collection: Collection, term: Term, asked: Asked, time: Date): void {
  if (asked.outcome === "counted" && wasOnlyShown(term, asked)) {
    advance(collection, term, "skipped", asked, time);
    asked.changes = term.changes;
  }
  asked.outcome = "closed";
}
