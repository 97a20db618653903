// One line of learning-log.md after its bullet: a term, then perhaps a date and a note, typed in any of many ways.
import { type Day, isDay } from "../../time.ts";
import { longFormOf } from "../rules/abbreviation.ts";
import { PROSE_WORD } from "../rules/is_term.ts";
import { tidy } from "../rules/name.ts";

export interface Line {
  text: string;
  /** The day it was met or, under Learned, learned; empty if the line gives none. */
  date: Day;
  /** Offsets: of the term, of what follows it, and of the user's own note. */
  termAt: number;
  dateAt: number;
  noteAt: number;
}

const LEADING_DATE = /^(\d{4}-\d\d-\d\d) ?[:·–—-]? (?!· )(?=\S)/;
const LEADING_CODE = /^(`+)(?!`).*?[^`]\1(?!`)/;
// A sign, a tag's end or a tab; perhaps "learned"; then year, month and day.
const DATE =
  /(?:[ \t\xa0]*[·•|,][ \t\xa0]*|[ \t]+[–—-][ \t]+|(?<=\))[ \t]*[:(]?[ \t]*|[ \t]+(?=learn)|\t)(?:learn(?:ed|t):? )?(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)\)?/i;
// A note starts at a middle dot, a comment or a long dash, or at almost any sign after a tag.
const NOTE =
  /[ \t]+·(?:[ \t]|$)|(?<=\S)[ \t]+<!--|(?<=\s\([^()]{1,40}\)[*_`~]{0,3})(?:[ \t]+[–—←→#(]|[ \t]+(?:--?|\/\/|<-|->)[ \t]|[:,;][ \t])|[ \t]+—[ \t]/;
// Where a line does not end in a tag, these start a note too: anything after a tag, a few words after a sign, a date.
const LOOSE_NOTE = /(?<=\s\([^\s()]{1,20}\)[*_`~]{0,3})[ .]|(?:: | [–=-] )(?=\S+ \S)| (?=\d{4}-\d\d-\d\d$)/;
// A few words with a tag, when a sign and another such item follow; or one of a line of single words.
const LISTED_WITH_TAG =
  /^((?:[^\s,;]+ ){1,4}?\([^\s()]+\)[*_`]{0,3})(?:,? and +| ?[,;/&，、] *)(?=((?:[^\s,;]+ ){1,4})\([^\s()]+\))/;
const LISTED_WORD = /^([A-Za-z][\w+#-]*), +(?=(?:[A-Za-z][\w+#-]*, +)*([A-Za-z][\w+#-]*)\s*$)/;
// A name that ends in a bracket, when a tag follows it.
const BEFORE_SECOND_BRACKET = /^[^()]+ \([^()]+\)(?= \([a-z]+\))/;
const ENDS_IN_TAG = /\)[*_`~]*$/;

/** What stands in code marks at the start is all name, whatever it looks like. So is the first character. */
function withNameHidden(content: string): string {
  // So is an abbreviation with its long form, or the tag after it would be read as a note.
  const [name = ""] = BEFORE_SECOND_BRACKET.exec(content) ?? [];
  if (name && longFormOf(name)) return "x".repeat(name.length) + content.slice(name.length);
  const length = LEADING_CODE.exec(content)?.[0].length ?? 1;
  return content.slice(0, length).replace(/[^)]/g, "x") + content.slice(length);
}

function endOfTerm(searched: string, dateAt = Infinity): number {
  const noteAt = searched.search(NOTE);
  const end = Math.min(dateAt, noteAt < 0 ? searched.trimEnd().length : noteAt);
  const term = searched.slice(0, end);
  const looseAt = ENDS_IN_TAG.test(term) ? -1 : term.search(LOOSE_NOTE);
  return looseAt > 0 ? looseAt : end;
}

function parseItem(content: string, termAt: number): Line {
  const searched = withNameHidden(content);
  const date = DATE.exec(searched);
  const end = endOfTerm(searched, date?.index);
  const day = date ? `${date[1]}-${date[2].padStart(2, "0")}-${date[3].padStart(2, "0")}` : content.slice(end).trim();
  return {
    text: tidy(content.slice(0, end)),
    date: isDay(day) ? day : "",
    termAt,
    dateAt: termAt + end,
    noteAt: termAt + end + (date?.index === end ? date[0].length : 0),
  };
}

/** The terms of a line, which share its date. A note belongs to the last. */
function parseItems(content: string, termAt: number): Line[] {
  const [lead = "", term = "", nextName = ""] = LISTED_WITH_TAG.exec(content) ?? LISTED_WORD.exec(content) ?? [];
  const isInCode = content.startsWith("`") && !term.slice(1).includes("`");
  if (!lead || isInCode || PROSE_WORD.test(nextName)) return [parseItem(content, termAt)];
  const others = parseItems(content.slice(lead.length), termAt + lead.length);
  return [{ ...parseItem(term, termAt), date: others[0].date }, ...others];
}

/** Reads what follows a bullet. `at` is where that starts in the log. */
export function parseLine(line: string, at: number): Line[] {
  const [lead = "", day = ""] = LEADING_DATE.exec(line) ?? [];
  const items = parseItems(line.slice(lead.length), at + lead.length);
  return items.map((item) => item.date || !isDay(day) ? item : { ...item, date: day });
}
