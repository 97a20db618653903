// The user's own word on some terms: know, forgot, pause, unpause and drop. A terminal and a prompt both come here.
import { Fault } from "../errors.ts";
import type { Run } from "../run.ts";
import type { Day } from "../time.ts";
import { moveLines, record, removeLines, takeLines } from "./change.ts";
import { openTerms } from "./open.ts";
import { termsNamed, termsTagged } from "./rules/choose.ts";
import { ownKey, progressEvent } from "./rules/events.ts";
import { afterMiss, afterPause, DONE, NEVER, type Progress, type ProgressKind, type Term } from "./rules/ladder.ts";
import { someOf } from "./rules/name.ts";
import { type Collection, lockTerms, saveTerms } from "./store.ts";

export type Order = "know" | "forgot" | "pause" | "unpause" | "drop";

interface Effect {
  kind: ProgressKind;
  /** Undefined for a term that it does not apply to. */
  next(term: Term, today: Day): Progress | undefined;
  done: string;
  needless: string;
}

const EFFECTS: Record<Exclude<Order, "drop">, Effect> = {
  know: {
    kind: "known",
    next: ({ section }) => section === "seen" ? DONE : undefined,
    done: "Moved to Learned",
    needless: "Already learned",
  },
  forgot: {
    kind: "forgot",
    next: ({ stage }, today) => afterMiss(stage, today),
    done: "Back tomorrow",
    needless: "",
  },
  pause: {
    kind: "paused",
    next: ({ section, stage }) => section === "seen" ? { stage, due: NEVER } : undefined,
    done: 'Paused until "footnote unpause"',
    needless: "Learned, so not asked anyway",
  },
  unpause: {
    kind: "resumed",
    next: (term, today) => term.due === NEVER ? afterPause(term, today) : undefined,
    done: "To be asked again",
    needless: "Not paused",
  },
};

const MOST_NAMED = 6;

function sentence(opening: string, terms: Term[]): string[] {
  return terms.length ? [`${opening}: ${someOf(terms.map(({ text }) => text), MOST_NAMED)}.`] : [];
}

/** Takes terms out of the log, and keeps them out until the user adds them. The store backs the log up first. */
export function dropTerms(collection: Collection, terms: Term[]): string {
  removeLines(collection, takeLines(collection, terms));
  for (const { key, text } of terms) {
    // A drop counts only under the current spelling, so a line that has gone back to an old one makes that current.
    if (ownKey(collection.schedule, text) !== key) record(collection, { kind: "renamed", term: text, to: text });
    record(collection, { kind: "dropped", term: text });
  }
  const wayBack = terms.length > 1 ? '"footnote restore" can bring them back.' : '"footnote add" brings it back.';
  return `${sentence("Dropped", terms)} ${wayBack}`;
}

function changeProgress(collection: Collection, terms: Term[], effect: Effect): string {
  const { today } = collection.run;
  const changed = new Set<Term>();
  for (const term of terms) {
    const progress = effect.next(term, today);
    if (!progress) continue;
    record(collection, progressEvent(term, effect.kind, progress));
    changed.add(term);
  }
  moveLines(collection, [...changed], today);
  const unchanged = terms.filter((term) => !changed.has(term));
  return [...sentence(effect.done, [...changed]), ...sentence(effect.needless, unchanged)].join(" ");
}

/** Carries out an order on the terms that `words` spell, or on those with `tag`. Returns one line for the user. */
export async function obeyOrder(run: Run, order: Order, words: string[], tag?: string): Promise<string> {
  if (!words.length && tag === undefined) throw new Fault("Name a term, or several, or give --tag.");
  if (words.length && tag !== undefined) throw new Fault("Name the terms or give --tag, but not both.");
  using _lock = await lockTerms(run);
  const collection = openTerms(run);
  const terms = tag === undefined ? termsNamed(collection.schedule, words) : termsTagged(collection.schedule, tag);
  const told = order === "drop" ? dropTerms(collection, terms) : changeProgress(collection, terms, EFFECTS[order]);
  collection.notes.push(told);
  saveTerms(collection);
  return told;
}
