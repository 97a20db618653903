// How a term is written, and the key under which its spellings are one term.
import { oneLine } from "../../text/plain.ts";

/** The longest term, tag included. */
export const MAX_TERM = 120;

const LINK = /\[([^\[\]]{1,200})\]\((?:https?:|[#/.])(?:[^\s()]|\([^\s()]{0,200}\)){0,1000}\)/g;
const IN_CODE_MARKS = /^(`+)(?!`)(.*[^`])\1$/;
const IN_EMPHASIS_OR_QUOTES = /^(\*{1,3}|_{1,2}|~~|["“])(?!\s)(.*\S)(?:\1|”)$/;
// ASCII with no Markdown mark and no stray space, as nearly every term is.
const TIDY_ALREADY = /^(?!.*(?: {2}|\( | \)))[ !#-)+-Z^a-}]*$/;
const TAG_IN_WIDE_BRACKETS = / ?（([^（）]+)）$/;
const TAG_IN_EMPHASIS = / ([*_`]{1,2})(\([^()]+\))\1$/;
// A backslash that keeps Markdown from reading a mark at either end of a word.
const ESCAPED_MARK = /\\([*_<])(?=[^ ]*\w)|(?<=\w[^ ]*)\\([*_>])/g;

const PLAIN_WORDS = /^[A-Za-z ]+\d*$/;
// Case is meaning in a short flag, a backslash or percent code, and little-o against big-O.
const CASED = /((?:^| )-[A-Za-z]{1,4}(?![A-Za-z-])|[\\%][A-Za-z](?![A-Za-z])|^[oOθΘωΩ](?=\())/;
const CALL_BRACKETS = /(?<=\w)\(\)/g;
const GAP_BETWEEN_DIGITS = /(?<=\d)[ _-](?=\d)/g;
// A hyphen or underscore with a letter or digit, of any script, on each side.
const JOINER = /(?<=[^\0-/:-@[-`{-~])[_-](?=[^\0-/:-@[-`{-~])/g;

/** A tag is the last bracket, after a space: `O(n)` has none. */
export function splitTag(term: string): { name: string; tag: string } {
  const at = term.endsWith(")") ? term.lastIndexOf(" (") : -1;
  const tag = term.slice(at + 2, -1);
  return at > 0 && tag && !tag.includes(")") ? { name: term.slice(0, at), tag } : { name: term, tag: "" };
}

/** Whether there is a letter or digit of any script, and not just signs and emoji. */
export function hasWord(text: string): boolean {
  return /[\w\xc0-\u1fff\u3040-\ud7ff]/.test(text);
}

export function withoutLinks(text: string): string {
  return text.replace(LINK, "$1");
}

/** Takes off the emphasis or code marks around a whole text. */
function unwrap(text: string): { text: string; isCode: boolean } {
  const code = IN_CODE_MARKS.exec(text);
  if (code && !code[2].includes(code[1])) return { text: code[2].trim(), isCode: true };
  const [, marks, inner = ""] = IN_EMPHASIS_OR_QUOTES.exec(text) ?? [];
  const isPythonName = /^__\w+__$/.test(text);
  const isOnlySymbols = !/[^\s*_~.+?/\\-]/.test(inner);
  if (!marks || isPythonName || isOnlySymbols || inner.includes(marks + " ")) return { text, isCode: false };
  return unwrap(inner);
}

function withoutMarks(part: string): string {
  const { text, isCode } = unwrap(part.trim());
  return isCode ? text : text.replace(/`([^`]+)`/g, "$1").replace(ESCAPED_MARK, "$1$2");
}

/** A term without the Markdown around it. Marks that are part of a name, as in `*args` or `__init__`, stay. */
export function tidy(raw: string): string {
  if (TIDY_ALREADY.test(raw)) return raw.trim();
  const whole = unwrap(withoutLinks(oneLine(raw)));
  if (whole.isCode) return whole.text;
  const parts = splitTag(whole.text.replace(TAG_IN_WIDE_BRACKETS, " ($1)").replace(TAG_IN_EMPHASIS, " $2"));
  const name = withoutMarks(parts.name);
  const tag = withoutMarks(parts.tag);
  return oneLine(tag ? `${name} (${tag})` : name);
}

function foldUnicode(name: string): string {
  if (!/[^ -~]/.test(name)) return name;
  return name
    .replace(/[²³¹⁰-ⁿ]+/g, "^$&") // Otherwise O(2ⁿ) would become O(2n).
    .normalize("NFKC")
    .replace(/[‐-―−]/g, "-")
    .replace(/[‘’]/g, "'")
    .replace(/\u200c|\u200d|\ufe0f/g, "");
}

/** Ignores the tag, case, spacing, joining hyphens, call brackets and Unicode form; keeps every other symbol. */
export function termKey(term: string): string {
  const { name } = splitTag(term);
  if (PLAIN_WORDS.test(name)) return name.toLowerCase().replaceAll(" ", "");
  // Splitting at a group puts what it matched at the odd places.
  const parts = foldUnicode(name).split(CASED).map((part, i) => i % 2 ? part : part.toLowerCase());
  return parts.join("")
    .replace(CALL_BRACKETS, "")
    .replace(/(?<=\w)\.js\b/g, "js")
    .replace(GAP_BETWEEN_DIGITS, "·")
    .replace(JOINER, "")
    .replaceAll(" ", "");
}

/** "a, b and 3 more". */
export function someOf(terms: string[], most: number): string {
  return terms.slice(0, most).join(", ") + (terms.length > most ? ` and ${terms.length - most} more` : "");
}
