import type { Run } from "../run.ts";
import { readCache } from "../store/read.ts";
import { jot } from "../store/write.ts";

/** Gives the user a notice if any of the things that it is about has never had one on this machine. */
export function tellOnce(run: Run, about: string[], text: string): void {
  if (!about.length) return;
  const path = `${run.paths.cache}/reminded.json`;
  const told = readCache<Record<string, true>>(path) ?? {};
  if (about.every((key) => told[key] === true)) return;
  run.notices.push({ id: about.join(), text });
  try {
    jot(path, JSON.stringify({ ...told, ...Object.fromEntries(about.map((key) => [key, true])) }));
  } catch { /* On a disk that takes no writes, telling twice is better than never. */ }
}
