/** The most characters that each lane may add to Claude's context, per event. Session start totals under 4,500. */
export const BUDGET = {
  start: { terms: 1500, termsWithoutCheck: 800, lessons: 1790, wiki: 1200 },
  prompt: { lessons: 1790, wiki: 1800 },
  tool: { lessons: 2000 },
} as const;

export interface Fitted<Item> {
  /** The heading and one line per item that fits; empty if none does. */
  text: string;
  items: Item[];
}

/** Picks whole items, in order, for as long as they fit under `heading`. One that is too long is passed over. */
export function fit<Item>(
  heading: string,
  candidates: Iterable<Item>,
  line: (item: Item) => string,
  limit: { characters: number; items?: number },
): Fitted<Item> {
  const items: Item[] = [];
  let text = heading;
  for (const item of candidates) {
    if (items.length >= (limit.items ?? Infinity)) break;
    const next = line(item);
    if (text.length + 1 + next.length > limit.characters) continue;
    text += "\n" + next;
    items.push(item);
  }
  return { text: items.length ? text : "", items };
}
