// Judges whether a page is relevant to a prompt, from the words that they share.
// The numbers were tuned by the measures in docs/lookups.md.
import type { Word } from "./query.ts";

export interface SharedWord extends Word {
  /** How many of the wiki's pages have it. */
  pages: number;
  isInTitle: boolean;
  /** Folders count as tags. */
  isInTags: boolean;
  /** Whether it stands beside the same word in the page as in the prompt. */
  isInPhrase: boolean;
}

export interface Match {
  prompt: Word[];
  shared: SharedWord[];
  /** In words. */
  pageLength: number;
  /** How much of the page's title the prompt names, from 0 to 1. */
  titleShare: number;
}

/** The score that a page needs, and how it grows with the number of pages, any of which might match by chance. */
const NEEDED = 0.0225;
const GROWTH = 0.12;
/** Beside a relevant page, one with this share of its score may well be the one that is meant. */
const RUNNER_UP = 0.5;
/** The body of a longer page has some of any prompt's words by chance, so each of them counts for less. */
const SHORT_PAGE = 60;
/** A tag names the tool or language, which a prompt that shares words by chance seldom does. */
const TAG_BONUS = 0.5;
const PHRASE_BONUS = 0.25;
const WHOLE_TITLE_BONUS = 0.6;

/** The matches whose pages are relevant, best first. For most prompts there is none. */
export function relevant<M extends Match>(matches: M[], wikiPages: number): M[] {
  const score = (match: M): number => isCoincidence(match) ? 0 : scoreOf(match, wikiPages);
  const best = Math.max(0, ...matches.map(score));
  if (best < NEEDED * wikiPages ** GROWTH) return [];
  return matches.filter((match) => score(match) >= best * RUNNER_UP).sort((a, b) => score(b) - score(a));
}

/** The weight of the shared words, set against the length of the prompt. */
function scoreOf({ prompt, shared, pageLength, titleShare }: Match, wikiPages: number): number {
  const inBody = Math.min(1, Math.sqrt(SHORT_PAGE / pageLength));
  let weight = 0;
  for (const word of shared) {
    const place = word.isInTitle || word.isInTags ? 1 : inBody;
    const tag = word.isInTags ? TAG_BONUS : 0;
    const phrase = word.isInPhrase ? PHRASE_BONUS : 0;
    weight += word.rarity * rarityInWiki(word, wikiPages) * (place + tag + phrase);
  }
  // Half of a title is often named by chance, so the bonus comes only near the whole.
  const naming = 1 + WHOLE_TITLE_BONUS * titleShare ** 4;
  // The 15 keeps a weak word from being enough just because the prompt has no other.
  return weight * naming / (prompt.length + 15);
}

/** 1 for a word on one page alone, and less the more pages have it. The 10 keeps a tiny wiki from extremes. */
function rarityInWiki(word: SharedWord, wikiPages: number): number {
  const surprise = (pages: number): number => Math.log((wikiPages + 10) / (pages + 0.5));
  return Math.cbrt(surprise(word.pages) / surprise(1));
}

/** One word in common is chance, unless it is an error's code, long like a name, or most of what the prompt says. */
function isCoincidence({ prompt, shared }: Match): boolean {
  if (shared.length !== 1) return false;
  const [word] = shared;
  const said = prompt.reduce((total, { rarity }) => total + rarity, 0);
  return word.rarity <= 1 && word.stem.length < 9 && word.rarity <= said * 2 / 3;
}
