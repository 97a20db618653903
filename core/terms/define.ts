// Giving terms their meanings: the user's own, or a batch from Claude, whose lines come back through Stop.
import { Fault } from "../errors.ts";
import type { Run } from "../run.ts";
import { count, oneLine } from "../text/plain.ts";
import { holdsSecret } from "../text/secrets.ts";
import { record } from "./change.ts";
import { DEFINING } from "./formats/instructions.ts";
import { MAX_MEANING } from "./formats/verdicts.ts";
import { glossaryOf } from "./glossary.ts";
import { loadTerms, openTerms } from "./open.ts";
import { leadingTerm, termNamed } from "./rules/choose.ts";
import type { State } from "./rules/summary.ts";
import { lockTerms, saveTerms } from "./store.ts";

const BATCH = 25;
const SOONEST_NEEDED: State[] = ["due", "in rotation", "waiting", "learned", "paused"];

/** The words are a term and then its meaning, with or without quotes. An empty meaning takes the user's back. */
export async function defineTerm(run: Run, words: string[]): Promise<string> {
  using _lock = await lockTerms(run);
  const collection = openTerms(run);
  const { term, length } = leadingTerm(collection.schedule, words.slice(0, -1)) ??
    { term: termNamed(collection.schedule, words.slice(0, 1)), length: 1 };
  const meaning = oneLine(words.slice(length).join(" ")).replace(/^[-–—:=] /, "");
  if (meaning.length > MAX_MEANING) {
    throw new Fault(`A meaning can have at most ${MAX_MEANING} characters. A note in the log can be longer.`);
  }
  if (holdsSecret(meaning)) throw new Fault("That seems to hold a credential, so it was not saved.");
  record(collection, { kind: "defined", term: term.text, meaning });
  saveTerms(collection);
  return meaning ? `${term.text}: ${meaning}` : `${term.text} has no definition of yours now.`;
}

export function requestMeanings(run: Run): string {
  const lacking = glossaryOf(loadTerms(run)).map(({ described }) => described).filter(({ meaning }) => !meaning);
  if (!lacking.length) return "Every term has a meaning.";
  lacking.sort((a, b) => SOONEST_NEEDED.indexOf(a.state) - SOONEST_NEEDED.indexOf(b.state));
  const lines = lacking.slice(0, BATCH).map(({ term, sentence }) =>
    JSON.stringify({ term, sentence: sentence || undefined })
  );
  const left = lacking.length - lines.length;
  const more = left
    ? [`Then say that /footnote-define does the next batch, for ${count(left, "term")} still left.`]
    : [];
  return [DEFINING, ...lines, ...more].join("\n");
}
