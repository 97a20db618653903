import { CONFIDENCES, isLive, type Lesson, lessonsIn, SOURCES, textOf } from "./lesson_file.ts";

/** What hooks need of a lesson. */
export interface Cached extends Pick<Lesson, "id" | "state" | "project"> {
  text: string;
  /** Higher is stronger. */
  strength: number;
  /** Its paths as one regular expression, if it has any. */
  pattern?: string;
}

/** Reinforcement counts most, then confidence, then how the lesson arose; the newer of two equals is the stronger. */
function strengthOf({ reinforced, confidence, source, discovered }: Lesson): number {
  const score = (reinforced + 2 * (2 - CONFIDENCES.indexOf(confidence))) * 3 + (2 - SOURCES.indexOf(source));
  return score * 1e5 + Math.floor((Date.parse(discovered) || 0) / 86_400_000);
}

/** Globs read as in gitignore: one with no slash matches at any depth, and a folder matches all that is in it. */
async function patternOf(globs: string[]): Promise<string> {
  // @ts-types="npm:@types/picomatch@4.0.2"
  const { default: picomatch } = await import("picomatch");
  const anyOf = (some: string[]): string =>
    some.flatMap((given) => {
      // Round brackets are part of a name, as in app/(auth).
      const glob = given.replaceAll("\\", "/").replace(/^!|\/$/g, "").replace(/[()]/g, "[$&]");
      const anchored = glob.includes("/") ? glob.replace(/^\.?\//, "") : `**/${glob}`;
      return [anchored || "**", `${anchored}/**`].map((form) =>
        picomatch.makeRe(form, { dot: true, windows: false }).source
      );
    }).join("|");
  const { wanted = ["**"], excepted } = Object.groupBy(globs, (glob) => glob.startsWith("!") ? "excepted" : "wanted");
  return excepted ? `^(?!${anyOf(excepted)})(?:${anyOf(wanted)})` : anyOf(wanted);
}

export async function cacheEntries(file: string): Promise<Cached[]> {
  const patterns = new Map<string, string>();
  const entries: Cached[] = [];
  for (const lesson of lessonsIn(file)) {
    const { id, state, project, paths } = lesson;
    if (!isLive(lesson)) continue;
    if (paths.length && !patterns.has(`${paths}`)) patterns.set(`${paths}`, await patternOf(paths));
    entries.push({
      id,
      state,
      project,
      text: textOf(lesson),
      strength: strengthOf(lesson),
      pattern: patterns.get(`${paths}`),
    });
  }
  return entries;
}
