// Finding a term in the schedule by any of its spellings.
import { longFormOf } from "./abbreviation.ts";
import { currentKey, keyOf } from "./events.ts";
import type { Term } from "./ladder.ts";
import { sameTerm } from "./match.ts";
import { splitTag, termKey } from "./name.ts";
import { isListed, type Schedule } from "./schedule.ts";

/** What the spellings of one term have in common. A plural changes only the last letters. */
function stemOf(text: string): string {
  const key = termKey(text);
  return key.slice(0, Math.max(key.length > 4 ? 3 : 2, key.length - 4));
}

/** `sameTerm` is too slow to ask of every term in a large log, so it is asked of those that hold a stem of `text`. */
export function variantsAmong(terms: Iterable<Term>, text: string): Term[] {
  const both = longFormOf(text);
  const afterFirstWord = /^\S+ ([^(].*)/.exec(text)?.[1] ?? text;
  const [stem, otherStem] = (both ? [both.long, both.short] : [text, afterFirstWord]).map(stemOf);
  const asTag = `(${splitTag(text).name})`;
  const variants: Term[] = [];
  for (const term of terms) {
    const isCandidate = term.key.includes(stem) || term.key.startsWith(otherStem) || term.text.endsWith(asTag);
    if (isCandidate && sameTerm(term.text, text)) variants.push(term);
  }
  return variants;
}

/** The term that `text` spells, in the log or dropped from it. One in the log comes first. */
export function findAnyTerm(schedule: Schedule, text: string): Term | undefined {
  const exact = schedule.terms.get(keyOf(schedule, text));
  if (exact && exact.section !== "gone") return exact;
  const former = [...schedule.renamed.keys()].filter((key) => key.length > 3 && sameTerm(key, text));
  const variants = [
    ...variantsAmong(schedule.terms.values(), text),
    ...former.flatMap((key) => schedule.terms.get(currentKey(schedule, key)) ?? []),
  ];
  return variants.find(isListed) ?? variants.find(({ section }) => section === "dropped");
}

/** The term in the log that `text` spells. */
export function findTerm(schedule: Schedule, text: string): Term | undefined {
  const term = findAnyTerm(schedule, text);
  return term && isListed(term) ? term : undefined;
}
