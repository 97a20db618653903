// Ranks the index's pages by BM25, and gathers the evidence by which the best ones are judged.
import { fold } from "../text/plain.ts";
import { type Evidence, isConvincing } from "./rules/relevance.ts";
import { countWords, mentions, type Word } from "./rules/words.ts";
import type { Index, IndexedPage } from "./search_index.ts";

export type Hit = IndexedPage & { score: number };

/** A word in the title or the tags counts this many times one in the body. */
const RANK = "bm25(words, 2, 2, 1)";

/** A word on this many pages is counted no further, and left out of a prompt's ranking: it costs much and decides little. */
const COMMON = 600;

export function rank(index: Index, words: Word[], limit: number, onlyReference = false): Hit[] {
  if (!words.length) return [];
  const best = `SELECT rowid, -${RANK} AS score FROM words WHERE words MATCH ? ${
    onlyReference ? "AND rowid > 0" : ""
  } ORDER BY score DESC LIMIT ${limit}`;
  const query = index.prepare(
    `SELECT pages.*, score FROM (${best}) AS best JOIN pages ON id = best.rowid ORDER BY score DESC`,
  );
  return query.all(words.map((word) => word.query).join(" OR ")) as unknown as Hit[];
}

/** The pages that are likely to help with a prompt, best first. Most prompts have none. */
export function relevant(index: Index, words: Word[], limit: number): Hit[] {
  const pages = index.prepare("SELECT (SELECT count(*) FROM pages) - (SELECT count(*) FROM pages WHERE id < 0) AS n")
    .get()!.n as number;
  const counter = index.prepare(
    `SELECT count(*) AS n FROM (SELECT 1 FROM words WHERE words MATCH ? AND rowid > 0 LIMIT ${COMMON})`,
  );
  const rarity = (count: number): number => Math.log((pages + 10) / (Math.max(count, 1) + 0.5));
  const weighed = words.map((word) => {
    const count = counter.get(word.query)!.n as number;
    return { ...word, count, weight: rarity(count) / rarity(1) * word.specificity };
  });
  const sum = (some: typeof weighed): number => some.reduce((total, word) => total + word.weight, 0);
  const evidence = (found: typeof weighed, titled: typeof weighed, isNamed = true): Evidence => (
    { weight: sum(found), titled: sum(titled), share: sum(found) / sum(weighed), isNamed, pages }
  );
  const known = weighed.filter((word) => word.count).sort((a, b) => b.weight - a.weight);
  // If a page with every known word in its title would not do, nothing needs ranking.
  if (!known.length || !isConvincing(evidence(known, known))) return [];
  const telling = known.filter((word) => word.count < COMMON);
  const hits = rank(index, telling.length < 2 ? known.slice(0, 3) : telling, limit, true);
  const holds = index.prepare(`SELECT rowid FROM words WHERE words MATCH ? AND rowid IN (${hits.map(({ id }) => id)})`);
  const holders = known.map((word) => holds.all(word.query).map((row) => row.rowid));
  const convincing = hits.filter((hit) => {
    const found = known.filter((_, i) => holders[i].includes(hit.id));
    const heading = fold(`${hit.title} ${hit.tags}`);
    const titled = found.filter((word) => mentions(heading, word));
    return isConvincing(evidence(found, titled, titled.length * 2 >= countWords(hit.title)));
  });
  // A page that scores about as well as a convincing one is as likely to be meant.
  return convincing.length
    ? hits.filter((hit) => convincing.includes(hit) || pages > 50 && hit.score >= convincing[0].score * 0.8)
    : [];
}
