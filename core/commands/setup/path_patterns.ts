// Turns lessons' globs into patterns for the client's `if` rules. A pattern may match too much, never too little.
//
// The client tries a pattern on a file's whole path, with `*` for any text, slashes included. Newer versions also try it
// as gitignore does, but from the folder that Claude is in, which may be anywhere. So these rely on `*` alone.

const EVERY_FILE = "**";
/** The innermost `{a,b}`. */
const CHOICE = /\{([^{}]*,[^{}]*)\}/;
const MOST_CHOICES = 32;
/** What excepts, or has no widening short of every file: a leading `!`, and `a|b`. */
const BOUNDLESS = /^!|\|/;
/** `[a-z]`, `{1..9}`, and each character that a glob or a rule might not take as itself. */
const NOT_LITERAL = /\[.*\]|\{.*\}|[^\p{L}\p{N} ._/*-]/gu;

/** `a.{x,y}` as `a.x` and `a.y`. What is left once there are many is widened like any other syntax. */
function spelledOut(glob: string): string[] {
  const spellings = [glob];
  for (let at = 0; at < spellings.length && spellings.length < MOST_CHOICES;) {
    const spelling = spellings[at];
    const choices = CHOICE.exec(spelling)?.[1].split(",");
    if (choices) spellings.splice(at, 1, ...choices.map((choice) => spelling.replace(CHOICE, () => choice)));
    else at++;
  }
  return spellings;
}

function widened(glob: string): string {
  const names = glob.replaceAll("\\", "/").replace(NOT_LITERAL, "*").split("/");
  const isFolder = names.length > 1 && /^\**$/.test(names.at(-1)!);
  // `**` may stand for no folder at all, which `*` between two slashes cannot: only what follows the last one is kept.
  const lastName = names.findLastIndex((name) => /[^*]/.test(name));
  const gap = names.slice(0, lastName).findLastIndex((name) => name.includes("**"));
  const path = names.slice(gap + 1, lastName + 1).filter((name) => name && name !== ".").join("/");
  if (!path) return EVERY_FILE;
  // A name may be a folder's, so anything may follow it.
  return `**/${isFolder ? `${path}/**` : path.replace(/\**$/, "*")}`;
}

export function pathPatterns(globs: string[]): string[] {
  const patterns = globs.flatMap((glob) => BOUNDLESS.test(glob) ? EVERY_FILE : spelledOut(glob).map(widened));
  return patterns.includes(EVERY_FILE) ? [EVERY_FILE] : [...new Set(patterns)].sort();
}
