// Terms as commands and the report present them.
import type { Day } from "../../time.ts";
import type { Event } from "../formats/history.ts";
import { isDue, NEVER, type Term } from "./ladder.ts";
import { splitTag } from "./name.ts";

export type State = "learned" | "paused" | "waiting" | "in rotation";

export interface Described {
  term: string;
  name: string;
  tag: string;
  section: Term["section"];
  state: State;
  /** Reviews passed, of five. */
  stage: number;
  due: Day | null;
  met: Day | null;
  flagged: number;
}

function stateOf(term: Term): State {
  if (term.section === "learned") return "learned";
  if (term.due === NEVER) return "paused";
  return term.stage < 0 ? "waiting" : "in rotation";
}

export function describe(term: Term, today: Day): Described {
  const state = stateOf(term);
  return {
    term: term.text,
    ...splitTag(term.text),
    section: term.section,
    state,
    stage: Math.max(term.stage, 0),
    due: state === "learned" || state === "paused" ? null : term.due || today,
    met: term.met || null,
    flagged: term.flags,
  };
}

export type Counts = Record<"seen" | "learned" | "due" | "waiting" | "inRotation" | "paused", number>;

export function countTerms(terms: Term[], today: Day): Counts {
  const inState = (state: State): number => terms.filter((term) => stateOf(term) === state).length;
  const learned = inState("learned");
  return {
    seen: terms.length - learned,
    learned,
    due: terms.filter((term) => isDue(term, today)).length,
    waiting: inState("waiting"),
    inRotation: inState("in rotation"),
    paused: inState("paused"),
  };
}

/** Where a term first came up with a sentence to show for it. */
export function contextOf(events: Event[] = []): { project: string; sentence: string } {
  const sightings = events.filter((event) => "mark" in event);
  const { project = "", sentence = "" } = sightings.find((event) => event.sentence) ?? sightings[0] ?? {};
  return { project, sentence };
}

export function searchLink(term: string): string {
  const { name, tag } = splitTag(term);
  return `https://duckduckgo.com/?q=${encodeURIComponent(`${name} ${tag}`.trim())}`;
}
