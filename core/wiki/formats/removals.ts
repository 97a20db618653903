// .removals.jsonl: a line for each file that `remove` or `rename` took away. Sync and import must not bring it back.
import { fingerprint } from "../../text/plain.ts";

export interface Removal {
  path: string;
  /** In UTC. */
  time: string;
  /** Of the file's text. */
  fingerprint: string;
  /** Set by a rename. */
  movedTo?: string;
}

export function removalLine(path: string, bytes: Uint8Array, now: Date, movedTo?: string): string {
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  return JSON.stringify({ path, time: now.toISOString(), fingerprint: fingerprint(text), movedTo });
}

export function parseRemovals(text: string): Removal[] {
  const removals: Removal[] = [];
  for (const line of text.split("\n").filter(Boolean)) {
    try {
      const removal = JSON.parse(line);
      if (typeof removal.path === "string") removals.push(removal);
    } catch { /* A line that was torn by a crash. */ }
  }
  return removals;
}
