// The user's own note on a term: what follows its date in the log, and the lines nested under it.
import { oneLine } from "../../text/plain.ts";
import { hasWord } from "../rules/name.ts";
import { BULLET, type Entry } from "./log.ts";

// What parts a note from the term or the date before it.
const LEADING_SIGN = /^\s*(?:[·•|,;:=.–—←→#]|\/\/|<-|--?>?)?\s*/;
// Comments, the fences of a code block, and a date that stands after the note.
const NOT_FOR_READING = /<!--[^]*?(?:-->|$)|^\s*(?:`{3,}|~{3,}).*| · (?:learned )?\d{4}-\d\d-\d\d$/gm;

export function indentOf(log: string, entry: Entry): string {
  return /^[ \t]*/.exec(log.slice(entry.start, entry.termAt))![0];
}

/** The note as it is written, but with "\n" for line ends and without the entry's own indent. */
export function noteOf(log: string, entry: Entry): string {
  if (entry.noteAt === entry.end) return "";
  const indent = indentOf(log, entry);
  const [inline, ...nested] = log.slice(entry.noteAt, entry.end).split(/\r\n|\n|\r/);
  return [inline, ...nested.map((line) => line.startsWith(indent) ? line.slice(indent.length) : line)].join("\n");
}

/** The notes of several lines as one. Nothing is said twice, and nothing is left out. */
export function joinNotes([first = "", ...others]: string[]): string {
  let joined = first;
  for (const note of others) {
    const [inline] = note.split("\n");
    const said = inline.replace(LEADING_SIGN, "");
    const nested = note.slice(inline.length);
    if (said && !joined.includes(said)) joined += `\n  - ${said}`;
    if (!`${joined}\n`.includes(`${nested}\n`)) joined += nested;
  }
  return joined;
}

/** A note as one line to read. One with no word in it, such as a tick, says nothing. */
export function plainNote(note: string): string {
  const [inline, ...nested] = note.replace(NOT_FOR_READING, "").split("\n");
  let plain = inline.replace(LEADING_SIGN, "").trim();
  for (const line of nested.filter((line) => line.trim())) {
    const needsStop = BULLET.test(line) && /[^.!?:;,]$/.test(plain);
    plain += (needsStop ? "; " : " ") + line.replace(BULLET, "").trim();
  }
  return hasWord(plain) ? oneLine(plain) : "";
}
