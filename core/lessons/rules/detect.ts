// Whether a prompt teaches something. A sentence counts by how it opens, which keeps out text that merely has the words.
import { MASK } from "../../text/markdown.ts";
import { fold, oneLine } from "../../text/plain.ts";
import { typedPart } from "../../text/typed.ts";
import { LANGUAGES } from "./languages/index.ts";

export interface Signal {
  kind: "explicit" | "reminder" | "preference" | "historical" | "correction";
  /** The rule in the user's words; empty if the prompt only points at one. */
  rule: string;
  /** The words that gave it away. */
  trigger: string;
  everywhere: boolean;
  /** An explicit request that may be for the task in hand, or not the user's own words, is put to them first. */
  isDoubtful: boolean;
}

type Found = Pick<Signal, "kind" | "rule" | "trigger">;

interface Sentence {
  text: string;
  /** Folded, with quoted words and code blanked out. */
  folded: string;
  endsParagraph: boolean;
  /** It stands on a line between others, or after a line that does not end, as an unmarked paste would. */
  isEmbedded: boolean;
}

/** Only this much of a prompt is searched. People state a rule in a few lines; a longer text is a document. */
const LONGEST_PROMPT = 3000;

/** The first phrase of a kind that a sentence has, standing where `around` says. */
function find(
  kind: Signal["kind"] | "explicitAfter",
  folded: string,
  around = (phrase: string): string => `^${phrase}`,
): RegExpExecArray | undefined {
  for (const [cues, phrase] of LANGUAGES.flatMap((language) => language[kind])) {
    const match = cues.split("|").some((cue) => folded.includes(cue)) &&
      new RegExp(around(`(?:${phrase})`)).exec(folded);
    if (match) return match;
  }
}

function anyOf(
  name: "fillers" | "rhetorical" | "oneOff" | "reported" | "task" | "remark" | "statement" | "everywhere",
): string {
  return `(?:${LANGUAGES.flatMap((language) => language[name]).join("|")})`;
}

function opensWith(name: "rhetorical" | "task" | "remark", folded: string): boolean {
  return new RegExp(`^${anyOf(name)}`).test(folded);
}

function has(name: "oneOff" | "statement" | "everywhere", folded: string): boolean {
  return new RegExp(anyOf(name)).test(folded);
}

/** Where someone else's words begin, as after "it says:". */
function reportedFrom(folded: string): number {
  const frame = folded.includes(":") && new RegExp(anyOf("reported")).exec(folded);
  return frame ? frame.index + frame[0].length : Infinity;
}

function sentencesOf(prompt: string): Sentence[] {
  const text = typedPart(prompt, LONGEST_PROMPT).normalize("NFC").trim();
  const folded = fold(text).replace(
    /"[^"]*"|`[^`\n]*`|(?<!\w)'[^'\n]*'(?!\w)/g,
    (quoted) => `"${"_".repeat(quoted.length - 2)}"`,
  );
  return [...folded.matchAll(/\S.*?(?:(?<!\b(?:e\.g|i\.e|etc|vs))(?<!\.)[.!?]+(?<!\.\.)(?=\s)|$)/gm)].map(
    ({ 0: whole, index }) => {
      // An indented line has most likely been pasted.
      const isPasted = /(?:^|\n)(?: {2,}|\t)$/.test(folded.slice(Math.max(0, index - 20), index));
      const skip = new RegExp(`^(?:${anyOf("fillers")}[,:!]? )*`).exec(whole)![0].length;
      const end = index + whole.length;
      const above = folded.slice(0, folded.lastIndexOf("\n", index) + 1);
      return {
        text: text.slice(index + skip, end),
        folded: (isPasted ? " " : "") + whole.slice(skip).replace(/\bdont\b/g, "don't").replace(/[.!]+$/, ""),
        endsParagraph: /^[ \t]*\n\s*\n/.test(folded.slice(end, end + 20)),
        isEmbedded: /\w/.test(above) && (!/[.!?\0]\s*$|\n\n$/.test(above) || /\n\s*\w/.test(folded.slice(end))),
      };
    },
  );
}

/** Whether a sentence can be part of a rule. A remark such as "it needs Docker" can go on with one, but not start one. */
function isRule({ text, folded }: Sentence, isFirst: boolean): boolean {
  return !text.includes(MASK) && !folded.endsWith("?") && !opensWith("task", folded) &&
    !(isFirst && opensWith("remark", folded));
}

function tidy(text: string): string {
  return oneLine(text).replace(/^(?:[\s:,;.!?–—]|- |to (?=always|never))+|[\s,;:?–—-]+$/g, "");
}

/** The rule that follows an opening phrase: the rest of its sentence, and those after it that go on with the rule. */
function ruleAfter(sentences: Sentence[], at: number, rest: string): string {
  const parts = [tidy(rest)].filter(Boolean);
  for (let i = at + 1; i < sentences.length && parts.length < 6; i++) {
    const isAnnounced = !parts.length && sentences[at].folded.endsWith(":") && !sentences[i].text.includes(MASK);
    if (!isAnnounced && (!isRule(sentences[i], !parts.length) || parts.length && sentences[i - 1].endsParagraph)) break;
    if (find("explicitAfter", sentences[i].folded, atEnd)?.index === 0) break;
    parts.push(sentences[i].text.replace(/^[-*] /, parts.length ? "; " : ""));
  }
  return tidy(parts.join(" ").replace(/\.? ; /g, "; "));
}

function atEnd(any: string): string {
  return `(?:^|[,;–—-] )(?:(?:please|pls|so|and|te rog) )*${any}(?:,? (?:please|pls|thanks|ok|te rog))?\\??$`;
}

function signalAt(sentences: Sentence[], at: number): Found | undefined {
  const { text, folded } = sentences[at];
  // Restoring an apostrophe made the folded text longer than the original.
  const upTo = (length: number): number => length - (/\bdont\b/i.test(text.slice(0, length)) ? 1 : 0);
  const opening = (kind: Signal["kind"]): Found | undefined => {
    const length = find(kind, folded)?.[0].length;
    if (length === undefined) return undefined;
    return {
      kind,
      trigger: tidy(text.slice(0, upTo(length))),
      rule: ruleAfter(sentences, at, text.slice(upTo(length))),
    };
  };
  const isQuestion = folded.endsWith("?");
  const explicit = isQuestion && !opensWith("rhetorical", folded) ? undefined : opening("explicit");
  // "Remember that flaky test" points at a thing, and "for future reference, how do I" asks about one.
  if (explicit?.rule) {
    const rest = folded.slice(explicit.trigger.length);
    const isPointing = explicit.trigger.endsWith(" that") && /^ (?:\S+ ?){1,4}$/.test(rest) && !has("statement", rest);
    return isPointing || /^,? (?:how|what|why|where) (?:do|can|is|should)\b/.test(rest) ? undefined : explicit;
  }
  const closing = find("explicitAfter", folded, atEnd);
  if (closing && (explicit || !isQuestion)) {
    const before = closing.index ? { ...sentences[at], text: text.slice(0, closing.index) } : sentences[at - 1];
    // After a task, "remember it" is about what the program should do.
    if (before && / it\b/.test(closing[0]) && opensWith("task", before.folded)) return undefined;
    const rule = before && isRule(before, true) && before.text.split(" ").length > 3 ? tidy(before.text) : "";
    return { kind: "explicit", trigger: tidy(text.slice(closing.index)), rule };
  }
  if (explicit) return explicit;
  if (isQuestion && !opensWith("rhetorical", folded)) return undefined;

  const found = opening("historical") ?? opening("preference") ?? opening("reminder") ?? opening("correction");
  if (!found || has("oneOff", folded) || reportedFrom(folded) < found.trigger.length) {
    return undefined;
  }
  // Most of these phrases are part of the rule. One that only leads up to it ends in a pause or in "that".
  const leadsUp = found.kind !== "preference" && found.kind !== "correction" && found.rule &&
    (/^[:,]/.test(text.slice(found.trigger.length)) || / (?:that|c[aă])$/i.test(found.trigger));
  const rule = leadsUp ? found.rule : ruleAfter(sentences, at, text);
  return rule.split(" ").length > 2 ? { ...found, rule, trigger: found.trigger.replace(/ \w$/, "") } : undefined;
}

/** The strongest signal in what the user typed, if there is any. */
export function detect(prompt: string): Signal | undefined {
  const sentences = sentencesOf(prompt);
  if (sentences[0]?.text.match(/^[/!]/)) return undefined;
  let weaker: Signal | undefined;
  for (let at = 0; at < sentences.length; at++) {
    const found = signalAt(sentences, at);
    const { folded, isEmbedded } = sentences[at];
    const everywhere = !!found && has("everywhere", `${folded}. ${fold(found.rule)}`);
    if (found?.kind === "explicit") return { ...found, everywhere, isDoubtful: isEmbedded || has("oneOff", folded) };
    weaker ??= found && { ...found, everywhere, isDoubtful: true };
    if (!found && (reportedFrom(folded) < Infinity || folded.endsWith(":"))) break;
  }
  return weaker;
}
