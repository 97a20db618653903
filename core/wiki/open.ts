// How a command gets at the wiki: under its lock, with any interrupted rename finished and the index up to date.
import type { Run } from "../run.ts";
import { fold } from "../text/plain.ts";
import { discardIndex, type Index, isDamage, withIndex } from "./index.ts";
import { slugOf } from "./layout.ts";
import { refresh, withWikiLock } from "./refresh.ts";
import { finishRename } from "./rename.ts";
import { rank } from "./search.ts";
import { mentions, wordsOf } from "./words.ts";

export function readWiki<T>(run: Run, read: (index: Index) => T | Promise<T>): Promise<T> {
  return withWikiLock(run, async () => {
    finishRename(run);
    await refresh(run);
    try {
      return await withIndex(run, read);
    } catch (error) {
      if (!isDamage(error)) throw error;
      discardIndex(run);
      await refresh(run);
      return await withIndex(run, read);
    }
  });
}

export function changeWiki<T>(run: Run, change: () => T | Promise<T>): Promise<T> {
  return withWikiLock(run, async () => {
    finishRename(run);
    await refresh(run);
    const result = await change();
    await refresh(run);
    return result;
  });
}

/** The slugs of the notes whose title is about `topic`: it has at least `share` of the topic's words. */
export async function pagesAbout(index: Index, topic: string, share: number): Promise<string[]> {
  const words = await wordsOf(topic, true);
  return rank(index, words, 5, true)
    .filter((hit) =>
      words.filter((word) => mentions(fold(`${hit.title} ${slugOf(hit.path)}`), word)).length >= words.length * share
    )
    .map(({ path }) => slugOf(path));
}
