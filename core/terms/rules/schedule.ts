// Every term's progress, worked out from the history and the log.
import type { Entry, Section } from "../formats/log.ts";
import { byTerm, type Event, groupEvents, type Spellings } from "./events.ts";
import { DONE, fresh, LEARNED, type Term } from "./ladder.ts";

export interface Schedule extends Spellings {
  /** By key: the terms in the log, in its order, and those that only the history knows. */
  terms: Map<string, Term>;
  /** The highest serial in the history. */
  serial: number;
}

export function newTerm(key: string, text: string, met: string): Term {
  const { stage, due } = fresh(met);
  return { key, text, section: "gone", stage, due, met, flags: 1, lastFlagged: met, changes: 0 };
}

export function isListed(term: Term): boolean {
  return term.section === "seen" || term.section === "learned";
}

/** The terms that are in the log. */
export function listed(schedule: Schedule): Term[] {
  return [...schedule.terms.values()].filter(isListed);
}

function answersAfter(answers: Term["answers"], kind: Event["kind"]): Term["answers"] {
  if (kind === "recalled") return [...answers ?? [], "right"];
  if (kind === "missed" || kind === "forgot") return [...answers ?? [], "wrong"];
  if (kind === "known") return [...answers ?? [], "known"];
  return kind === "undone" ? answers?.slice(0, -1) : answers;
}

/** What one event does to its term, both as it happens and when the history is read again. */
export function applyEvent(term: Term, event: Event): void {
  const { kind } = event;
  const day = event.time.slice(0, 10);
  if (kind === "flagged") term.flags++;
  if ("mark" in event && day > term.lastFlagged) term.lastFlagged = day;
  if (kind === "renamed") term.text = event.to;
  if (kind === "dropped") term.section = "dropped";
  if ((kind === "readded" || kind === "renamed") && term.section === "dropped") term.section = "gone";
  if (!("changes" in event)) return;

  term.answers = answersAfter(term.answers, kind);
  if (kind === "shown" || kind === "recalled" || kind === "missed") term.reviewed = day;
  // Two machines can reach one count, and then anything that the user did counts for more than silence.
  const isOutdone = event.changes < term.changes || event.changes === term.changes && kind === "shown";
  if (isOutdone) return;
  term.changes = event.changes;
  term.lastChange = event.kind;
  term.stage = event.stage;
  term.due = event.due;
  term.met ||= event.met;
}

/** What the history alone says. */
export function replay(events: Event[]): Schedule {
  const { spellings, byKey } = groupEvents(events);
  const terms = new Map<string, Term>();
  for (const [key, own] of byKey) {
    const term = newTerm(key, own[0].term, own.find(({ kind }) => kind === "met")?.time.slice(0, 10) ?? "");
    for (const event of own) applyEvent(term, event);
    terms.set(key, term);
  }
  return { ...spellings, terms, serial: events.reduce((highest, { serial }) => Math.max(highest, serial), 0) };
}

/** Puts a term where the log has it. The log has the last word: the user may have moved the line. */
export function place(term: Term, section: Section): void {
  term.section = section;
  if (section === "learned") Object.assign(term, DONE);
  else if (term.stage === LEARNED || !term.changes) Object.assign(term, fresh(term.met));
}

/** A merge of files can bring back a line that was moved or respelled, so the history says which to believe. */
function lineToBelieve(lines: Entry[], term: Term): Entry {
  if (lines.length === 1) return lines[0];
  const hasLapsed = term.stage !== LEARNED && (term.answers?.includes("wrong") || term.lastChange === "explained");
  const inSection = lines.filter(({ section }) => section === (hasLapsed ? "seen" : "learned"));
  const candidates = inSection.length ? inSection : lines;
  return candidates.find(({ text }) => text === term.text) ?? candidates[0];
}

/** Lays the log over what the history says. */
export function withLog(history: Schedule, entries: Entry[]): Schedule {
  const terms = new Map<string, Term>();
  for (const [key, lines] of byTerm(history, entries)) {
    const term = { ...history.terms.get(key) ?? newTerm(key, "", "") };
    const { text, section, date } = lineToBelieve(lines, term);
    term.text = text;
    if (section === "seen" && date) term.met = date;
    term.lastFlagged ||= term.met;
    place(term, section);
    terms.set(key, term);
  }
  for (const [key, term] of history.terms) if (!terms.has(key)) terms.set(key, term);
  return { ...history, terms };
}
