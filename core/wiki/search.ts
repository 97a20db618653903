// Finding pages for a command.
import type { Run } from "../run.ts";
import { catchUp } from "./catch_up.ts";
import { type Hit, rank } from "./ranking.ts";
import { queryIndex } from "./refresh.ts";
import { excerpt, safeTitle } from "./rules/excerpt.ts";
import { slugOf } from "./rules/names.ts";
import { exactly, mentions, type Word, wordsOf } from "./rules/query.ts";
import { isStale } from "./rules/stale.ts";
import { otherSpellings, stemsOf, tokensOf } from "./rules/words.ts";
import { lockWiki, readPage } from "./store.ts";

export interface Found {
  slug: string;
  title: string;
  path: string;
  score: number;
  stale: boolean;
  snippet: string;
}

function snippetOf(run: Run, { path, title }: Hit, words: Word[]): string {
  try {
    return excerpt({ title, text: readPage(run, path) ?? "" }, words, 200);
  } catch {
    return '(This page cannot be read. See "footnote wiki lint".)';
  }
}

/** A search for nothing but stop words, such as "this", is for those words. */
async function soughtWords(query: string): Promise<Word[]> {
  const words = await wordsOf(query);
  return words.length ? words : stemsOf(query).map(exactly);
}

export async function searchWiki(run: Run, query: string, limit: number): Promise<Found[]> {
  const words = [...await soughtWords(query), ...otherSpellings(query).map(exactly)];
  using _lock = await lockWiki(run);
  await catchUp(run);
  const hits = await queryIndex(run, (index) => rank(index, words, limit));
  return hits.map((hit) => {
    const { path, score } = hit;
    const title = safeTitle(hit.title);
    const snippet = snippetOf(run, hit, words);
    return { slug: slugOf(path), title, path, score, stale: isStale(hit, run.today), snippet };
  });
}

/** The slugs of the notes whose title has at least `share` of the topic's words. The caller holds the wiki's lock. */
export async function pagesAbout(run: Run, topic: string, share: number): Promise<string[]> {
  const words = await soughtWords(topic);
  const isAbout = (hit: Hit): boolean => {
    const name = tokensOf(`${hit.title} ${slugOf(hit.path)}`);
    return words.filter((word) => mentions(name, word)).length >= words.length * share;
  };
  const hits = await queryIndex(run, (index) => rank(index, words, 5, "notes"));
  return hits.filter(isAbout).map(({ path }) => slugOf(path));
}

/** The note that is about all of `topic`, if there is one. */
export async function pageOn(run: Run, topic: string): Promise<string | undefined> {
  using _lock = await lockWiki(run);
  await catchUp(run);
  const [slug] = await pagesAbout(run, topic, 1);
  return slug;
}
