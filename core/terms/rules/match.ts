// Whether two terms are one, or nearly. In doubt they are two.
import { distance } from "fastest-levenshtein";
import { longFormOf } from "./abbreviation.ts";
import { splitTag, termKey } from "./name.ts";
import { isPluralOf } from "./plural.ts";

function differsInFormOnly(a: string, b: string): boolean {
  return termKey(a) === termKey(b) || isPluralOf(a, b) || isPluralOf(b, a);
}

/** Whether `longer` is `shorter` with its tag put in front, or with its abbreviation or long form beside it. */
function spellsOut(longer: string, shorter: string): boolean {
  const { name, tag } = splitTag(shorter);
  const hasTagInFront = !!tag && longer.toLowerCase().startsWith(`${tag.toLowerCase()} `);
  if (hasTagInFront && differsInFormOnly(longer.slice(tag.length + 1), shorter)) return true;
  const both = longFormOf(longer);
  if (!both) return false;
  // One abbreviation can stand for two things, so two long forms must agree.
  const other = longFormOf(shorter);
  return other
    ? differsInFormOnly(both.long, other.long)
    : [both.long, both.short].some((form) => differsInFormOnly(form, name));
}

export function sameTerm(a: string, b: string): boolean {
  return differsInFormOnly(a, b) || spellsOut(a, b) || spellsOut(b, a);
}

/** Whether two keys differ by what could be a slip of the keyboard. */
export function isNearMiss(a: string, b: string): boolean {
  const allowed = a.length < 9 ? 1 : 2;
  if (a.length < 4 || Math.abs(a.length - b.length) > allowed) return false;
  // Comparing an end first spares a large log nearly all of the distances.
  const kept = a.length < 9 ? 2 : 3;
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
