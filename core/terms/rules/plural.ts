// Whether one term is the English plural of another, and not a different name that happens to end in s.
// @ts-types="npm:@types/pluralize@0.0.33"
import pluralize from "pluralize";
import { splitTag, termKey } from "./name.ts";

// Of a phrase or of a camelCase name.
const LAST_WORD = /(?:[A-Z]?[a-z]+|[A-Z]{2,}s?|[A-Z])$/;
// A call, a dotted name, a flag or a sigil. In code, `load` and `loads` are two functions.
const CODE = /\(\)|\w\.\w|(?:^| )-|^[_$@<:\\%]/;
const METHOD_NAME = /^[a-z]{2,}[A-Z][a-z]+[A-Z]|^(?:get|set)[A-Z]/;

/** Whether a name of one word is more likely an abbreviation or a product than the singular of `word`. */
function isOwnName(stem: string, word: string, hasSameTag: boolean): boolean {
  const hasVowel = /^[aeiou]/.test(stem) || /[aeiouy]/i.test(stem.slice(1));
  if (stem.length < 3 || !hasVowel || /^[A-Z]+$/.test(stem)) return true;
  const isShort = stem.length < (/^[A-Z]/.test(word) ? 7 : 6);
  return !hasSameTag && isShort && word.toLowerCase() === stem.toLowerCase() + "s";
}

export function isPluralOf(many: string, one: string): boolean {
  const plural = splitTag(many);
  const singular = splitTag(one);
  const word = LAST_WORD.exec(plural.name)?.[0] ?? "";
  const stem = LAST_WORD.exec(singular.name)?.[0] ?? "";
  if (!/[a-z]$/.test(word) || CODE.test(plural.name) || CODE.test(singular.name)) return false;
  if (METHOD_NAME.test(plural.name) && METHOD_NAME.test(singular.name)) return false;

  const pluralKey = termKey(many);
  const key = termKey(one);
  // JWTs is a plural; HTTPS and https are not.
  if (/^[A-Z]{2,}s$/.test(word)) return pluralKey === key + "s";
  const isOneWord = stem === singular.name && word === plural.name;
  const hasSameTag = plural.tag.toLowerCase() === singular.tag.toLowerCase() || !plural.tag || !singular.tag;
  if (isOneWord && isOwnName(stem, word, hasSameTag)) return false;

  const regular = /(?:[sxz]|ch|sh)$/.test(key) ? key + "es" : key + "s";
  const madeSingular = pluralKey.slice(0, -word.length) + pluralize.singular(word.toLowerCase());
  const madePlural = key.slice(0, -stem.length) + pluralize.plural(stem.toLowerCase());
  return pluralKey === regular || madeSingular === key || madePlural === pluralKey;
}
