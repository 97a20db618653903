// Whether two terms are one, or nearly. In doubt they are two.
import { distance } from "fastest-levenshtein";
import { termKey } from "./name.ts";

export async function sameTerm(a: string, b: string): Promise<boolean> {
  const [shorter, longer] = [termKey(a), termKey(b)].sort((x, y) => x.length - y.length);
  if (shorter === longer) return true;
  // A plural changes only the last few letters, so its rules seldom need loading.
  if (!longer.startsWith(shorter.slice(0, Math.max(2, shorter.length - 3)))) return false;
  const { isPluralOf } = await import("./plural.ts");
  return isPluralOf(a, b) || isPluralOf(b, a);
}

/** Whether two keys differ by what could be a slip of the keyboard. */
export function isNearMiss(a: string, b: string): boolean {
  const allowed = a.length < 4 ? 0 : a.length < 9 ? 1 : 2;
  return Math.abs(a.length - b.length) <= allowed && distance(a, b) <= allowed;
}

/** The terms that a person who typed `text` most likely meant. */
export function nearest(text: string, terms: string[]): string[] {
  const key = termKey(text);
  return terms
    .map((term) => ({ term, other: termKey(term) }))
    .map(({ term, other }) => ({ term, gap: other.includes(key) ? 1 : distance(key, other) }))
    .filter(({ gap }) => gap <= Math.max(2, key.length / 2))
    .sort((a, b) => a.gap - b.gap)
    .slice(0, 3)
    .map(({ term }) => term);
}
