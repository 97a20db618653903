// The grammar of what follows a label such as "Missed:": `name (tag): meaning`, or several terms with no meanings.
import { clip, oneLine } from "../../text/plain.ts";
import { holdsSecret } from "../../text/secrets.ts";
import { hasWord, withoutLinks } from "../rules/name.ts";
import { itemsOf } from "./items.ts";

export const MAX_MEANING = 500;

export interface Verdict {
  label: "recalled" | "missed" | "skipped" | "explained" | "known" | "defined";
  text: string;
  /** Empty if the line gives none. */
  meaning: string;
  /** The reply goes on after its line, or that line is one of a summary. */
  isInPassing?: boolean;
}

// A tag, any emphasis that closes after it, and the colon, dash or arrow that starts a meaning.
const AFTER_TAG = /(?<=(?:\s[*_`]{0,2}\([^()]{1,40}\)|）)[*_`]{0,3})\s*(?:[:：=–—→]|--?>?\s)(?:[*_]{1,3}(?=\s))?/;
// With no such sign: after a tag, words that start as a definition does, or more of them than "Well done".
const UNSIGNED =
  /(?<=\s\([^\s()]+\)[*_`]{0,3})(?:,? (?:which )?(?:means|is|are) |[.,]? (?=(?:an?|the) )|\.? (?!and |or )(?=\w\S* \S+ \S+ \S))/i;
// What follows is then no meaning if it is the next term of a list, or speaks to the user.
const LISTED = /^(?:\S+ ){1,6}\([^\s()]+\)[*_`]*(?:[,;]|\.?$)/;
const CHAT = /^(?:you|we|I|let['’]s|now|don['’]t|no worries|good|great|nice)\b(?!\/)|[?!]$/i;
const AFTER_BARE_NAME = /(?::[*_]{0,3}| [–—-]) |：/;
// `display: flex (css)` is a name, but in `mutex: a lock (shared)` the meaning has begun.
const MEANING_HAS_BEGUN = /(?::[*_]{0,3}| [–—-]) \S+ [^(]/;
// A second term on the line, told from a bracket in the meaning by having a meaning of its own.
const NEXT_TERM = /(?<=[^\s]); (?=(?:[^\s,;:]+ ){1,4}\([a-z]+\)[*_`]{0,3}: )/;
// Code is matched too, so that the marks in `**/*.ts` are passed over.
const CODE_OR_EMPHASIS = /`[^`]+`|(?<![\w*`])(\*{1,3}|_)(?=[^\s*_])([^*_]*[^\s*_])\1(?![\w*`])/g;
const LIST_SIGN = /[,;] |\sand /;

/** A meaning as plain text. One that holds a credential, or no word, is not kept. */
function meaningIn(text: string): string {
  const plain = withoutLinks(text).replace(CODE_OR_EMPHASIS, (code, _marks, emphasised) => emphasised ?? code);
  const meaning = clip(oneLine(plain), MAX_MEANING);
  return hasWord(meaning) && !holdsSecret(text) ? meaning : "";
}

function separatorIn(text: string): RegExpExecArray | null {
  const afterTag = AFTER_TAG.exec(text);
  const head = text.slice(0, afterTag?.index);
  const unsigned = afterTag ? null : UNSIGNED.exec(text);
  if (unsigned && !MEANING_HAS_BEGUN.test(text.slice(0, unsigned.index))) {
    const rest = text.slice(unsigned.index + unsigned[0].length);
    if (!LISTED.test(rest) && !CHAT.test(rest)) return unsigned;
  }
  if (MEANING_HAS_BEGUN.test(head) || !afterTag && !/\)[*_`.]*$/.test(text)) return AFTER_BARE_NAME.exec(text);
  return afterTag;
}

function readOne(text: string, needsTag: boolean): Omit<Verdict, "label">[] {
  const separator = separatorIn(text);
  if (!separator) return itemsOf(text, needsTag).map((term) => ({ text: term, meaning: "" }));
  // Emphasis that closes after the colon, as in `**mutex (os):** a lock`, belongs to the name.
  const closing = /[*_]+/.exec(separator[0])?.[0] ?? "";
  const terms = itemsOf(text.slice(0, separator.index) + closing, needsTag);
  const meaning = terms.length === 1 ? meaningIn(text.slice(separator.index + separator[0].length)) : "";
  return terms.map((term) => ({ text: term, meaning }));
}

export function verdictsOf(label: Verdict["label"], text: string, needsTag: boolean): Verdict[] {
  // Only terms that were asked can be skipped, so it does no harm to read that list both whole and cut at every sign.
  const parts = label === "skipped" ? [text, ...text.split(LIST_SIGN)] : text.split(NEXT_TERM);
  const items = new Map(parts.flatMap((part) => readOne(part, needsTag)).map((item) => [item.text, item]));
  return [...items.values()].map((item) => ({ label, ...item }));
}
