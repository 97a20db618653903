// Judges whether a page is relevant to a prompt, from the words that they share.

export interface Evidence {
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
export function isConvincing({ weight, titled, share, isNamed, pages }: Evidence): boolean {
  const evidence = weight + (isNamed ? 1.05 : 0.7) * titled;
  const needed = share >= 0.75 ? 1.3 : 1.95 - 0.15 * Math.log10(Math.max(1, pages / 10));
  return evidence >= needed && evidence * share >= 0.4;
}
