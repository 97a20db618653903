// The recall checks that sessions have been given. They are kept on this machine for a week, since a reply may come late.
import type { Progress } from "./ladder.ts";

/** A term with the progress that it had when it was asked. An answer is judged from there. */
export interface Asked extends Progress {
  key: string;
  text: string;
  changes: number;
  /** Unset until a reply names it. "counted" moved the term; "closed" did not, or was taken back. */
  outcome?: "counted" | "closed";
}

export interface Check {
  session: string;
  time: number;
  terms: Asked[];
  /** Until its session replies or ends, a check keeps its terms from other sessions. */
  isHolding?: boolean;
}

const HOLD_MS = 45 * 60_000;
const KEPT_MS = 7 * 86_400_000;
const KEPT_CHECKS = 200;

export function recentChecks(checks: Check[], now: Date): Check[] {
  return checks.filter((check) => now.getTime() - check.time < KEPT_MS).slice(-KEPT_CHECKS);
}

/** The keys of the terms that other sessions are about to ask. */
export function heldFrom(session: string, checks: Check[], now: Date): Set<string> {
  const isRecent = (check: Check): boolean => Math.abs(now.getTime() - check.time) <= HOLD_MS;
  const holding = checks.filter((check) => check.isHolding && check.session !== session && isRecent(check));
  return new Set(holding.flatMap((check) => check.terms).map(({ key }) => key));
}

/** The terms that a session was given, each as it was given last. */
export function askedIn(session: string, checks: Check[]): Asked[] {
  const asked = checks.filter((check) => check.session === session).flatMap((check) => check.terms);
  return [...new Map(asked.map((term) => [term.key, term])).values()];
}
