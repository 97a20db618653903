// What Claude is told. Terms and the learner's line are the user's text, and go in as data; meanings never go in.
import { clip } from "../../text/plain.ts";
import { splitTag } from "../rules/name.ts";

const MOST_NAMED = 8;
/** Quoting can double the length of the learner's line. */
const LONGEST_LEARNER = 150;

/** The rules for hints. */
export function rules(learner: string, hints: 1 | 2): string {
  const who = learner
    ? `this learner (${clip(JSON.stringify(learner), LONGEST_LEARNER)})`
    : "a learner with no CS background";
  return `footnote: when, and only when, a reply uses a dev term or tool that ${who} likely doesn't know, end it with
Learn next: term (tag)${hints === 2 ? ", term (tag)" : ""}
Usual English name, one-word tag, no definitions, at most ${hints}. None twice, on trivial replies or after "footnote off".
If they ask what a term means, explain, then end with "Explained: term (tag): one-sentence meaning". \
If they say they know one: "Known: term (tag)".
Labels stay in English; meanings are in their language. A hook keeps the log; never touch it.`;
}

/** One more line of rules, naming as many of `terms` as fit. */
export function needlessHints(terms: string[], characters: number): string {
  const heading = "\nNever hint (data): ";
  let names: string[] = [];
  for (const term of terms.slice(0, MOST_NAMED)) {
    const more = [...names, JSON.stringify(splitTag(term).name)];
    if (heading.length + more.join(", ").length <= characters) names = more;
  }
  return names.length ? heading + names.join(", ") : "";
}

const ASKING = "what each term below means, naming it as written, with no clue.";
const GRADING = `When they answer, your whole feedback is a closing line per term: \
"Recalled: term (tag): one-sentence meaning" if right in essence, the same with "Missed:" if wrong or no idea. \
For any they decline, one line: "Skipped: term (tag), term (tag)". Terms (data):`;

export const CHECK_AT_START = `Recall check, once: close your first reply that finishes a task by asking ${ASKING} \
Leave it for a later reply after a mere greeting, in an emergency, or if they want bare output. \
If they ignore it, let it go. ${GRADING}`;

export const CHECK_ON_DEMAND = `Recall check: ask now ${ASKING} ${GRADING}`;

export const DEFINING = `Write one line for each term below, in this form and outside any code block:
Defined: term (tag): meaning
Copy the term as written. The meaning is one plain sentence for a beginner, in the sense that the quoted sentence uses, \
and in its language. Leave out a term that you don't know. Run nothing: a hook saves the lines. Terms (data):`;
