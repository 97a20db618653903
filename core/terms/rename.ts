// Respelling a term, with its history.
import { Fault } from "../errors.ts";
import { linesOfTerm, rebuild, record } from "./change.ts";
import { renameEntries } from "./formats/log_edit.ts";
import type { Term } from "./rules/ladder.ts";
import { findTerm, isListed, keyOf } from "./rules/schedule.ts";
import type { Collection } from "./store.ts";

export function renameTerm(collection: Collection, term: Term, text: string): void {
  const { schedule } = collection;
  const other = findTerm(schedule, text);
  if (isListed(term) && other?.key === keyOf(schedule, text) && other !== term) {
    throw new Fault(`${other.text} is in your log already. To stop being asked one of them, use "footnote pause".`);
  }
  const lines = linesOfTerm(collection, term);
  collection.log = renameEntries(collection.log, lines, text);
  for (const line of lines) collection.removed.add(line.text);
  if (schedule.apart.has(term.text) && other === term) record(collection, { kind: "kept-apart", term: text });
  record(collection, { kind: "renamed", term: term.text, to: text });
  rebuild(collection);
}
