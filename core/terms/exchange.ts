// What sync takes from the terms, and gives to them. The slow part is done first, and the lock is held only to save.
import { Busy } from "../errors.ts";
import type { Run } from "../run.ts";
import type { Day } from "../time.ts";
import { moveLines, record, removeLines, takeLines } from "./change.ts";
import { eventsOf } from "./formats/history.ts";
import { parseLog } from "./formats/log.ts";
import { addTerms, type Content, rewriteEntries } from "./formats/log_edit.ts";
import { joinNotes, noteOf } from "./formats/note.ts";
import { loadTerms } from "./open.ts";
import { joinLines } from "./rename.ts";
import { byTerm, keyOf, ownKey } from "./rules/events.ts";
import { handMoves } from "./rules/hand_edits.ts";
import { LEARNED } from "./rules/ladder.ts";
import { listed, replay, type Schedule, withLog } from "./rules/schedule.ts";
import { type Collection, isAsFound, lockTerms, readHistory, readRows, saveTerms } from "./store.ts";

/** A term's entry in the log, whatever its section, bullet and line ends. */
export interface Line {
  term: string;
  met: Day;
  note: string;
}

export interface LineChange {
  before?: Line;
  after: Line;
}

function changedMeanwhile(): Busy {
  return new Busy("The learning log was changed during the sync. The next sync takes that in.");
}

async function saveIfAsFound(collection: Collection): Promise<void> {
  using _lock = await lockTerms(collection.run);
  if (!isAsFound(collection)) throw changedMeanwhile();
  saveTerms(collection);
}

/** The terms, with a row for each line that was moved by hand, so that every section follows from the history. */
function loadWithMoves(run: Run): Collection {
  const collection = loadTerms(run);
  const moves = handMoves(replay(readHistory(collection)), collection.schedule);
  for (const move of moves) record(collection, move);
  return collection;
}

function linesByKey({ log, schedule }: Collection): Map<string, Line> {
  const entries = byTerm(schedule, parseLog(log));
  return new Map(
    listed(schedule).map(({ key, text, met }) => {
      const notes = (entries.get(key) ?? []).map((entry) => noteOf(log, entry));
      return [key, { term: text, met, note: joinNotes(notes) }];
    }),
  );
}

export async function shareTerms(run: Run): Promise<{ rows: string[]; lines: Line[] }> {
  const collection = loadWithMoves(run);
  const shared = { rows: readRows(collection), lines: [...linesByKey(collection).values()] };
  if (collection.rows.length) await saveIfAsFound(collection);
  return shared;
}

/** Gives a term's key after the renames and merges in these rows, or undefined if they drop it. */
export function keysOf(rows: string[]): (term: string) => string | undefined {
  const history = replay(eventsOf(rows));
  return (term) => {
    const key = keyOf(history, term);
    return history.terms.get(key)?.section === "dropped" ? undefined : key;
  };
}

/** Leaves one line a term, spelled as the history says, and none for a dropped term. */
function followSpellings(collection: Collection, history: Schedule): void {
  const entries = byTerm(history, parseLog(collection.log));
  const dropped = [];
  const respelled = [];
  for (const [key, lines] of entries) {
    const term = history.terms.get(key);
    const current = lines.find(({ text }) => ownKey(history, text) === key);
    if (term?.section === "dropped") dropped.push(term);
    else if (lines.length > 1 || !current) respelled.push({ key, text: current?.text ?? term!.text });
  }
  removeLines(collection, takeLines(collection, dropped));
  joinLines(collection, respelled);
}

function writeLines(collection: Collection, history: Schedule, changes: Map<string, Line>): void {
  const entries = takeLines(collection, [...changes.keys()].map((key) => ({ key })));
  const edits = entries.map((entry) => {
    const { term, met, note } = changes.get(keyOf(history, entry.text))!;
    if (term !== entry.text) collection.removed.add(entry.text);
    return { entry, content: { text: term, date: entry.section === "seen" ? met : entry.date, note } };
  });
  collection.log = rewriteEntries(collection.log, edits);
  const present = new Set(entries.map(({ text }) => keyOf(history, text)));
  const added = { seen: [] as Content[], learned: [] as Content[] };
  for (const [key, { term: text, met, note }] of changes) {
    const term = history.terms.get(key);
    if (present.has(key) || term?.section === "dropped") continue;
    if (term?.stage === LEARNED) added.learned.push({ text, date: term.reviewed ?? collection.run.today, note });
    else added.seen.push({ text, date: met, note });
  }
  collection.log = addTerms(addTerms(collection.log, "seen", added.seen), "learned", added.learned);
}

/** Adds another machine's rows and lines, and brings the log in line with the joined history. */
export async function takeInTerms(run: Run, rows: string[], lines: LineChange[]): Promise<void> {
  const collection = loadWithMoves(run);
  const ours = new Map([...linesByKey(collection).values()].map((line) => [line.term, line]));
  for (const { before, after } of lines) {
    const now = ours.get((before ?? after).term);
    const isExpected = [before, after].some((line) => line?.met === now?.met && line?.note === now?.note);
    if (!isExpected) throw changedMeanwhile();
  }
  const had = new Set(readRows(collection));
  collection.rows = collection.rows.concat(rows.filter((row) => !had.has(row)));
  const history = replay(readHistory(collection));
  collection.schedule = history;
  followSpellings(collection, history);
  writeLines(collection, history, new Map(lines.map(({ after }) => [keyOf(history, after.term), after])));

  collection.schedule = withLog(history, parseLog(collection.log));
  const staged = listed(collection.schedule).filter(({ changes }) => changes);
  for (const term of staged) term.stage = history.terms.get(term.key)!.stage;
  moveLines(collection, staged, run.today);
  collection.schedule = withLog(history, parseLog(collection.log));
  if (collection.rows.length || lines.length || collection.log !== collection.found.log) {
    await saveIfAsFound(collection);
  }
}
