// The words that carry no meaning in languages other than English. They load only for a text that may be in one.
// @ts-types="npm:@types/stopword@2.0.3"
import { deu, fra, ita, nld, pol, porBr, ron, rus, spa, tur, ukr } from "stopword";
import { withoutAccents } from "./words.ts";

const LISTS = [ron, spa, fra, deu, ita, porBr, nld, pol, tur, rus, ukr];
const STOP_WORDS = LISTS.map((list) => new Set(withoutAccents(list.join(" ")).split(" ")));

/** The list that has the most of the tokens, if that is more than `english` of them. It may be empty. */
export function likeliestStopWords(tokens: string[], english: number): Set<string> | undefined {
  const counts = STOP_WORDS.map((list) => tokens.filter((token) => list.has(token)).length);
  const most = Math.max(...counts);
  if (most <= english) return undefined;
  // One alone may well be the topic: "jest" is Polish and "man" is German.
  return most === 1 ? new Set() : STOP_WORDS[counts.indexOf(most)];
}
