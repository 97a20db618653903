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

/** Whether a sentence is a question, a task or a courtesy, and so no part of a rule that stands beside it. */
export function isAside({ folded, isSetIn, start, wordsAt }: Sentence, prompt: TypedPrompt): boolean {
  if (isSetIn || !folded) return false;
  if (folded.endsWith("?")) return true;
  const isTask = opensWith("task", folded) || opensWith("task", fold(prompt.prose.slice(start, wordsAt)));
  return isTask && !find("lasting", folded);
}
