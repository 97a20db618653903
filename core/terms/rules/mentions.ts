// Where the prose of a reply mentions a term.
import { clip, literal, oneLine } from "../../text/plain.ts";
import { holdsSecret } from "../../text/secrets.ts";
import { longFormOf } from "./abbreviation.ts";
import { splitTag } from "./name.ts";

// Of scripts that put spaces between words. In Chinese or Japanese a name stands right against the text around it.
const LETTER = "[a-z\\dà-öø-ӿ]";
export const BULLET = /^[\s>]*(?:[-*+•–]|\d+[.)])\s+/;
const SENTENCE_BREAK = /(?<=[.!?])\s|(?<=。)/;

function plain(text: string): string {
  return text.toLowerCase().replace(/[`\\]|\*\*/g, "").replace(/[‘’]/g, "'").replace(/[‐‑]/g, "-").replace(/\s+/g, " ");
}

/** A question may put a name in the plural, or join its words otherwise. A short name plus s is often another name. */
function patternOf(name: string): string {
  const pattern = literal(name).replace(/(?<=[a-z])[ -](?=[a-z])/g, "[ -]?");
  return /[a-z]{5}$/.test(name) ? `${pattern}(?:e?s)?` : pattern;
}

/** Whether a term's name stands as a whole word or phrase: `C` is not in `C++`, nor `hook` in `pre-hook` or `hook.js`. */
export function isNamedIn(prose: string[], term: string): boolean {
  const both = longFormOf(term);
  const names = both ? [both.long, both.short] : [splitTag(term).name];
  const any = names.map((name) => patternOf(plain(name))).join("|");
  return new RegExp(`(?<!${LETTER}[-_.]?)(?:${any})(?![-_.]?${LETTER}|[+#])`).test(plain(prose.join("\n")));
}

/** The sentence in which a term was used, to jog the user's memory later. */
export function sentenceAbout(term: string, prose: string[]): string {
  const stem = splitTag(term).name.toLowerCase().replace(/(?<=\w{4})s$|\(\)$/, "");
  // A short name must be a whole word: "CI" is not in "decision".
  const used = new RegExp(`(?<![a-z])${literal(stem)}${stem.length < 5 ? "(?:e?s|ed|ing)?(?![a-z])" : ""}`);
  const sentences = prose.flatMap((line) => line.replace(BULLET, "").split(SENTENCE_BREAK));
  const sentence = sentences.find((text) => used.test(text.toLowerCase()) && !text.includes(term))?.slice(0, 1000) ??
    "";
  return holdsSecret(sentence) ? "" : clip(oneLine(sentence.replaceAll("**", "")), 240);
}
