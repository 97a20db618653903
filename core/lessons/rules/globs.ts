// Globs read as in gitignore: one with no slash matches at any depth, a folder matches all that is in it, and ! excepts.
// @ts-types="npm:@types/picomatch@4.0.2"
import picomatch from "picomatch";

function sourcesOf(given: string): string[] {
  // Round brackets are part of a name, as in app/(auth).
  const glob = given.replaceAll("\\", "/").replace(/^!|\/$/g, "").replace(/[()]/g, "[$&]");
  const anchored = glob.includes("/") ? glob.replace(/^\.?\//, "") : `**/${glob}`;
  return [anchored || "**", `${anchored}/**`].map((form) =>
    picomatch.makeRe(form, { dot: true, windows: false }).source
  );
}

/** The globs as one regular expression, which a hook can use without loading the library. */
export function patternOf(globs: string[]): string {
  const { wanted = ["**"], excepted } = Object.groupBy(globs, (glob) => glob.startsWith("!") ? "excepted" : "wanted");
  const pattern = wanted.flatMap(sourcesOf).join("|");
  return excepted ? `^(?!${excepted.flatMap(sourcesOf).join("|")})(?:${pattern})` : pattern;
}
