// The commands that change terms.
import { Fault } from "../../errors.ts";
import { say } from "../../output.ts";
import { keepApart, logTerm, NO_SIGHTING } from "../../terms/add.ts";
import { openTerms } from "../../terms/open.ts";
import { obeyOrder, type Order } from "../../terms/orders.ts";
import { mergeTerms, renameTerm } from "../../terms/rename.ts";
import { restoreDropped } from "../../terms/restore.ts";
import { termNamed, typedTerm } from "../../terms/rules/choose.ts";
import { keyOf } from "../../terms/rules/events.ts";
import { findAnyTerm, findTerm } from "../../terms/rules/find.ts";
import { isCredential } from "../../terms/rules/is_term.ts";
import { splitTag } from "../../terms/rules/name.ts";
import { type Collection, lockTerms, saveTerms } from "../../terms/store.ts";
import { type Command, command } from "../command.ts";
import { start } from "../start.ts";

/** The words as a term for the log, with `tag` in place of any that they have. */
function newSpelling(words: string[], tag?: string): string {
  const typed = typedTerm(words);
  const text = tag ? typedTerm([`${splitTag(typed).name} (${tag})`]) : typed;
  if (isCredential(text)) throw new Fault("That looks like a credential, so it was not saved.");
  return text;
}

function addTerm(collection: Collection, text: string, anyway = false): string {
  const had = findAnyTerm(collection.schedule, text);
  const isSameSpelling = had?.text === text;
  if (!had) logTerm(collection, text, NO_SIGHTING, collection.run.now);
  else if (anyway && !isSameSpelling) keepApart(collection, text);
  else if (had.section === "dropped") {
    restoreDropped(collection, had);
    return `${had.text} is back in your log, with its progress.`;
  } else {
    return `Already had ${had.text}.${isSameSpelling ? "" : " If yours is another term, add it again with --anyway."}`;
  }
  return `Added ${text}.`;
}

export const add: Command = command({
  about: "Add a term yourself, or bring back one that you dropped",
  words: "<term...>",
  options: {
    tag: { about: "A one-word topic, such as git", value: "tag" },
    anyway: { about: "Add it even if it looks like a term that you have" },
  },
  examples: ['footnote add "event loop (js)"', "footnote add --tag git -- --force-with-lease"],
  async run(words, { tag, anyway }): Promise<void> {
    const run = start();
    const text = newSpelling(words, tag);
    using _lock = await lockTerms(run);
    const collection = openTerms(run);
    const told = addTerm(collection, text, anyway);
    saveTerms(collection);
    say(told);
  },
});

function orderCommand(order: Order, about: string): Command {
  return command({
    about,
    words: "[term...]",
    options: { tag: { about: "Every term with this tag", value: "tag" } },
    examples: ["event loop", 'mutex "event loop" reflog', "--tag css"].map((rest) => `footnote ${order} ${rest}`),
    async run(words, { tag }): Promise<void> {
      say(await obeyOrder(start(), order, words, tag));
    },
  });
}

export const know: Command = orderCommand("know", "Move terms to Learned");
export const forgot: Command = orderCommand("forgot", "Bring terms back tomorrow, until you answer them rightly");
export const pause: Command = orderCommand("pause", "Stop being asked about terms, and keep them in the log");
export const unpause: Command = orderCommand("unpause", "Be asked about paused terms again");
export const drop: Command = orderCommand("drop", "Remove terms, and keep Claude's hints from logging them again");

export const rename: Command = command({
  about: "Respell or retag a term, and keep its history",
  words: "<old> <new>",
  async run([from, to]): Promise<void> {
    const run = start();
    using _lock = await lockTerms(run);
    const collection = openTerms(run);
    const { schedule } = collection;
    // The user may have corrected the line by hand already, which leaves only the history under the old spelling.
    const old = schedule.terms.get(keyOf(schedule, typedTerm([from])));
    const term = old?.section === "gone" && findTerm(schedule, typedTerm([to])) ? old : termNamed(schedule, [from]);
    const was = term.text;
    const text = newSpelling([to], splitTag(typedTerm([to])).tag || splitTag(was).tag);
    renameTerm(collection, term, text);
    saveTerms(collection);
    say(
      was === text
        ? `${text} is spelled so already, with its history.`
        : `Renamed ${was} to ${text}. Its history is kept.`,
    );
  },
});

export const merge: Command = command({
  about: "Join two terms, with their notes and histories",
  words: "<from> <into>",
  examples: ['footnote merge "env var" "environment variable"'],
  async run(words): Promise<void> {
    const run = start();
    using _lock = await lockTerms(run);
    const collection = openTerms(run);
    const [from, into] = words.map((word) => termNamed(collection.schedule, [word]));
    if (from === into) throw new Fault(`Those are one term already: ${into.text}.`);
    const told = `Merged ${from.text} into ${into.text}. The old spelling now points to it.`;
    mergeTerms(collection, from, into);
    saveTerms(collection);
    say(told);
  },
});
