// A prompt as sentences, in a form that phrases can be matched against.
import { MASK } from "../../text/markdown.ts";
import { fold } from "../../text/plain.ts";
import type { TypedPrompt } from "../../text/typed.ts";
import { fillerLength, find, opensWith } from "./phrases.ts";

export interface Sentence {
  /** Offsets in the prompt: where it starts, where its words do after any fillers, and where it ends. */
  start: number;
  wordsAt: number;
  end: number;
  /** Its words in lower case with no accents, quotations blanked out and no full stop. Empty if it was not typed. */
  folded: string;
  /** It is on a line that is a list item or is indented. */
  isSetIn: boolean;
}

const QUOTATION = /"[^"]*"|`[^`\n]*`|(?<!\w)'[^'\n]{0,300}'(?!\w)/g;
/** Up to a line's end, or to a stop that is no part of an abbreviation or an ellipsis. */
const SENTENCE = /\S.*?(?:(?<!\b(?:e\.g|i\.e|etc|vs)|\.)[.!?]{1,9}(?<!\.\.)(?=\s)|$)/g;
const SET_IN = /^(?: {2}|\t| ?(?:[-*+•]|\d+[.)]) )/;

function sentencesOfLine(line: string, at: number): Sentence[] {
  const isSetIn = SET_IN.test(line);
  if (line.includes(MASK)) return [{ start: at, wordsAt: at, end: at + line.length, folded: "", isSetIn }];
  return [...line.trimEnd().matchAll(SENTENCE)].map(({ 0: whole, index }) => {
    const skip = fillerLength(whole);
    const start = at + index;
    const folded = whole.slice(skip).replace(/[.!]{1,9}$/, "");
    return { start, wordsAt: start + skip, end: start + whole.length, folded, isSetIn };
  });
}

export function sentencesOf({ prose }: TypedPrompt): Sentence[] {
  const folded = fold(prose).replace(QUOTATION, (quoted) => `"${"_".repeat(quoted.length - 2)}"`);
  return [...folded.matchAll(/.+/g)].flatMap(({ 0: line, index }) => sentencesOfLine(line, index));
}

/** Whether a sentence opens with such a phrase, before its fillers or after them. */
export function opensAs(name: "turn" | "task", { folded, start, end }: Sentence, prompt: TypedPrompt): boolean {
  return opensWith(name, folded) || opensWith(name, fold(prompt.prose.slice(start, end)));
}

/** Whether a sentence reads as a question, a task or a courtesy, and so may be no part of a rule beside it. */
export function isAside(sentence: Sentence, prompt: TypedPrompt): boolean {
  const { folded, isSetIn } = sentence;
  if (isSetIn || !folded) return false;
  if (folded.endsWith("?")) return true;
  const isTask = opensAs("turn", sentence, prompt) || opensAs("task", sentence, prompt);
  return isTask && !find("lasting", folded);
}
