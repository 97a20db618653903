// Respelling a term, and joining two. Either way the history is kept, and the old spelling points to the new.
import { Fault } from "../errors.ts";
import { shellWord } from "../text/shell.ts";
import { advance, record, removeLines, takeLines } from "./change.ts";
import { parseLog } from "./formats/log.ts";
import { rewriteEntries } from "./formats/log_edit.ts";
import { joinNotes, noteOf } from "./formats/note.ts";
import { byTerm, groupEvents, keyOf, lastMeaning, ownKey } from "./rules/events.ts";
import { type Term, wasMissedLast } from "./rules/ladder.ts";
import { termKey } from "./rules/name.ts";
import { isListed, replay, withLog } from "./rules/schedule.ts";
import { type Collection, readHistory } from "./store.ts";

/** Leaves each of these terms with one line, spelled as `text`, that holds the notes of all its lines. */
export function joinLines(collection: Collection, terms: Pick<Term, "key" | "text">[]): void {
  const { schedule } = collection;
  const spellings = new Map(terms.map(({ key, text }) => [key, text]));
  const linesByKey = byTerm(schedule, takeLines(collection, terms));
  const edits = [...linesByKey].map(([key, lines]) => {
    const note = joinNotes(lines.map((line) => noteOf(collection.log, line)));
    return { entry: lines[0], content: { text: spellings.get(key)!, date: lines[0].date, note } };
  });
  for (const { entry } of edits) collection.removed.add(entry.text);
  collection.log = rewriteEntries(collection.log, edits);
  // The lines have shifted, so the others are looked for afresh.
  const after = takeLines(collection, terms.filter(({ key }) => (linesByKey.get(key)?.length ?? 0) > 1));
  const afterByKey = byTerm(schedule, after);
  removeLines(collection, after.filter((line) => line !== afterByKey.get(keyOf(schedule, line.text))![0]));
}

function respell(collection: Collection, from: string, to: string): Term {
  record(collection, { kind: "renamed", term: from, to });
  const history = replay(readHistory(collection));
  collection.schedule = history;
  const key = keyOf(history, to);
  joinLines(collection, [{ key, text: to }]);
  collection.schedule = withLog(history, parseLog(collection.log));
  return collection.schedule.terms.get(key)!;
}

export function renameTerm(collection: Collection, term: Term, text: string): void {
  const { schedule } = collection;
  const other = schedule.terms.get(keyOf(schedule, text));
  const staysApart = schedule.apart.has(term.text) && termKey(text) === termKey(term.text) && text !== other?.text;
  if (staysApart) record(collection, { kind: "kept-apart", term: text });
  else if (other && other !== term && isListed(other) && isListed(term)) {
    const command = `footnote merge ${shellWord(term.text)} ${shellWord(other.text)}`;
    throw new Fault(`${other.text} is in your log already. To join the two: ${command}`);
  }
  if (ownKey(schedule, text) !== term.key || text !== term.text) respell(collection, term.text, text);
}

/** The joined term goes on from a miss if either has one to make up for, and otherwise from the further of the two. */
export function mergeTerms(collection: Collection, from: Term, into: Term): void {
  const further = from.stage > into.stage ? from : into;
  const { stage, due } = [into, from].find((term) => term.section === "seen" && wasMissedLast(term)) ?? further;
  const events = groupEvents(readHistory(collection)).byKey.get(into.key) ?? [];
  advance(collection, respell(collection, from.text, into.text), "merged", { stage, due });
  // The last meaning counts, so those of the term that stays are given again.
  for (const kind of ["described", "defined"] as const) {
    const meaning = lastMeaning(events, kind);
    if (meaning) record(collection, { kind, term: into.text, meaning });
  }
}
