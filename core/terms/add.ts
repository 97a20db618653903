// Taking a term into the book, unless it is there already.
import type { Book } from "./book.ts";
import type { Sighting } from "./history.ts";
import type { Term } from "./ladder.ts";
import { addTerms } from "./log.ts";
import { isNearMiss, sameTerm, sharedStart } from "./match.ts";
import { termKey } from "./name.ts";
import { newTerm, placed } from "./schedule.ts";
import { dayOf } from "../time.ts";

export interface Addition {
  text: string;
  /** The term in the log that this one is. If there is none, this one was added. */
  had?: Term;
}

/** The term in the log that `text` spells, in any of its variants. */
export function findTerm(book: Book, text: string): Term | undefined {
  const key = book.schedule.keyOf(text);
  const alike = book.schedule.startingWith(sharedStart(termKey(text))).filter((term) => term.section !== "gone");
  return alike.find((term) => term.key === key) ?? alike.find((term) => sameTerm(term.text, text));
}

function nearMissOf(book: Book, key: string): string | undefined {
  const row = book.schedule.rows.find((row) => {
    const length = row.indexOf("\t");
    // One end of a mistyped word is nearly always intact, and checking that first spares most of the comparisons.
    return (row[0] === key[0] || row[length - 1] === key.at(-1)) && isNearMiss(key, row.slice(0, length));
  });
  return row?.split("\t")[1];
}

/** Adds the terms that are new. With `anyway`, only the very same spelling counts as already there. */
export function takeTerms(book: Book, items: ({ text: string } & Sighting)[], time: Date, anyway = false): Addition[] {
  const day = dayOf(time);
  const additions = items.map(({ text, ...sighting }): Addition => {
    const had = findTerm(book, text);
    if (had && (had.text === text || !anyway)) {
      const hint = `merged: ${text} is taken for ${had.text}. To keep both: footnote add --anyway, then the term`;
      book.notes.push(had.text === text ? `already had: ${text}` : hint);
      return { text, had };
    }
    if (had?.key === book.schedule.keyOf(text)) {
      book.record({ kind: "kept-apart", term: text });
      book.schedule.apart.push(text);
    }
    const key = book.schedule.keyOf(text);
    const earlier = book.schedule.get(key);
    const near = earlier ? undefined : nearMissOf(book, key);
    // A term that comes back after its line was lost picks up where it was.
    const term = earlier?.changes ? earlier : { ...newTerm(key, text, day), flags: earlier?.flags ?? 1 };
    book.schedule.set(placed({ ...term, text, met: day, lastFlagged: day }, "seen"));
    book.record({ kind: "met", term: text, ...sighting }, time);
    book.notes.push(`added: ${text}` + (near ? `, a near miss of ${near}` : ""));
    return { text };
  });
  const added = additions.filter(({ had }) => !had).map(({ text }) => ({ text, date: day }));
  if (added.length) book.edit(addTerms(book.log, "seen", added));
  return additions;
}
