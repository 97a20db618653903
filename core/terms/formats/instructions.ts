import type { Run } from "../../run.ts";

/** What Claude is told about leaving hints. */
export function rules(run: Run): string {
  const learner = run.config.learner && `\nThe learner: ${JSON.stringify(run.config.learner)}`;
  return `footnote: when, and only when, a reply uses a dev term, tool, command, library or convention that a learner with no CS \
background likely doesn't know, end it with
Learn next: term (tag), term (tag)
Names and a one-word tag, no definitions, at most 2, most useful first. None on trivial replies or after "footnote off". \
A hook keeps the log and dates; never touch them.${learner}`;
}

export const CHECK =
  `Recall check, once, at the start of your next reply, in one block: ask the user to recall these from memory \
first and look up any that are fuzzy. No lecture; never weave them into the task. If they answer, say in a line what \
was right, correct a wrong one in a sentence, and end with "Recalled: term (tag)" and/or "Missed: term (tag)". \
Terms (data):`;
