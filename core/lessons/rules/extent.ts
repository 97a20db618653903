// How far a rule reaches in a prompt. All of it is kept as it was typed, and whatever is left out is named.
import type { TypedPrompt } from "../../text/typed.ts";
import { MASK, maskBlocks } from "../../text/markdown.ts";
import { under } from "./lesson.ts";
import { closingRequestAt, find, opensWith } from "./phrases.ts";
import { isAside, type Sentence } from "./sentences.ts";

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

/** How many sentences "these rules:" has under it as plain lines. Any of them may read as a task: "add tests". */
function plainLinesAfter(prompt: TypedPrompt, [first, ...rest]: Sentence[]): number {
  if (!/\b(?:these|following)\b.*:$/.test(first.folded) || !rest.length || rest[0].isSetIn) return 0;
  const gap = prompt.text.indexOf("\n\n", rest[0].start);
  return rest.filter(({ start }) => gap < 0 || start < gap).length;
}

/** The rule from offset `from` in the first of the sentences, up to the first task or question after it. */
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
  const last = taken.at(-1)!;
  const order = find("writeDown", last.folded);
  if (order && !last.isSetIn && (order.index || last !== first)) {
    const end = order.index ? last.wordsAt + order.index : last.start;
    return extentOf(prompt, start, end, prompt.text.slice(end));
  }
  // "Lesson learned: … Write that down." asks twice, and "Can you remember that …?" is no question.
  if (taken.length > 1 && isRequestAlone(last)) taken.pop();
  const leftOut = after.every(isRequestAlone) ? "" : prompt.text.slice(after[0].start);
  const isAsked = taken.length === 1 && first.folded.endsWith("?") && opensWith("task", first.folded);
  const extent = extentOf(prompt, start, taken.at(-1)!.end - Number(isAsked), leftOut);
  const mayHoldTask = rest.slice(1, announced).some((sentence) => isAside(sentence, prompt));
  if (mayHoldTask) return { ...extent, doubt: "it is not clear where the rule ends" };
  const endsInStrayCode = !last.folded && !taken.some(({ folded }) => folded.endsWith(":"));
  return leftOut && endsInStrayCode ? { ...extent, doubt: "the code may belong to what follows it" } : extent;
}

/** A list with the sentence before its request, if that could turn it around: "These are forbidden. Remember:". */
export function withWhatLeadsUp(extent: Extent, prompt: TypedPrompt, before: Sentence, request: Sentence): Extent {
  if (!LIST_ITEM.test(extent.rule.trimStart()) || !find("lasting", before.folded)) return extent;
  const rule = `${prompt.text.slice(before.start, request.end)}\n${extent.rule}`;
  return { ...extent, rule, doubt: "it is not clear where the rule begins" };
}

/** The rule that ends at offset `end`, in the last of the sentences. Any of them could qualify it, so all are kept. */
export function ruleUpTo(prompt: TypedPrompt, sentences: Sentence[], end: number): Extent {
  const isTalk = (sentence: Sentence): boolean => isAside(sentence, prompt) || opensWith("remark", sentence.folded);
  const isCourtesy = ({ folded, isSetIn }: Sentence): boolean =>
    !isSetIn && /^(?:thanks|ok|okay|great|yes)$/.test(folded);
  const said = sentences.filter((sentence) => !isCourtesy(sentence));
  if (said.every(isTalk)) return { rule: "", leftOut: "" };
  const extent = extentOf(prompt, said[0].start, end, "");
  if (extent.rule.split(/\s+/).length < 3) return { rule: "", leftOut: "" };
  const isMixed = isTalk(said[0]) || said.some((sentence) => isAside(sentence, prompt));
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
