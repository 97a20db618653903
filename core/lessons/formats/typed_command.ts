// The commands about lessons that can be typed to Claude. A prompt that merely mentions one is none.

export interface TypedCommand {
  state: "active" | "rejected";
  /** "recent" is what was just captured, and "pending" all that wait. */
  which: string[] | "recent" | "pending";
  isGlobal?: boolean;
}

const POLITE = "(?:please|pls|no|nope|ok|okay|oh|oops|sorry|wait|actually|thanks|te rog|nu)";
const FORGET = new RegExp(
  `^(?:${POLITE} )*(?:forget (?:that|this|it)(?: one| rule| lesson)?|uit[aă] asta)(?: ${POLITE})*$`,
);
/** An id has a digit in it, or is six hex digits, which tells it from the words of a sentence. */
const DECIDE = /^footnote lessons? (accept|reject)((?: (?:--all|--global|(?=[a-z]*\d)\w+|[a-f]{6}))+)$/;

export function typedCommandOf(prompt: string): TypedCommand | undefined {
  if (prompt.length > 1000) return undefined;
  const words = prompt.toLowerCase().replace(/[\s.,!`"]+/g, " ").trim();
  if (FORGET.test(words)) return { state: "rejected", which: "recent" };
  const [, verb, rest] = DECIDE.exec(words) ?? [];
  if (!verb) return undefined;
  const ids = rest.trim().split(" ").filter((word) => !word.startsWith("--"));
  const state = verb === "accept" ? "active" : "rejected";
  return { state, which: rest.includes("--all") ? "pending" : ids, isGlobal: rest.includes("--global") };
}
