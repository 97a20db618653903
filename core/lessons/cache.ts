// The digest of the lessons, kept so that a hook parses no file until one has changed.
import type { Run } from "../run.ts";
import { list, readCache, stampOf } from "../store/read.ts";
import { jot } from "../store/write.ts";
import { fingerprint } from "../text/plain.ts";
import type { Digest } from "./digest.ts";

/** Changes whenever a file of lessons does. */
export function lessonsStamp({ paths }: Run): string {
  const names = list(paths.lessons).map(({ name }) => name).filter((name) => name.endsWith(".md")).sort();
  return fingerprint(names.map((name) => name + stampOf(`${paths.lessons}/${name}`)).join());
}

export async function readDigest(run: Run, stamp: string = lessonsStamp(run)): Promise<Digest> {
  const path = `${run.paths.cache}/lessons-digest.json`;
  const cached = readCache<{ stamp: string; digest: Digest }>(path);
  if (cached?.stamp === stamp && cached.digest?.isWhole) return cached.digest;
  const { makeDigest } = await import("./digest.ts");
  const digest = await makeDigest(run);
  try {
    jot(path, JSON.stringify({ stamp, digest }));
  } catch { /* Lessons still load from a disk that takes no writes. */ }
  return digest;
}
