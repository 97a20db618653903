// Where the entries of a file of lessons lie, and what stands above each.
import { MASK } from "../../text/markdown.ts";
import { oneLine } from "../../text/plain.ts";
import { FIELD_LINE } from "./entry.ts";

/** A `###` entry, or a bullet that stands outside one. */
export interface Place {
  heading: string;
  isBullet: boolean;
  /** The headings over it, then the sentences that lead up to it. */
  above: string[];
  start: number;
  bodyAt: number;
  end: number;
}

const HEADING = /^(#{1,6})[ \t\xa0]+(.*)/;
const BULLET = /^([ \t]*)(?:[-*+]|\d+[.)])[ \t\xa0]+(.*)/;
const DIVIDER = /^(?:-{3,}|={3,})\s*$/;

/** The reader's state, between one line and the next. */
interface Outline {
  places: Place[];
  /** The entry that the next line may belong to. */
  open?: Place;
  /** Where the open entry's fields end, once the line with its id has closed it to bullets. */
  closedAt?: number;
  /** By level; a level that is not in use is empty. */
  headings: string[];
  lead: string[];
  /** The lead has had its list, so the next thing that is no bullet is not under it. */
  isLeadSpent: boolean;
}

function aboveNext({ headings, lead }: Outline): string[] {
  return [...headings, oneLine(lead.join(" "))].filter(Boolean);
}

function setLead(outline: Outline, lead: string[]): void {
  Object.assign(outline, { lead, isLeadSpent: false, open: undefined, closedAt: undefined });
}

function open(outline: Outline, heading: string, isBullet: boolean, start: number, end: number): void {
  outline.open = { heading, isBullet, above: aboveNext(outline), start, bodyAt: end, end };
  outline.closedAt = undefined;
  outline.isLeadSpent ||= isBullet;
  if (heading.trim()) outline.places.push(outline.open);
}

/** What was read as the end of the last entry may turn out to lead up to a list. */
function beforeBullet(outline: Outline, masked: string): void {
  const { open, closedAt } = outline;
  if (open?.isBullet && open.end === open.bodyAt && /:\W*$/.test(open.heading.slice(-5))) {
    outline.places.pop();
    setLead(outline, [open.heading]);
  } else if (open && closedAt && closedAt < open.end) {
    const prose = masked.slice(closedAt, open.end).replaceAll(MASK, "");
    if (!prose.trim()) return;
    open.end = closedAt;
    setLead(outline, [prose]);
  }
}

/** A bullet's text, unless it is set in further than the open entry, and so is a part of that. */
function bulletIn(line: string, open: Place | undefined, masked: string): string | undefined {
  const [, indent, text] = BULLET.exec(line) ?? [];
  return indent && open && !masked.startsWith(indent, open.start) ? undefined : text;
}

function readLine(outline: Outline, line: string, start: number, masked: string): void {
  const end = start + line.trimEnd().length;
  const [, marks, title] = HEADING.exec(line) ?? [];
  const isField = line.includes("**") && FIELD_LINE.test(line);
  const bullet = isField ? undefined : bulletIn(line, outline.open, masked);
  const isInTitled = outline.open?.isBullet === false;
  // Bullets and small headings under a title are its description, until the line with its id has closed it.
  const isInBody = isInTitled && !outline.closedAt;
  if (marks?.length === 3) {
    outline.headings = outline.headings.slice(0, 2);
    if (outline.isLeadSpent) setLead(outline, []);
    open(outline, title, false, start, end);
  } else if (marks && (marks.length < 3 || !isInBody)) {
    outline.headings = outline.headings.slice(0, marks.length - 1);
    outline.headings[marks.length - 1] = oneLine(title);
    setLead(outline, []);
  } else if (DIVIDER.test(line)) {
    setLead(outline, outline.isLeadSpent ? [] : outline.lead);
  } else if (bullet !== undefined && !isInBody) {
    beforeBullet(outline, masked);
    open(outline, bullet, true, start, end);
  } else if (outline.open && (isInTitled || /^\s/.test(line))) {
    outline.open.end = end;
    if (isInTitled && (outline.closedAt ? isField : line.startsWith("**Id**:"))) outline.closedAt = end;
  } else if (line.includes(MASK)) {
    outline.open = undefined;
  } else {
    setLead(outline, outline.isLeadSpent ? [line] : [...outline.lead.slice(-20), line]);
  }
}

/** Reads a file from `from`, with its code and comments masked. `aboveEnd` is what a bullet at its end would be under. */
export function outlineOf(masked: string, from: number): { places: Place[]; aboveEnd: string[] } {
  const outline: Outline = { places: [], headings: [], lead: [], isLeadSpent: false };
  for (const { 0: line, index } of masked.slice(from).matchAll(/.+/g)) {
    if (line.trim()) readLine(outline, line, from + index, masked);
  }
  return { places: outline.places, aboveEnd: aboveNext(outline) };
}
