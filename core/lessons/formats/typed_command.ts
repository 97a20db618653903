// The commands about lessons that can be typed to Claude. A prompt that merely mentions one is none.

export interface TypedCommand {
  state: "active" | "rejected";
  /** Undefined for what was just captured. */
  ids?: string[];
  /** What the prompt goes on to say. */
  rest: string;
}

const POLITE = "(?:please|pls|no|nope|ok|okay|oh|oops|sorry|wait|actually|never ?mind|nvm|thanks|te rog|nu)";
const GAP = '[\\s.,!`"]';
const FORGET_THAT = "(?:forget (?:about )?(?:that|this|it)(?: one| rule| lesson)?|uit[aă] asta)";
/** It is the whole prompt, or is followed by a pause. */
const FORGET = new RegExp(
  `^${GAP}*(?:${POLITE}${GAP}+)*${FORGET_THAT}(?:(?:${GAP}+${POLITE})*${GAP}*$|[.,!;]\\s+)`,
  "i",
);
/** An id has a digit in it, or is six hex digits, which tells it from the words of a sentence. */
const DECIDE = /^footnote lessons? (accept|reject) ((?:(?:(?=[a-z]*\d)\w+|[a-f]{6})(?: |$))+)$/;

export function typedCommandOf(prompt: string): TypedCommand | undefined {
  if (prompt.length > 1000) return undefined;
  const forget = FORGET.exec(prompt)?.[0];
  // "Forget it, do this instead" is about the task.
  const isAboutTask = forget !== prompt && / it\b/i.test(forget ?? "");
  if (forget && !isAboutTask) return { state: "rejected", rest: prompt.slice(forget.length) };
  const words = prompt.toLowerCase().replace(new RegExp(`${GAP}+`, "g"), " ").trim();
  const [, verb, ids] = DECIDE.exec(words) ?? [];
  return verb ? { state: verb === "accept" ? "active" : "rejected", ids: ids.split(" "), rest: "" } : undefined;
}
