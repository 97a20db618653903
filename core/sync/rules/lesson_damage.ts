// A lesson is deleted by taking it out of its file, so a deletion must be told from a file that was cut off.

/** An entry of a file of lessons, as it is typed there. */
export interface Typed {
  id: string;
  text: string;
  /** Footnote wrote it, so a person would not take away just its end. */
  hasId: boolean;
}

export interface Verdict {
  deleted: string[];
  /** What the cut left of an entry. It may read as another rule, and as one for all projects. */
  fragment?: Typed;
}

/**
 * A cut takes a file's end. So a missing entry was deleted if a later one is still there, or if it was the last one
 * and nothing else is gone. `opening` is the earlier text up to that last entry.
 */
export function judge(before: Typed[], now: Typed[], text: string, opening: string): Verdict {
  const texts = new Set(before.map((entry) => entry.text));
  const isStartOf = (entry: Typed, old: Typed): boolean =>
    !texts.has(entry.text) && old.text.startsWith(entry.text) && (old.hasId || text.endsWith(entry.text));
  const present = new Map(now.map((entry) => [entry.id, entry]));
  const isWhole = (old: Typed): boolean => present.has(old.id) && !isStartOf(present.get(old.id)!, old);
  const wholeUpTo = before.findLastIndex(isWhole) + 1;
  const inside = before.slice(0, wholeUpTo).filter(({ id }) => !present.has(id));
  const [first, ...more] = before.slice(wholeUpTo);
  const fragment = first && now.find((entry) => isStartOf(entry, first));
  const rest = text.trimEnd();
  const isCut = fragment || more.length || rest !== opening.trimEnd() && (opening + first?.text).startsWith(rest);
  const deleted = first && !isCut && rest ? [...inside, first] : inside;
  return { deleted: deleted.map(({ id }) => id), fragment };
}
