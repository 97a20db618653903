// Obsidian's "Excluded files", from a vault's .obsidian/app.json.
import { Fault } from "../../errors.ts";
import { literal } from "../../text/plain.ts";

/** As Obsidian reads one: a pattern between slashes or else the start of a path, in any case. */
function patternOf(filter: string): RegExp | undefined {
  try {
    return new RegExp(/^\/(.+)\/$/.exec(filter)?.[1] ?? `^${literal(filter)}`, "i");
  } catch {
    return undefined; // Obsidian passes over a bad pattern too.
  }
}

function filtersIn(settings: string, file: string): unknown[] {
  try {
    return [JSON.parse(settings.trim() || "{}").userIgnoreFilters ?? []].flat();
  } catch {
    throw new Fault(`${file} is not valid JSON, so there is no telling which files Obsidian excludes. Mend it first.`);
  }
}

export function exclusionTest(settings: string, file: string): (path: string) => boolean {
  const filters = filtersIn(settings, file).map((filter) => `${filter}`.trim().normalize("NFC"));
  const patterns = filters.filter(Boolean).map(patternOf);
  return (path) => patterns.some((pattern) => pattern?.test(path.normalize("NFC")));
}
