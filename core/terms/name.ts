// How a term is written, and the key under which its spellings are one term.
import { oneLine } from "../text/plain.ts";

/** The longest term, tag included. */
export const MAX_TERM = 120;

/** A tag is the last bracket, after a space: `O(n)` has none. */
export function splitTag(term: string): { name: string; tag: string } {
  const at = term.endsWith(")") ? term.lastIndexOf(" (") : -1;
  const tag = term.slice(at + 2, -1);
  return at > 0 && tag && !tag.includes(")") ? { name: term.slice(0, at), tag } : { name: term, tag: "" };
}

export function withoutLinks(text: string): string {
  return text.replace(/\[([^\[\]]{1,200})\]\((?:https?:|[#/.])(?:[^\s()]|\([^\s()]{0,200}\)){0,1000}\)/g, "$1");
}

/** Takes off the emphasis or code marks around a whole text. What stood in code marks is `literal`. */
function unwrap(text: string): { text: string; literal: boolean } {
  for (;;) {
    const code = /^(`+)(?!`)(.*[^`])\1$/.exec(text);
    if (code && !code[2].includes(code[1])) return { text: code[2].trim(), literal: true };
    const marks = /^(\*{1,3}|_{1,2}|~~|["“])(?!\s)(.*\S)(?:\1|”)$/.exec(text);
    const isName = /^__\w+__$/.test(text);
    if (!marks || isName || !/[^\s*_~.+?/\\-]/.test(marks[2]) || marks[2].includes(marks[1] + " ")) {
      return { text, literal: false };
    }
    text = marks[2];
  }
}

/** A term without the Markdown around it. Marks that are part of a name, as in `*args` or `__init__`, stay. */
export function tidy(raw: string): string {
  if (/^(?!.*(?: {2}|\( | \)))[ !#-)+-Z^a-}]*$/.test(raw)) return raw.trim();
  const whole = unwrap(withoutLinks(oneLine(raw)));
  if (whole.literal) return whole.text;
  const parts = splitTag(
    whole.text.replace(/ ?（([^（）]+)）$/, " ($1)").replace(/ ([*_`]{1,2})(\([^()]+\))\1$/, " $2"),
  );
  const bare = (part: string): string => {
    const { text, literal } = unwrap(part.trim());
    return literal
      ? text
      : text.replace(/`([^`]+)`/g, "$1").replace(/\\([*_<])(?=[^ ]*\w)|(?<=\w[^ ]*)\\([*_>])/g, "$1$2");
  };
  const [name, tag] = [bare(parts.name), bare(parts.tag)];
  return oneLine(tag ? `${name} (${tag})` : name);
}

function foldUnicode(name: string): string {
  return name
    .replace(/[²³¹⁰-ⁿ]+/g, "^$&") // Otherwise O(2ⁿ) would become O(2n).
    .normalize("NFKC")
    .replace(/[‐-―−]/g, "-")
    .replace(/[‘’]/g, "'")
    .replace(/\u200c|\u200d|\ufe0f/g, "");
}

// Case is meaning in a short flag, a backslash or percent code, and little-o against big-O.
const CASED = /((?:^| )-[A-Za-z]{1,4}(?![A-Za-z-])|[\\%][A-Za-z](?![A-Za-z])|^[oOθΘωΩ](?=\())/;

/** Ignores the tag, case, spacing, joining hyphens, call brackets and Unicode form; keeps every other symbol. */
export function termKey(term: string): string {
  let { name } = splitTag(term);
  if (/^[A-Za-z ]+\d*$/.test(name)) return name.toLowerCase().replaceAll(" ", "");
  if (/[^ -~]/.test(name)) name = foldUnicode(name);
  return name.split(CASED).map((part, i) => i % 2 ? part : part.toLowerCase()).join("")
    .replace(/(?<=\w)\(\)/g, "")
    .replace(/(?<=\w)\.js\b/g, "js")
    .replace(/(?<=\d)[ _-](?=\d)/g, "·")
    .replace(/(?<=[^\0-/:-@[-`{-~])[_-](?=[^\0-/:-@[-`{-~])/g, "")
    .replaceAll(" ", "");
}
