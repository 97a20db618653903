// How far a rule reaches in a prompt. All of it is kept as it was typed, and whatever is left out is named.
import type { TypedPrompt } from "../../text/typed.ts";
import { MASK, maskBlocks } from "../../text/markdown.ts";
import { fold } from "../../text/plain.ts";
import { under } from "./lesson.ts";
import { closingRequestAt, find, opensWith } from "./phrases.ts";
import { isAside, opensAs, type Sentence } from "./sentences.ts";

export interface Extent {
  /** Empty if the prompt only points at a rule. */
  rule: string;
  /** What follows the rule, and was taken for a task or a question. */
  leftOut: string;
  /** Why it may not be the user's own rule, and nothing else. */
  doubt?: string;
}

/** The pause between a request and its rule. A mark that starts a word, as in `.env`, belongs to the rule. */
const PAUSE = /^(?:[:,](?=\S)|[ \t]*[:,;.!?–—-]+(?=\s|$))?[ \t]*(?:to (?=always|never))?/i;
const UNCLEAR_END = "it is not clear where the rule ends";
const LIST_ITEM = /^ ?(?:[-*+•]|(\d+)[.)]) +/;

function extentOf(prompt: TypedPrompt, start: number, end: number, leftOut: string): Extent {
  const doubt = prompt.own.slice(start, end).includes(MASK) ? "it holds pasted or quoted text" : undefined;
  return {
    rule: prompt.text.slice(start, end).replace(/^\s*\n|^ +/, "").trimEnd(),
    leftOut: leftOut.replace(/^,/, "").trim(),
    doubt,
  };
}

function isRequestAlone({ folded }: Sentence): boolean {
  return closingRequestAt(folded) === 0;
}

function isTalk(sentence: Sentence, prompt: TypedPrompt): boolean {
  return isAside(sentence, prompt) || opensWith("remark", sentence.folded);
}

/** Whether these sentences are surely no part of the rule before them. A bare order, "Write the test", may be. */
function leavesRule([first, ...rest]: Sentence[], prompt: TypedPrompt): boolean {
  const turns = first.folded.endsWith("?") || opensAs("turn", first, prompt) || !!find("writeDown", first.folded);
  return turns && rest.every((sentence) => !sentence.folded || isRequestAlone(sentence) || isTalk(sentence, prompt));
}

/** How many sentences "these rules:" has under it as plain lines. Any of them may read as a task: "add tests". */
function plainLinesAfter(prompt: TypedPrompt, [first, ...rest]: Sentence[]): number {
  if (!/\b(?:these|following)\b.*:$/.test(first.folded) || !rest.length || rest[0].isSetIn) return 0;
  const gap = prompt.text.indexOf("\n\n", rest[0].start);
  return rest.filter(({ start }) => gap < 0 || start < gap).length;
}

/** The rule from offset `from` in the first of the sentences, up to what is surely a task or a question. */
export function ruleFrom(prompt: TypedPrompt, sentences: Sentence[], from: number): Extent {
  const [first, ...rest] = sentences;
  const start = from + PAUSE.exec(prompt.text.slice(from, first.end))![0].length;
  const isBare = start >= first.end;
  // After a colon the next sentence is the rule, whatever it looks like. After a full stop it may be a new subject.
  const isAnnounced = isBare && first.folded.endsWith(":");
  if (isBare && !isAnnounced && rest[0] && opensWith("remark", rest[0].folded)) return { rule: "", leftOut: "" };
  const announced = Math.max(plainLinesAfter(prompt, sentences), isAnnounced ? 1 : 0);
  const stop = rest.findIndex((sentence, i) => i >= announced && isAside(sentence, prompt));
  const taken = [first, ...stop < 0 ? rest : rest.slice(0, stop)];
  const after = sentences.slice(taken.length);
  if (!after.every(isRequestAlone) && !leavesRule(after, prompt)) {
    return { ...extentOf(prompt, start, after.at(-1)!.end, ""), doubt: UNCLEAR_END };
  }
  const last = taken.at(-1)!;
  const order = find("writeDown", last.folded);
  if (order && !last.isSetIn && (order.index || last !== first)) {
    const end = order.index ? last.wordsAt + order.index : last.start;
    return extentOf(prompt, start, end, prompt.text.slice(end));
  }
  // "Lesson learned: … Write that down." asks twice, and "Can you remember that …?" is no question.
  if (taken.length > 1 && isRequestAlone(last)) taken.pop();
  const leftOut = after.every(isRequestAlone) ? "" : prompt.text.slice(after[0].start);
  const isAsked = taken.length === 1 && first.folded.endsWith("?") && opensWith("turn", first.folded);
  const extent = extentOf(prompt, start, taken.at(-1)!.end - Number(isAsked), leftOut);
  const isTaskLike = (sentence: Sentence): boolean =>
    isAside(sentence, prompt) || (!sentence.isSetIn && opensAs("turn", sentence, prompt));
  if (taken.slice(announced ? 2 : 1).some(isTaskLike)) return { ...extent, doubt: UNCLEAR_END };
  const endsInStrayCode = !last.folded && !taken.some(({ folded }) => folded.endsWith(":"));
  return leftOut && endsInStrayCode ? { ...extent, doubt: "the code may belong to what follows it" } : extent;
}

/** Whether a sentence could limit a rule that follows it, or turn it around: "The legacy folder differs." */
function mayQualify(sentence: Sentence, prompt: TypedPrompt): boolean {
  const { folded } = sentence;
  if (!folded || isAside(sentence, prompt)) return false;
  return !!find("limiting", folded) || !(opensWith("remark", folded) || opensWith("chat", folded));
}

/** The rule that the last of the sentences asks for, from the first of them that it may depend on. */
export function withWhatLeadsUp(extent: Extent, prompt: TypedPrompt, sentences: Sentence[]): Extent {
  const before = sentences.slice(0, -1).filter(({ folded }) => folded);
  const referredTo = find("refersBack", fold(extent.rule)) ? before.at(-1) : undefined;
  const first = before.find((sentence) => mayQualify(sentence, prompt)) ?? referredTo;
  if (!first || !extent.rule) return extent;
  const end = prompt.text.indexOf(extent.rule, sentences.at(-1)!.start) + extent.rule.length;
  return { ...extent, rule: prompt.text.slice(first.start, end), doubt: "it is not clear where the rule begins" };
}

/** The rule that ends at offset `end`, in the last of the sentences. Any of them could qualify it, so all are kept. */
export function ruleUpTo(prompt: TypedPrompt, sentences: Sentence[], end: number): Extent {
  const isCourtesy = ({ folded, isSetIn }: Sentence): boolean =>
    !isSetIn && /^(?:thanks|ok|okay|great|yes)$/.test(folded);
  const said = sentences.filter((sentence) => !isCourtesy(sentence));
  if (said.every((sentence) => isTalk(sentence, prompt))) return { rule: "", leftOut: "" };
  const extent = extentOf(prompt, said[0].start, end, "");
  if (extent.rule.split(/\s+/).length < 3) return { rule: "", leftOut: "" };
  const isMixed = isTalk(said[0], prompt) || said.some((sentence) => isAside(sentence, prompt));
  return isMixed ? { ...extent, doubt: "it is not clear where the rule begins" } : extent;
}

/**
 * A rule for each item of a list, under the words that lead up to it. Anything but one plain list stays whole: text
 * after or among the items could change what they mean, and numbered steps need each other.
 */
export function listedRules(rule: string): string[] {
  const lines = rule.split("\n");
  const masked = maskBlocks(rule, "hides").split("\n");
  const indent = /^ */.exec(masked.find((line) => LIST_ITEM.test(line.trimStart())) ?? "")![0].length;
  const lead: string[] = [];
  const items: string[] = [];
  let isNumbered = false;
  for (const [i, line] of lines.entries()) {
    const marker = LIST_ITEM.exec(masked[i].slice(indent));
    if (marker) {
      items.push(line.slice(indent + marker[0].length));
      isNumbered ||= !!marker[1];
    } else if (!items.length) lead.push(line);
    else if (/^[^\s\0]/.test(masked[i])) return [rule];
    else items[items.length - 1] += `\n${line}`;
  }
  const above = lead.join("\n").trim();
  const hasHeadingItem = items.some((item) => /:\W{0,3}$/.test(item.slice(-9)));
  if (!items.length || hasHeadingItem || (above && isNumbered) || above.includes("\n")) return [rule];
  return items.filter((item) => item.trim()).map((item) => under(above ? [above] : [], item.trim()));
}
