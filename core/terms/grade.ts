// Grading the terms of a recall check: by silence, or by the user's answer.
import type { Day } from "../time.ts";
import { advance } from "./change.ts";
import type { Check } from "./rules/checks.ts";
import { missed, passed } from "./rules/ladder.ts";
import { findTerm } from "./rules/schedule.ts";
import type { Collection } from "./store.ts";

/** Counts a check as reviewed. A term that has moved since it was asked is left alone. */
export function gradeSilence(collection: Collection, check: Check, day: Day): void {
  check.spent = day;
  for (const { key, changes } of check.terms) {
    const term = collection.schedule.terms.get(key);
    if (term?.section !== "seen" || term.changes !== changes) continue;
    advance(collection, term, "shown", passed(term.stage, day), day);
    collection.notes.push(`reviewed: ${term.text}`);
  }
}

export function gradeAnswer(
  collection: Collection,
  checks: Check[],
  text: string,
  verdict: "recalled" | "missed",
  day: Day,
): void {
  const term = findTerm(collection.schedule, text);
  const asked = checks.flatMap((check) => check.terms).findLast(({ key }) => key === term?.key);
  // Beyond the one change of being shown, the user has done something else with the term since, which stands.
  if (!term || !asked || asked.answered || term.changes > asked.changes + 1) return;
  asked.answered = true;
  advance(collection, term, verdict, (verdict === "missed" ? missed : passed)(asked.stage, day), day);
  collection.notes.push(`${verdict}: ${term.text}`);
}
