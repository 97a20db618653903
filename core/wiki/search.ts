// Ranks pages by BM25, and judges whether the best ones are likely to be what a prompt is about.
import { splitFrontMatter } from "../text/markdown.ts";
import { clip, fold, oneLine } from "../text/plain.ts";
import type { Index, Page } from "./index.ts";
import { countWords, mentions, type Word } from "./words.ts";

export type Hit = Page & { score: number };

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

interface Evidence {
  /** The weight of the prompt's words that the page has, where a word found on one page alone weighs 1. */
  weight: number;
  /** The part of that in its title or tags. */
  titled: number;
  /** `weight` as a part of all the prompt's words. */
  share: number;
  /** Whether the prompt has half or more of the title. */
  isNamed: boolean;
  pages: number;
}

/**
 * It takes about two rare words, or one in the title if the prompt is about little else. In a large wiki few words
 * are on one page alone, so slightly less is asked. The more else a prompt says, the more it takes.
 */
function isConvincing({ weight, titled, share, isNamed, pages }: Evidence): boolean {
  const evidence = weight + (isNamed ? 1.05 : 0.7) * titled;
  const needed = share >= 0.75 ? 1.3 : 1.95 - 0.15 * Math.log10(Math.max(1, pages / 10));
  return evidence >= needed && evidence * share >= 0.4;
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

/** The stretch of a page that has the most of the words, as one line. */
export function excerpt(page: string, words: Word[], length: number): string {
  const { body } = splitFrontMatter(page);
  // Comments are left out, since a reader of the page does not see them. Links lose their brackets, which name a hit.
  const text = body.slice(0, 200_000).replace(/<!--[^]{0,5000}?-->|%%[^]{0,5000}?%%/g, "").replace(/^\s*# .*/, "")
    .replace(/\[\[+|\]\]+/g, "");
  const sentences = text.split(/(?<=[.!?])\s+|(?<=。)|\n+/).map((sentence) => sentence.trim()).filter(Boolean);
  if (text.length <= length) return oneLine(text);
  const scores = sentences.map((sentence) => {
    const folded = fold(sentence);
    return words.reduce((score, word) => score + (mentions(folded, word) ? word.specificity : 0), 0);
  });
  let from = scores.reduce((best, score, i) => score > scores[best] ? i : best, 0);
  let passage = sentences.slice(from, from + length / 8).join(" ");
  while (from > 0 && passage.length + sentences[from - 1].length < length) passage = `${sentences[--from]} ${passage}`;
  return clip((from ? "… " : "") + oneLine(passage.slice(0, 2 * length)), length);
}
