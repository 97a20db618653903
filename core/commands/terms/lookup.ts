import { Fault } from "../../errors.ts";
import { paint } from "../../output.ts";
import { findTerm, listed } from "../../terms/rules/schedule.ts";
import type { Collection } from "../../terms/store.ts";
import { LEARNED, type Term } from "../../terms/rules/ladder.ts";
import { nearest } from "../../terms/rules/match.ts";
import { MAX_TERM, tidy } from "../../terms/rules/name.ts";
import type { Described } from "../../terms/rules/summary.ts";
import { type Day, relativeDay } from "../../time.ts";

/** The words that a person typed, as a term. */
export function typedTerm(words: string[]): string {
  const text = words.join(" ");
  const term = text.length > 4 * MAX_TERM ? text : tidy(text);
  if (!term) throw new Fault("The term is empty.");
  if (term.length > MAX_TERM) throw new Fault(`A term can have at most ${MAX_TERM} characters, its tag included.`);
  return term;
}

/** The term that a person means, or a fault that suggests the nearest. */
export function termNamed(collection: Collection, words: string[]): Term {
  const text = typedTerm(words);
  const term = findTerm(collection.schedule, text);
  if (term) return term;
  const near = nearest(text, listed(collection.schedule).map((term) => term.text)).map((term) => `"${term}"`);
  throw new Fault(
    `"${text}" is not in your log. ${near.length ? `Did you mean ${near.join(" or ")}?` : 'See "footnote list".'}`,
  );
}

/** How far along a term is, and when it is due. */
export function standing({ state, stage, due }: Described, today: Day): string[] {
  const when = due ? `due ${due <= today ? "now" : relativeDay(due, today)}` : "";
  return [
    state === "in rotation" ? `${stage} of ${LEARNED} reviews` : state,
    due && due <= today ? paint("yellow", when) : when,
  ];
}
