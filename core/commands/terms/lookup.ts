import { Fault } from "../../errors.ts";
import { paint } from "../../output.ts";
import { findTerm } from "../../terms/add.ts";
import type { Book } from "../../terms/book.ts";
import { LEARNED, type Term } from "../../terms/ladder.ts";
import { nearest } from "../../terms/match.ts";
import { MAX_TERM, tidy } from "../../terms/name.ts";
import type { Described } from "../../terms/summary.ts";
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
export async function termNamed(book: Book, words: string[]): Promise<Term> {
  const text = typedTerm(words);
  const term = await findTerm(book, text);
  if (term) return term;
  const near = nearest(text, book.schedule.all().map((term) => term.text)).map((term) => `"${term}"`);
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
