// Asks the index: its pages by BM25, and what the best of them share with a prompt.
import { mentions, shareOfTitle, type Word } from "./rules/query.ts";
import { type Match, relevant } from "./rules/relevance.ts";
import { tokensOf } from "./rules/words.ts";
import type { Index, IndexedPage } from "./search_index.ts";

export type Hit = IndexedPage & { score: number };

/** A word in the title or the tags counts this many times one in the body. */
const RANK = "bm25(words, 2, 2, 1, 1)";
/** A word on this many pages is counted no further, nor ranked by for a prompt: it costs much and decides little. */
const COMMON = 600;
const MOST_WORDS = 60;
/** How many of the best pages for a passage are judged. */
const CANDIDATES = 3;

/** No word holds a quotation mark, so any text makes a safe query. */
function termOf({ stem, isOpen }: Word): string {
  return isOpen ? `"${stem}"*` : `"${stem}"`;
}

function bestFor(index: Index, query: string, limit: number, among: "all" | "notes"): Hit[] {
  if (!query) return [];
  const only = among === "notes" ? "AND rowid > 0" : "";
  const best = index.prepare(`
    SELECT pages.*, score
    FROM (SELECT rowid, -${RANK} AS score FROM words WHERE words MATCH ? ${only} ORDER BY score DESC LIMIT ${limit}) best
    JOIN pages ON id = best.rowid ORDER BY score DESC`);
  return best.all(query) as unknown as Hit[];
}

export function rank(index: Index, words: Word[], limit: number, among: "all" | "notes" = "all"): Hit[] {
  // BM25 counts a word as often as the query has it.
  const weighted = [...words.slice(0, MOST_WORDS), ...words.filter(({ rarity }) => rarity > 1)];
  return bestFor(index, weighted.map(termOf).join(" OR "), limit, among);
}

/** The words that some note has, each with the number of notes that do. */
function countPages(index: Index, words: Word[]): Map<Word, number> {
  const counter = index.prepare(
    `SELECT count(*) AS n FROM (SELECT 1 FROM words WHERE words MATCH ? AND rowid > 0 LIMIT ${COMMON})`,
  );
  const counts = new Map<Word, number>();
  for (const word of words.slice(0, MOST_WORDS)) {
    const pages = Number(counter.get(termOf(word))!.n);
    if (pages) counts.set(word, pages);
  }
  return counts;
}

/** BM25 buries a long page among short ones, so the best note with all of the three rarest words is judged as well. */
function candidates(index: Index, counts: Map<Word, number>): Hit[] {
  const rarestFirst = [...counts].sort(([, a], [, b]) => a - b).map(([word]) => word);
  const rarest = rarestFirst.slice(0, 3);
  const telling = rarestFirst.filter((word) => counts.get(word)! < COMMON);
  const hits = rank(index, telling.length > 1 ? telling : rarest, CANDIDATES, "notes");
  const withRarest = bestFor(index, rarest.map(termOf).join(" AND "), 1, "notes");
  return [...hits, ...withRarest.filter(({ id }) => !hits.some((hit) => hit.id === id))];
}

/** What a note shares with the words of a passage. */
function matchOf(index: Index, hit: Hit, prompt: Word[], counts: Map<Word, number>): Match & { hit: Hit } {
  const finder = index.prepare("SELECT 1 FROM words WHERE words MATCH ? AND rowid = ?");
  const has = (query: string): boolean => finder.get(query, BigInt(hit.id)) !== undefined;
  const found = [...counts.keys()].filter((word) => has(termOf(word)));
  const inPhrase: Word[] = [];
  for (const word of found) {
    const next = prompt[prompt.indexOf(word) + 1];
    if (found.includes(next) && has(`${termOf(word)} + ${termOf(next)}`)) inPhrase.push(word, next);
  }
  const title = tokensOf(hit.title);
  const tags = tokensOf(hit.tags);
  const inTitle = found.filter((word) => mentions(title, word));
  const shared = found.map((word) => ({
    ...word,
    pages: counts.get(word)!,
    isInTitle: inTitle.includes(word),
    isInTags: mentions(tags, word),
    isInPhrase: inPhrase.includes(word),
  }));
  return { hit, prompt, shared, pageLength: hit.length, titleShare: shareOfTitle(hit.title, inTitle) };
}

/** The notes that are likely to help with a prompt, best first, given the words of each of its passages. */
export function relevantPages(index: Index, passages: Word[][]): Hit[] {
  const matches = passages.flatMap((words) => {
    const counts = countPages(index, words);
    return candidates(index, counts).map((hit) => matchOf(index, hit, words, counts));
  });
  // Counting a whole table is quick, and counting a range of it is not.
  const notes = "SELECT (SELECT count(*) FROM pages) - (SELECT count(*) FROM pages WHERE id < 0) AS n";
  const hits = relevant(matches, Number(index.prepare(notes).get()!.n)).map(({ hit }) => hit);
  return [...new Map(hits.map((hit) => [hit.id, hit])).values()];
}
