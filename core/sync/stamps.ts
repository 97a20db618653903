// A quick way to tell that there is nothing to send.
import type { Paths } from "../store/paths.ts";
import { list, stampOf } from "../store/read.ts";
import { digest } from "./carried.ts";
import { travellingFiles } from "./files/names.ts";

/** Changes whenever a file that travels does. */
export function liveStamps(paths: Paths): string {
  const lessons = list(paths.lessons).map(({ name }) => `${paths.lessons}/${name}`).sort();
  const files = [
    paths.log,
    paths.history,
    ...lessons,
    ...travellingFiles(paths).map((path) => `${paths.home}/${path}`),
  ];
  return digest(files.map((file) => file + stampOf(file)).join());
}
