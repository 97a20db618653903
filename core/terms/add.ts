// Taking a term into the book, unless it is there already.
import type { Book } from "./book.ts";
import type { Sighting } from "./history.ts";
import type { Term } from "./ladder.ts";
import { addTerms } from "./log_edit.ts";
import { isNearMiss, sameTerm } from "./match.ts";
import { termKey } from "./name.ts";
import { newTerm, placed } from "./schedule.ts";
import { dayOf } from "../time.ts";

export interface Addition {
  text: string;
  /** The term in the log that this one is. If there is none, this one was added. */
  had?: Term;
}

/** The term in the log that `text` spells, in any of its variants, or else one that it nearly does. */
async function compareWithLog(book: Book, text: string): Promise<{ found?: Term; near?: Term }> {
  const exact = book.schedule.get(book.schedule.keyOf(text));
  if (exact && exact.section !== "gone") return { found: exact };
  const key = termKey(text);
  const alike = book.schedule.resembling(key);
  for (const term of alike) {
    if (term.key.startsWith(key.slice(0, 2)) && await sameTerm(term.text, text)) return { found: term };
  }
  return { near: alike.find((term) => isNearMiss(key, term.key)) };
}

export async function findTerm(book: Book, text: string): Promise<Term | undefined> {
  return (await compareWithLog(book, text)).found;
}

/** Adds the terms that are new. With `anyway`, only the very same spelling counts as already there. */
export async function takeTerms(
  book: Book,
  items: ({ text: string } & Sighting)[],
  time: Date,
  anyway = false,
): Promise<Addition[]> {
  const day = dayOf(time);
  const additions: Addition[] = [];
  const added: { text: string; date: string }[] = [];
  for (const { text, ...sighting } of items) {
    const { found, near } = await compareWithLog(book, text);
    const had = anyway && found?.text !== text ? undefined : found;
    additions.push({ text, had });
    if (had?.text === text) book.notes.push(`already had: ${text}`);
    else if (had) book.noteMerge(text, had.text);
    if (had) continue;
    if (found?.key === book.schedule.keyOf(text)) {
      book.record({ kind: "kept-apart", term: text });
      // The user may have typed the line already, and then it only needs telling apart.
      if (book.rebuild().get(book.schedule.keyOf(text))?.section !== "gone") continue;
    }
    const key = book.schedule.keyOf(text);
    const earlier = book.schedule.get(key);
    // A term that comes back after its line was lost picks up where it was.
    const term = earlier?.changes ? earlier : { ...newTerm(key, text, day), flags: earlier?.flags ?? 1 };
    book.schedule.set(placed({ ...term, text, met: day, lastFlagged: day }, "seen"));
    book.record({ kind: "met", term: text, ...sighting }, time);
    added.push({ text, date: day });
    book.notes.push(`added: ${text}` + (near ? `, a near miss of ${near.text}` : ""));
  }
  if (added.length) book.edit(addTerms(book.log, "seen", added));
  return additions;
}
