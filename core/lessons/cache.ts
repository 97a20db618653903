// The digest of the lessons, kept so that a hook parses no file until one has changed.
import type { Run } from "../run.ts";
import { readCache } from "../store/read.ts";
import { jot } from "../store/write.ts";
import type { Digest } from "./digest.ts";
import { lessonsStamp } from "./notes.ts";

export async function readDigest(run: Run): Promise<Digest> {
  const stamp = lessonsStamp(run);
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
