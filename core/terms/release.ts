// The lane's part of SessionEnd.
import type { Session } from "../session.ts";
import { lockTerms, readChecks, saveChecks } from "./store.ts";

/** Frees the terms that a session holds. Its check stays, since the Stop of its last reply may still be on its way. */
export async function releaseCheck(session: Session): Promise<void> {
  if (!readChecks(session.paths).some((check) => check.session === session.session && check.isHolding)) return;
  using _lock = await lockTerms(session);
  const checks = readChecks(session.paths);
  for (const check of checks) if (check.session === session.session) check.isHolding = false;
  saveChecks(session.paths, checks);
}
