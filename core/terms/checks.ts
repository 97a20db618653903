// Recall checks that sessions have been given. They are kept on this machine until they are spent and answered.
import type { Paths } from "../store/paths.ts";
import { readCache } from "../store/read.ts";
import { replaceFile } from "../store/write.ts";
import { type Day, dayOf } from "../time.ts";
import type { Book } from "./book.ts";
import { passed } from "./ladder.ts";

export interface Asked {
  key: string;
  /** The term's stage and count of changes when it was asked. An answer is judged from here. */
  stage: number;
  changes: number;
  answered?: true;
}

export interface Check {
  session: string;
  time: number;
  terms: Asked[];
  /** The day on which it was seen, and so became a review. */
  spent?: Day;
  /** The user asked for it, so it is outside the daily cap. */
  requested?: true;
}

/** How long a session that has not spoken yet keeps its terms from other sessions. */
const HOLD_MS = 45 * 60_000;
const KEPT_MS = 7 * 86_400_000;
const KEPT_CHECKS = 200;

export function readChecks(paths: Paths): Check[] {
  const checks = readCache<Check[]>(`${paths.cache}/checks.json`);
  return Array.isArray(checks) ? checks.filter((check) => Array.isArray(check?.terms)) : [];
}

/** The caller holds the log's lock. */
export function writeChecks(paths: Paths, checks: Check[], now: Date): void {
  const recent = checks.filter((check) => now.getTime() - check.time < KEPT_MS).slice(-KEPT_CHECKS);
  replaceFile(`${paths.cache}/checks.json`, JSON.stringify(recent), { disposable: true });
}

export function isHeld(check: Check, now: Date): boolean {
  return !check.spent && Math.abs(now.getTime() - check.time) <= HOLD_MS;
}

/** How many terms today's session starts have asked, or are about to. */
export function askedToday(checks: Check[], now: Date): number {
  const today = dayOf(now);
  return checks
    .filter((check) => !check.requested && (check.spent === today || isHeld(check, now)))
    .reduce((sum, check) => sum + check.terms.length, 0);
}

/** Counts a check as reviewed. A term that has moved since it was asked is left alone. */
export function spend(book: Book, check: Check, day: Day): void {
  check.spent = day;
  for (const { key, changes } of check.terms) {
    const term = book.schedule.get(key);
    if (term?.section !== "seen" || term.changes !== changes) continue;
    book.advance(term, "shown", passed(term.stage, day), day);
    book.notes.push(`reviewed: ${term.text}`);
  }
}
