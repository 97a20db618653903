// Where each term stands, and how the user is doing.
import { compare } from "../../text/plain.ts";
import { addDays, type Day } from "../../time.ts";
import type { Event } from "./events.ts";
import { isLearnedByAnswer, NEARLY_LEARNED, NEVER, type Term, WAITING } from "./ladder.ts";
import { splitTag } from "./name.ts";
import { dueToday } from "./queue.ts";

/** Every term in the log is in exactly one. */
export type State = "due" | "in rotation" | "waiting" | "paused" | "learned";

export interface Standing {
  term: string;
  name: string;
  tag: string;
  section: Term["section"];
  state: State;
  /** From 0 to 5, which is Learned. */
  stage: number;
  /** The first day on which it can be asked. */
  due: Day | null;
  met: Day | null;
  flagged: number;
  missed: number;
  lastAnswer: "right" | "wrong" | "known" | null;
  learnedByAnswer: boolean;
}

function stateOf(term: Term, due: Set<Term>): State {
  if (term.section === "learned") return "learned";
  if (term.due === NEVER) return "paused";
  if (due.has(term)) return "due";
  return term.stage === WAITING ? "waiting" : "in rotation";
}

/** `terms` is all those in the log, since each one's state depends on the others. The result is in their order. */
export function standingsOf(terms: Term[], today: Day, perDay: number): Standing[] {
  const due = new Set(dueToday(terms, today, perDay));
  return terms.map((term) => {
    const state = stateOf(term, due);
    const { name, tag } = splitTag(term.text);
    return {
      term: term.text,
      name,
      tag,
      section: term.section,
      state,
      stage: Math.max(term.stage, 0),
      due: state === "learned" || state === "paused" ? null : term.due || today,
      met: term.met || null,
      flagged: term.flags,
      missed: term.answers?.filter((answer) => answer === "wrong").length ?? 0,
      lastAnswer: term.answers?.at(-1) ?? null,
      learnedByAnswer: isLearnedByAnswer(term),
    };
  });
}

export type Counts = Record<
  "seen" | "learned" | "learnedByAnswer" | "due" | "waiting" | "inRotation" | "paused",
  number
>;

export function countStates(terms: Standing[]): Counts {
  const inState = (wanted: State): number => terms.filter(({ state }) => state === wanted).length;
  return {
    seen: terms.length - inState("learned"),
    learned: inState("learned"),
    learnedByAnswer: terms.filter((term) => term.learnedByAnswer).length,
    due: inState("due"),
    waiting: inState("waiting"),
    inRotation: inState("in rotation"),
    paused: inState("paused"),
  };
}

export interface Wins {
  /** In the last seven days. */
  thisWeek: { right: number; answered: number };
  /** One right answer from Learned, and not among the weakest. The soonest come first. */
  closeToLearned: string[];
  /** Those missed last time, then those missed more than once. The most often missed come first. */
  weakest: string[];
}

/** One term's answers and marks, oldest first, without those that were undone. */
function standingGrades(events: Event[]): Event[] {
  const grades: Event[] = [];
  for (const event of events) {
    if (event.kind === "undone") grades.pop();
    else if (["recalled", "missed", "forgot", "known"].includes(event.kind)) grades.push(event);
  }
  return grades;
}

export function winsOf(terms: Standing[], histories: Event[][], today: Day): Wins {
  const isThisWeek = ({ time }: Event): boolean => time >= addDays(today, -6) && time < addDays(today, 1);
  const kinds = histories.flatMap(standingGrades).filter(isThisWeek).map(({ kind }) => kind);
  const right = kinds.filter((kind) => kind === "recalled").length;
  const active = terms.filter(({ due }) => due);
  const missedLast = (term: Standing): number => Number(term.lastAnswer === "wrong");
  const isWeak = (term: Standing): boolean => term.lastAnswer === "wrong" || term.missed > 1;
  const weak = active.filter(isWeak).sort((a, b) => missedLast(b) - missedLast(a) || b.missed - a.missed);
  const close = active.filter((term) => term.stage >= NEARLY_LEARNED && !isWeak(term));
  close.sort((a, b) => compare(a.due!, b.due!));
  return {
    thisWeek: { right, answered: right + kinds.filter((kind) => kind === "missed").length },
    closeToLearned: close.map(({ term }) => term),
    weakest: weak.map(({ term }) => term),
  };
}

export function searchLink(term: string): string {
  const { name, tag } = splitTag(term);
  return `https://duckduckgo.com/?q=${encodeURIComponent(`${name} ${tag}`.trim())}`;
}
