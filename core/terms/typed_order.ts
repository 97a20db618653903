// An order such as `footnote know mutex`, typed to Claude as a whole prompt.
import { Fault } from "../errors.ts";
import type { Run } from "../run.ts";
import type { Answer } from "../session.ts";
import { obeyOrder, type Order } from "./orders.ts";

// The whole may stand in code marks, as when it is copied from the docs.
const ORDER = /^(`?)footnote[:,]? +(know|forgot|pause|unpause|drop) +(.{1,500}?)(?:,? (?:please|thanks)!?)?\.?\1\.?$/i;
// As a shell would split them, but a quote mark inside a word is an apostrophe.
const WORD = /"[^"]+"|“[^”]+”|'[^']+'(?=[ ,]|$)|[^\s,]+,?/g;
/** With more words than this that name no term, it was a sentence about some other footnote. */
const LONGEST_SLIP = 4;

export async function obeyTypedOrder(run: Run, prompt: string): Promise<Answer> {
  const [, , verb, rest] = ORDER.exec(prompt.trim()) ?? [];
  if (!verb) return {};
  const tag = /^--tag[ =]+"?([^"]+)"?$/.exec(rest)?.[1];
  const typed = tag ? [] : rest.replace(/^-- /, "").match(WORD) ?? [];
  const words = typed.map((word) => word.replace(/^'(.*)'$/, "$1"));
  try {
    const message = await obeyOrder(run, verb.toLowerCase() as Order, words, tag);
    const context = "footnote has done what the user typed. Acknowledge it in a few words; run nothing.";
    return { message, context, isFinal: true };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    if (words.length > LONGEST_SLIP || rest.endsWith("?")) return {};
    const context = "If that was a command for footnote, it failed, and the user has been shown why; run nothing.";
    return { message: `nothing was changed. ${error.message}`, context };
  }
}
