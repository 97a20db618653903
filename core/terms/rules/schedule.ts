// Every term's progress, worked out from the history and the log.
import type { Event } from "../formats/history.ts";
import type { Entry, Section } from "../formats/log.ts";
import { fresh, LEARNED, type Term } from "./ladder.ts";
import { mayBeSame, sameTerm } from "./match.ts";
import { termKey } from "./name.ts";

export interface Schedule {
  /** By key: the terms in the log, in its order, and those that only the history knows. */
  terms: Map<string, Term>;
  /** The spellings that the user wants kept apart from another term with the same key. */
  apart: Set<string>;
  /** From the key of a spelling that was renamed to the key that took its place. */
  renamed: Map<string, string>;
}

export function newTerm(key: string, text: string, met: string): Term {
  const { stage, due } = fresh(met);
  return { key, text, section: "gone", stage, due, met, flags: 1, lastFlagged: met, changes: 0 };
}

export function keyOf({ apart }: Schedule, text: string): string {
  return apart.has(text) ? `${termKey(text)} ${text}` : termKey(text);
}

export function isListed(term: Term): boolean {
  return term.section === "seen" || term.section === "learned";
}

/** The terms that are in the log. */
export function listed(schedule: Schedule): Term[] {
  return [...schedule.terms.values()].filter(isListed);
}

/** The term in the log that `text` spells, in any of its variants. */
export function findTerm(schedule: Schedule, text: string): Term | undefined {
  const exact = schedule.terms.get(keyOf(schedule, text));
  if (exact && isListed(exact)) return exact;
  const key = termKey(text);
  return listed(schedule).find((term) => mayBeSame(key, term.key) && sameTerm(term.text, text));
}

/** Each term's events, by the key that it has today. */
export function eventsByTerm(schedule: Schedule, events: Event[]): Map<string, Event[]> {
  const renamed = new Map<string, string>();
  const keyToday = (text: string): string => renamed.get(keyOf(schedule, text)) ?? keyOf(schedule, text);
  const keys = new Map<Event, string>();
  for (const event of events.toReversed()) {
    if (event.kind === "renamed") renamed.set(keyOf(schedule, event.term), keyToday(event.to));
    keys.set(event, keyToday(event.term));
  }
  return Map.groupBy(events, (event) => keys.get(event)!);
}

function replay(key: string, events: Event[]): Term {
  const [first] = events;
  const term = newTerm(key, first.term, first.kind === "met" ? first.time.slice(0, 10) : "");
  for (const event of events) {
    const day = event.time.slice(0, 10);
    if (event.kind === "flagged") term.flags++;
    if ("mark" in event && day > term.lastFlagged) term.lastFlagged = day;
    if (event.kind === "renamed") term.text = event.to;
    if (!("stage" in event) || event.changes < term.changes) continue;
    term.changes = event.changes;
    term.stage = event.stage;
    term.due = event.due;
    term.met ||= event.met;
  }
  return term;
}

/** Puts a term where the log has it. The log has the last word: the user may have moved the line. */
export function place(term: Term, section: Section): void {
  term.section = section;
  if (section === "learned") Object.assign(term, { stage: LEARNED, due: "" });
  else if (term.stage === LEARNED || !term.changes) Object.assign(term, fresh(term.met));
}

/** A merge can bring back a line that was moved, so of a term's lines the history says which to believe. */
function lineToBelieve(lines: Entry[], term: Term, events: Event[]): Entry {
  const hasLapsed = term.stage !== LEARNED && events.some(({ kind }) => kind === "missed" || kind === "forgot");
  return lines.find(({ section }) => section === (hasLapsed ? "seen" : "learned")) ?? lines[0];
}

export function buildSchedule(entries: Entry[], events: Event[]): Schedule {
  const apart = new Set(events.filter(({ kind }) => kind === "kept-apart").map(({ term }) => term));
  const schedule: Schedule = { terms: new Map(), apart, renamed: new Map() };
  const history = eventsByTerm(schedule, events);
  const linesByKey = Map.groupBy(entries, ({ text }) => keyOf(schedule, text));
  for (const [key, own] of history) {
    for (const { kind, term } of own) if (kind === "renamed") schedule.renamed.set(keyOf(schedule, term), key);
  }
  for (const [key, lines] of linesByKey) {
    const own = history.get(key);
    const isOldSpelling = !own && linesByKey.has(schedule.renamed.get(key) ?? "");
    if (isOldSpelling) continue;
    const term = own ? replay(key, own) : newTerm(key, "", "");
    const { text, section, date } = lineToBelieve(lines, term, own ?? []);
    term.text = text;
    if (section === "seen" && date) term.met = date;
    term.lastFlagged ||= term.met;
    place(term, section);
    schedule.terms.set(key, term);
  }
  for (const [key, own] of history) if (!schedule.terms.has(key)) schedule.terms.set(key, replay(key, own));
  return schedule;
}
