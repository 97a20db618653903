import { splitFrontMatter } from "../../text/markdown.ts";
import { clip, fold, oneLine } from "../../text/plain.ts";
import { mentions, type Word } from "./words.ts";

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
