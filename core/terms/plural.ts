// Whether one term is the English plural of another, and not a different name that happens to end in s.
// @ts-types="npm:@types/pluralize@0.0.33"
import pluralize from "pluralize";
import { splitTag, termKey } from "./name.ts";

function lastWord(name: string): string {
  return /(?:[A-Z]?[a-z]+|[A-Z]{2,}s?|[A-Z])$/.exec(name)?.[0] ?? "";
}

/** In code, `load` and `loads` are two functions. */
function isCode(name: string): boolean {
  return /\(\)|\w\.\w|(?:^| )-|^[_$@<:\\%]/.test(name);
}

export function isPluralOf(many: string, one: string): boolean {
  const [plural, singular] = [splitTag(many), splitTag(one)];
  const [word, stem] = [lastWord(plural.name), lastWord(singular.name)];
  if (!/[a-z]$/.test(word) || isCode(plural.name) || isCode(singular.name)) return false;
  if ([plural, singular].every(({ name }) => /^[a-z]{2,}[A-Z][a-z]+[A-Z]|^(?:get|set)[A-Z]/.test(name))) return false;
  const [pluralKey, key] = [termKey(many), termKey(one)];
  // JWTs is a plural; HTTPS and https are not.
  if (/^[A-Z]{2,}s$/.test(word)) return pluralKey === key + "s";
  const isOneWord = stem === singular.name && word === plural.name;
  if (isOneWord && (stem.length < 3 || !/[aeiouy]/.test(stem.slice(1).toLowerCase()) && !/^[aeiou]/.test(stem))) {
    return false;
  }
  if (isOneWord && /^[A-Z]+$/.test(stem)) return false;
  // A short word under another tag is as often a product's name as a plural.
  const sameTag = plural.tag.toLowerCase() === singular.tag.toLowerCase() || !plural.tag || !singular.tag;
  const isShort = stem.length < (/^[A-Z]/.test(word) ? 7 : 6);
  if (isOneWord && !sameTag && isShort && pluralKey === key + "s") return false;
  const lower = word.toLowerCase();
  const base = pluralKey.slice(0, -lower.length);
  const regular = /(?:[sxz]|ch|sh)$/.test(key) ? key + "es" : key + "s";
  return pluralKey === regular || base + pluralize.singular(lower) === key ||
    key.slice(0, -stem.length) + pluralize.plural(stem.toLowerCase()) === pluralKey;
}
