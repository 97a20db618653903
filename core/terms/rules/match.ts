// Whether two terms are one, or nearly. In doubt they are two.
import { distance } from "fastest-levenshtein";
import { termKey } from "./name.ts";
import { isPluralOf } from "./plural.ts";

export function sameTerm(a: string, b: string): boolean {
  return termKey(a) === termKey(b) || isPluralOf(a, b) || isPluralOf(b, a);
}

/** A quick test of two keys that passes whenever `sameTerm` could. A plural changes only the last few letters. */
export function mayBeSame(a: string, b: string): boolean {
  if (a[0] !== b[0] || Math.abs(a.length - b.length) > 3) return false;
  return b.startsWith(a.slice(0, Math.max(2, Math.min(a.length, b.length) - 3)));
}

/** Whether two keys differ by what could be a slip of the keyboard. */
export function isNearMiss(a: string, b: string): boolean {
  const allowed = a.length < 9 ? 1 : 2;
  if (a.length < 4 || Math.abs(a.length - b.length) > allowed) return false;
  // Comparing an end first spares a large log nearly all of the distances.
  const kept = a.length < 10 ? 2 : 4;
  const sharesAnEnd = b.startsWith(a.slice(0, kept)) || b.endsWith(a.slice(-kept));
  return sharesAnEnd && distance(a, b) <= allowed;
}

/** The terms that a person who typed `text` most likely meant. */
export function nearest(text: string, terms: string[]): string[] {
  const key = termKey(text);
  const measured = terms.map((term) => {
    const other = termKey(term);
    return { term, gap: other.includes(key) ? 1 : distance(key, other) };
  });
  const near = measured.filter(({ gap }) => gap <= Math.max(2, key.length / 2));
  return near.sort((a, b) => a.gap - b.gap).slice(0, 3).map(({ term }) => term);
}
