// Which terms a person means by what they typed.
import { Fault } from "../../errors.ts";
import { clip } from "../../text/plain.ts";
import { findAnyTerm, findTerm } from "./find.ts";
import type { Term } from "./ladder.ts";
import { nearest } from "./match.ts";
import { MAX_TERM, splitTag, tidy } from "./name.ts";
import { listed, type Schedule } from "./schedule.ts";

const MOST_WORDS = 10;

/** The words that a person typed, as a term. */
export function typedTerm(words: string[]): string {
  const text = words.join(" ");
  const term = text.length > 4 * MAX_TERM ? text : tidy(text);
  if (!term) throw new Fault("The term is empty.");
  if (term.length > MAX_TERM) throw new Fault(`A term can have at most ${MAX_TERM} characters, its tag included.`);
  return term;
}

function notInLog(schedule: Schedule, text: string): Fault {
  const dropped = findAnyTerm(schedule, text);
  if (dropped) return new Fault(`${dropped.text} was dropped. "footnote add" brings it back.`);
  const near = nearest(text, listed(schedule).map((term) => term.text)).map((term) => `"${term}"`);
  const advice = near.length ? `Did you mean ${near.join(" or ")}?` : 'See "footnote list".';
  return new Fault(`"${clip(text, MAX_TERM)}" is not in your log. ${advice}`);
}

/** The one term that the words spell, or a fault that suggests the nearest. */
export function termNamed(schedule: Schedule, words: string[]): Term {
  const text = typedTerm(words);
  const term = findTerm(schedule, text);
  if (!term) throw notInLog(schedule, text);
  return term;
}

/** The term that the most of these words spell, from the first on, and how many that takes. */
export function leadingTerm(schedule: Schedule, words: string[]): { term: Term; length: number } | undefined {
  for (let length = Math.min(words.length, MOST_WORDS); length > 0; length--) {
    const text = tidy(words.slice(0, length).join(" ").slice(0, 4 * MAX_TERM).replace(/(?<=.)[,;]$/, ""));
    if (text.length > MAX_TERM) continue;
    // In `println!` the mark is part of the name; in `footnote drop mutex!` it is not.
    const term = findTerm(schedule, text) ?? (/.[!:]$/.test(text) && findTerm(schedule, text.slice(0, -1)));
    if (term) return { term, length };
  }
}

/** The terms that the words spell. `event loop mutex` is two if the log has "event loop". One unknown name stops all. */
export function termsNamed(schedule: Schedule, words: string[]): Term[] {
  const terms = new Set<Term>();
  for (let at = 0; at < words.length;) {
    const found = leadingTerm(schedule, words.slice(at, at + MOST_WORDS));
    if (found) terms.add(found.term);
    else if (!at || words[at] !== "and") {
      const [unknown] = words.slice(at).join(" ").split(/[,;] /);
      throw notInLog(schedule, typedTerm([clip(unknown, MAX_TERM)]));
    }
    at += found?.length ?? 1;
  }
  return [...terms];
}

export function hasTag(term: string, tag: string): boolean {
  return splitTag(term).tag.toLowerCase().split(/, ?/).includes(tag.toLowerCase());
}

export function termsTagged(schedule: Schedule, tag: string): Term[] {
  const terms = listed(schedule).filter((term) => hasTag(term.text, tag));
  if (!terms.length) throw new Fault(`No term has the tag "${clip(tag, 40)}". See "footnote list".`);
  return terms;
}
