// A quick way to tell that there is nothing to do, for each kind of thing that travels.
import type { Paths } from "../store/paths.ts";
import { list, stampOf } from "../store/read.ts";
import { digest, namesIn } from "./carried.ts";
import { travellingFiles } from "./files/names.ts";

const LIVE_FILES: Record<string, (paths: Paths) => string[]> = {
  terms: (paths) => [paths.log, paths.history],
  lessons: (paths) => list(paths.lessons).map(({ name }) => `${paths.lessons}/${name}`).sort(),
  files: (paths) => ["wiki/log.md", ...travellingFiles(paths)].map((path) => `${paths.home}/${path}`),
};

/** Changes whenever one of the kind's live files does. */
export function liveStamp(paths: Paths, kind: string): string {
  return LIVE_FILES[kind](paths).map((file) => file + stampOf(file)).join();
}

/** Changes with those files, and when a packet comes or goes. */
export function kindStamp(paths: Paths, kind: string, live: string = liveStamp(paths, kind)): string {
  return digest(live + namesIn(paths, kind).sort().join());
}

export function isUnchanged(paths: Paths, stamps: Record<string, string> = {}): boolean {
  return Object.keys(LIVE_FILES).every((kind) => stamps[kind] === kindStamp(paths, kind));
}
