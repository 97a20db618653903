// The words of a prompt or a search that may say which page is meant, and how much each says.
import { eng } from "stopword/src/stopwords_eng.js";
import { WORD_COUNTS } from "./word_counts.ts";
import { stemOf, tokensOf } from "./words.ts";

export interface Word {
  stem: string;
  /** Only English is stemmed. In other languages the ending is cut off and left open. */
  isOpen: boolean;
  /** Near 0 if it is typed to a coding agent in every session, 1 if hardly ever, and 2 for an error's code. */
  rarity: number;
}

const ENGLISH_STOP_WORDS = new Set<string>(eng);
/** Pairs of characters that are grammar: all hiragana, Chinese with a function word, and Korean endings. */
const GRAMMAR =
  /^[\u3040-\u309f]+$|[的了我们你可以这那个吗呢么怎是在请帮把]|^(?:주세|세요|해요|해줘|어떻|떻게|니다|합니|습니|하는|확인|인해|해)$/;
/** A number or a lone letter, which is more often a line, a size or a flag than a topic. */
const NOT_A_NAME = /^(?:\d+|[a-z])$/;
/** As EADDRINUSE, TS2322 and ModuleNotFoundError, each of which names one problem. */
const ERROR_CODE = /\b(?:E[A-Z]{4,}|[A-Z]{1,4}\d{3,}|(?:[A-Z][a-z]+){2,6}(?:Error|Exception))\b/g;
const LITTLE_WORD = /^\D{1,3}$/;
/** Tokens sort by script: Latin, then the other alphabets, then those that are read in pairs. */
const FIRST_NOT_LATIN = "\x80";
const FIRST_UNSPACED = "\u0e00";

function rarityOf(stem: string): number {
  if (NOT_A_NAME.test(stem)) return 0.2;
  const at = WORD_COUNTS.indexOf(` ${stem}:`);
  const perThousand = at < 0 ? 0 : parseInt(WORD_COUNTS.slice(at + stem.length + 2));
  return 1 - Math.log(1 + perThousand) / Math.log(1 + 1000);
}

/** The stop words of the language that the tokens seem to be in, if that is not English. */
async function foreignStopWords(tokens: string[]): Promise<Set<string> | undefined> {
  const english = tokens.filter((token) => ENGLISH_STOP_WORDS.has(token)).length;
  if (tokens.length < 3 || english >= tokens.length / 4) return undefined;
  // The lists take 2 ms to load, and every language gives itself away by a little word such as "de" or "ist".
  if (!tokens.some((token) => LITTLE_WORD.test(token) && !ENGLISH_STOP_WORDS.has(token))) return undefined;
  const { likeliestStopWords } = await import("./other_languages.ts");
  return likeliestStopWords(tokens, english);
}

/** Only the commonest stop words are dropped, since errors are made of the others: "too many clients". */
function isFiller(token: string): boolean {
  return ENGLISH_STOP_WORDS.has(token) && rarityOf(stemOf(token)) < 0.3;
}

function wordOf(token: string, isForeign: boolean): Word {
  const stem = stemOf(token);
  const rarity = rarityOf(stem);
  // A lone Chinese character is the start of a pair.
  if (token >= FIRST_UNSPACED && token.length <= 2) return { stem, isOpen: token.length === 1, rarity };
  const isOpen = token.length > 4 && (isForeign || token >= FIRST_NOT_LATIN);
  // Up to three letters go, as long as enough is left to tell the word by.
  const kept = token.length === 5 ? 4 : Math.max(5, token.length - 3);
  return { stem: isOpen ? stem.slice(0, kept) : stem, isOpen, rarity };
}

/** Each word once, in the order of the text, without those that are only grammar. */
export async function wordsOf(text: string): Promise<Word[]> {
  const tokens = tokensOf(text);
  const foreign = await foreignStopWords(tokens);
  const codes = text.match(ERROR_CODE)?.map((code) => code.toLowerCase()) ?? [];
  const words = new Map<string, Word>();
  for (const token of tokens) {
    if (isFiller(token) || foreign?.has(token)) continue;
    if (token >= FIRST_UNSPACED && GRAMMAR.test(token)) continue;
    const word = wordOf(token, foreign !== undefined);
    if (word.rarity === 1 && codes.includes(token)) word.rarity = 2;
    words.set(word.stem, word);
  }
  return [...words.values()];
}

/** A word that must match as it stands. */
export function exactly(stem: string): Word {
  return { stem, isOpen: false, rarity: rarityOf(stem) };
}

/** Whether one of the tokens is a form of the word. */
export function mentions(tokens: string[], { stem, isOpen }: Word): boolean {
  // A stem differs from its word's beginning in the last letter at most, so few tokens need stemming.
  const alike = tokens.filter((token) => token.startsWith(stem.slice(0, -1)));
  return alike.map(stemOf).some((other) => isOpen ? other.startsWith(stem) : other === stem);
}

/** How much of a title the words name, from 0 to 1. Its rare words count most. */
export function shareOfTitle(title: string, words: Word[]): number {
  if (!words.length) return 0;
  let named = 0;
  let whole = 0;
  for (const token of tokensOf(title)) {
    if (ENGLISH_STOP_WORDS.has(token)) continue;
    const rarity = rarityOf(stemOf(token));
    whole += rarity;
    if (words.some((word) => mentions([token], word))) named += rarity;
  }
  return whole ? named / whole : 0;
}
