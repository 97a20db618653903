// What can happen to a term, and which term each event is about. The same events give the same result in any order.
import { compare, printable } from "../../text/plain.ts";
import type { Day } from "../../time.ts";
import type { Progress, ProgressKind, Term } from "./ladder.ts";
import { termKey } from "./name.ts";

/** Where a term came up. `mark` identifies the reply, so that it counts once. */
export interface Sighting {
  mark: string;
  project: string;
  sentence: string;
}

export type Happening =
  | { term: string; kind: "met" | "flagged" } & Sighting
  | { term: string; kind: ProgressKind; changes: number; met: Day } & Progress
  // Claude has "described" a term; the user has "defined" it.
  | { term: string; kind: "described" | "defined"; meaning: string }
  | { term: string; kind: "renamed"; to: string }
  | { term: string; kind: "kept-apart" | "dropped" | "readded" };

export type Event = Happening & {
  time: string;
  /** Higher than that of every event that its machine knew of, whatever the clock said. 0 in rows of format 1. */
  serial: number;
};

export function progressEvent({ text, changes, met }: Term, kind: ProgressKind, { stage, due }: Progress): Happening {
  return { kind, term: text, changes: changes + 1, stage, due, met };
}

export interface Spellings {
  /** The spellings that the user wants kept apart from another term with the same key. */
  apart: Set<string>;
  /** From the key of a spelling that was renamed or merged away, to the key that took its place. */
  renamed: Map<string, string>;
}

export function lastMeaning(events: Event[], kind: "described" | "defined"): string {
  const event = events.findLast((event) => event.kind === kind);
  return event && "meaning" in event ? printable(event.meaning) : "";
}

/** Rows of format 1 that share a second happened in this order. */
function placeInSecond(event: Event): number {
  if ("changes" in event) return event.changes;
  if (event.kind === "kept-apart") return -2;
  if (event.kind === "met") return -1;
  return event.kind === "renamed" ? Number.MAX_SAFE_INTEGER : 0;
}

function inOrder(a: Event, b: Event): number {
  return a.serial - b.serial || compare(a.time, b.time) || placeInSecond(a) - placeInSecond(b) ||
    compare(a.term, b.term) || compare(JSON.stringify(a), JSON.stringify(b));
}

/** The key of a spelling, before any renaming. */
export function ownKey({ apart }: Spellings, text: string): string {
  return apart.has(text) ? `${termKey(text)} ${text}` : termKey(text);
}

export function currentKey({ renamed }: Spellings, key: string): string {
  let current = key;
  while (renamed.has(current)) current = renamed.get(current)!;
  return current;
}

export function keyOf(spellings: Spellings, text: string): string {
  return currentKey(spellings, ownKey(spellings, text));
}

/** Lines of the log, by the key of their term. */
export function byTerm<Line extends { text: string }>(spellings: Spellings, lines: Line[]): Map<string, Line[]> {
  return Map.groupBy(lines, ({ text }) => keyOf(spellings, text));
}

/** Points one spelling at another, and returns the keys that the term had and has. */
function rename(spellings: Spellings, from: string, to: string): { before: string; after: string } {
  const before = keyOf(spellings, from);
  // Going back to an earlier spelling turns the pointer round, so that there is never a circle.
  const after = keyOf(spellings, to) === before ? ownKey(spellings, to) : keyOf(spellings, to);
  spellings.renamed.delete(after);
  if (after !== before) spellings.renamed.set(before, after);
  return { before, after };
}

/** Each term's events, oldest first, by the key that it has today. */
export function groupEvents(events: Event[]): { spellings: Spellings; byKey: Map<string, Event[]> } {
  const spellings: Spellings = { apart: new Set(), renamed: new Map() };
  const byKey = new Map<string, Event[]>();
  for (const event of events.toSorted(inOrder)) {
    if (event.kind === "kept-apart") spellings.apart.add(event.term);
    if (event.kind === "renamed") {
      const { before, after } = rename(spellings, event.term, event.to);
      const moved = byKey.get(before) ?? [];
      byKey.delete(before);
      byKey.set(after, [...moved, ...byKey.get(after) ?? [], event].sort(inOrder));
      continue;
    }
    const own = ownKey(spellings, event.term);
    // Only a machine that did not know of a merge drops the old spelling, and it did not mean the joined term.
    if (event.kind === "dropped" && spellings.renamed.has(own)) continue;
    // Format 1 let a new term take a spelling that had been renamed.
    if (!event.serial) spellings.renamed.delete(own);
    const key = currentKey(spellings, own);
    if (!byKey.has(key)) byKey.set(key, []);
    byKey.get(key)!.push(event);
  }
  return { spellings, byKey };
}
