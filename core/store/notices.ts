// Tells the user a thing once, and at a moment when someone is there to see it.
import type { Notice, Run } from "../run.ts";
import { fingerprint } from "../text/plain.ts";
import { readCache } from "./read.ts";
import { jot } from "./write.ts";

interface Kept {
  text: string;
  time: number;
  told: boolean;
}

/** A fault that lasts is mentioned again after this long. */
const QUIET_MS = 7 * 86_400_000;

/** The notices to show now: new ones, and those left by runs that nobody watched. */
export function noticesToShow(run: Run, watched: boolean): string[] {
  const path = `${run.paths.cache}/notices.json`;
  const time = run.now.getTime();
  const stored = Object.entries(readCache<Record<string, Kept>>(path) ?? {});
  const kept = Object.fromEntries(
    stored.filter(([, notice]) => notice?.told === false || time - notice?.time < QUIET_MS),
  );
  run.notices.forEach(({ id, text }: Notice) => kept[fingerprint(id)] ??= { text, time, told: false });
  const waiting = Object.values(kept).filter((notice) => !notice.told);
  if (!waiting.length) return [];
  for (const notice of waiting) notice.told = watched;
  try {
    jot(path, JSON.stringify(kept));
  } catch { /* On a disk that takes no writes, telling twice is better than never. */ }
  return watched ? waiting.map((notice) => notice.text) : [];
}
