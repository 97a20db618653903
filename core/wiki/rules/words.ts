// Splits any text into words. Pages, prompts and the table of word counts all go through here, so they agree.
import { stemmer } from "stemmer";

const NOT_ASCII = /[^\0-\x7f]/;
/** Runs of Thai, Lao, Japanese, Chinese and Korean. */
const UNSPACED = /[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+/g;
const ACCENTS = /[\u0300-\u036f]/g;
/** Letters and digits, and the symbols that tell C from C# and C++. */
const WORD = String.raw`\b[a-z]#(?![a-z])|[\p{L}\p{N}\p{M}]+(?:\+\+(?![a-z]))?`;
/** The same for ASCII. Property classes take half a millisecond to compile, which most prompts can do without. */
const ASCII_WORD = /\b[a-z]#(?![a-z])|[a-z0-9]+(?:\+\+(?![a-z]))?/g;
/** A name with its sigil, such as .net or $path, or an operator, such as ?? or =>. */
const SYMBOL = /(?<![\w.])[.$@#][a-z][a-z0-9]*|[-!$%&*+:<=>?@|~.]{2,3}/g;
const HYPHENATED = /\b[a-z]{1,20}-[a-z0-9]{1,20}\b/g;

/** The characters besides letters and digits that a word or a spelling can hold. */
export const SYMBOL_CHARACTERS = "-!#$%&*+:<=>?@|~.";

/** Scripts that put no spaces between words are read as overlapping pairs of characters. */
function inPairs(run: string): string {
  const pairs = [...run.slice(1)].map((second, i) => run[i] + second);
  return ` ${pairs.join(" ") || run} `;
}

export function withoutAccents(text: string): string {
  return text.normalize("NFKD").replace(ACCENTS, "").normalize("NFC");
}

/** The words as they are written, in lower case and without accents. */
export function tokensOf(text: string): string[] {
  if (!NOT_ASCII.test(text)) return text.toLowerCase().match(ASCII_WORD) ?? [];
  const spaced = withoutAccents(text).toLowerCase().replace(UNSPACED, inPairs);
  return spaced.match(new RegExp(WORD, "gu")) ?? [];
}

const stems = new Map<string, string>();

/** A token without its English ending. Stemming is most of the work of indexing, so it is done once for each token. */
export function stemOf(token: string): string {
  if (!stems.has(token)) stems.set(token, token.length < 30 ? stemmer(token) : token);
  return stems.get(token)!;
}

export function stemsOf(text: string): string[] {
  return tokensOf(text).map(stemOf);
}

/** What splitting into words loses: symbols, and that UTF-8 and e-mail are also written utf8 and email. */
export function otherSpellings(text: string): string[] {
  const lower = text.toLowerCase();
  const joined = (lower.match(HYPHENATED) ?? []).map((word) => stemOf(word.replace("-", "")));
  return [...new Set([...lower.match(SYMBOL) ?? [], ...joined])];
}
