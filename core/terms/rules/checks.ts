// Recall checks that sessions have been given. They are kept on this machine until they are spent and answered.
import { type Day, dayOf } from "../../time.ts";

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

export function recentChecks(checks: Check[], now: Date): Check[] {
  return checks.filter((check) => now.getTime() - check.time < KEPT_MS).slice(-KEPT_CHECKS);
}

export function isHeld(check: Check, now: Date): boolean {
  return !check.spent && Math.abs(now.getTime() - check.time) <= HOLD_MS;
}

/** How many terms today's session starts have asked, or are about to. */
export function askedToday(checks: Check[], now: Date): number {
  const today = dayOf(now);
  const counted = checks.filter((check) => !check.requested && (check.spent === today || isHeld(check, now)));
  return counted.flatMap((check) => check.terms).length;
}
