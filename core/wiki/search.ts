// Finding pages for a command.
import type { Run } from "../run.ts";
import { fold } from "../text/plain.ts";
import { catchUp } from "./catch_up.ts";
import { type Hit, rank } from "./ranking.ts";
import { queryIndex } from "./refresh.ts";
import { excerpt } from "./rules/excerpt.ts";
import { slugOf } from "./rules/names.ts";
import { isStale } from "./rules/stale.ts";
import { mentions, type Word, wordsOf } from "./rules/words.ts";
import { lockWiki, readPage } from "./store.ts";

export interface Found {
  slug: string;
  title: string;
  path: string;
  score: number;
  stale: boolean;
  snippet: string;
}

function snippetOf(run: Run, path: string, words: Word[]): string {
  try {
    return excerpt(readPage(run, path) ?? "", words, 200);
  } catch {
    return '(This page cannot be read. See "footnote wiki lint".)';
  }
}

export async function searchWiki(run: Run, query: string, limit: number): Promise<Found[]> {
  const words = await wordsOf(query, true);
  using _lock = await lockWiki(run);
  await catchUp(run);
  const hits = await queryIndex(run, (index) => rank(index, words, limit));
  return hits.map((hit) => {
    const { title, path, score } = hit;
    const snippet = snippetOf(run, path, words);
    return { slug: slugOf(path), title, path, score, stale: isStale(hit, run.today), snippet };
  });
}

/** The slugs of the notes whose title has at least `share` of the topic's words. The caller holds the wiki's lock. */
export async function pagesAbout(run: Run, topic: string, share: number): Promise<string[]> {
  const words = await wordsOf(topic, true);
  const isAbout = (hit: Hit): boolean => {
    const name = fold(`${hit.title} ${slugOf(hit.path)}`);
    return words.filter((word) => mentions(name, word)).length >= words.length * share;
  };
  const hits = await queryIndex(run, (index) => rank(index, words, 5, true));
  return hits.filter(isAbout).map(({ path }) => slugOf(path));
}

/** The note that is about all of `topic`, if there is one. */
export async function pageOn(run: Run, topic: string): Promise<string | undefined> {
  using _lock = await lockWiki(run);
  await catchUp(run);
  const [slug] = await pagesAbout(run, topic, 1);
  return slug;
}
