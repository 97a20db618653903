// Whether a prompt teaches something. A sentence counts by how it opens, which keeps out text that merely has the words.
import { fold } from "../../text/plain.ts";
import { readTyped, type TypedPrompt } from "../../text/typed.ts";
import type { Kind } from "./cues.ts";
import { type Extent, listedRules, ruleFrom, ruleUpTo, withWhatLeadsUp } from "./extent.ts";
import { closingRequestAt, find, opensWith, signalLength } from "./phrases.ts";
import { isAside, type Sentence, sentencesOf } from "./sentences.ts";

interface Said {
  /** In the user's words. */
  text: string;
  /** Why a request to remember it is put to the user first. Every other kind of signal always is. */
  doubt?: string;
}

export interface Signal {
  kind: Kind;
  /** None if the prompt only points at a rule. */
  rules: Said[];
  /** The words that gave it away. */
  trigger: string;
  /** What follows the rules, and was taken for a task or a question. */
  leftOut: string;
  everywhere: boolean;
}

type Found = Extent & Pick<Signal, "kind" | "trigger">;

/** Only this much typed text is searched for a request. People make one in a few lines; a longer text is a document. */
const SEARCHED = 3000;

const CODE = /```[^]*?```|`[^`\n]*`/g;

const WEAKER_KINDS = ["historical", "preference", "reminder", "correction"] as const;

/** The rule after a request of `length` characters, which opens a sentence. */
function openedAt(prompt: TypedPrompt, sentences: Sentence[], at: number, length: number): Found {
  const { wordsAt } = sentences[at];
  const extent = ruleFrom(prompt, sentences.slice(at), wordsAt + length);
  const whole = withWhatLeadsUp(extent, prompt, sentences.slice(0, at + 1));
  return { kind: "explicit", trigger: prompt.text.slice(wordsAt, wordsAt + length), ...whole };
}

function requestAt(prompt: TypedPrompt, sentences: Sentence[], at: number): Found | undefined {
  const { folded, wordsAt, end } = sentences[at];
  const length = signalLength("explicit", folded);
  const opened = length ? openedAt(prompt, sentences, at, length) : undefined;
  const closingAt = closingRequestAt(folded);
  // "Remember that X, and write it down" asks twice.
  if (closingAt === undefined || (closingAt > 0 && opened?.rule)) return opened;

  const before = sentences.slice(0, closingAt ? at + 1 : at);
  const words = prompt.text.slice(wordsAt + closingAt, end).replace(/^[ ,;–—-]+|[.!?]$/g, "");
  // After a task, "remember it" is about what the program should do.
  if (/ it\b/i.test(words) && opensWith("task", before.at(-1)?.folded ?? "")) return undefined;
  const earlier = ruleUpTo(prompt, before, closingAt ? wordsAt + closingAt : before.at(-1)?.end ?? 0);
  if (!earlier.rule && opened) return opened;
  // "X. Remember that. Y." may mean either, so both are kept.
  const after = ruleFrom(prompt, sentences.slice(at), end);
  // "…so that we never do it again" says what the words before it are.
  const purpose = words.includes(" so ") ? words : "";
  const rule = earlier.rule && [earlier.rule, purpose, after.rule].filter(Boolean).join(" ");
  const doubt = after.rule ? "it is not clear which sentence is the rule" : earlier.doubt;
  return { kind: "explicit", trigger: words, rule, leftOut: after.leftOut, doubt };
}

function weakerAt(prompt: TypedPrompt, sentences: Sentence[], at: number): Found | undefined {
  const { folded, wordsAt } = sentences[at];
  for (const kind of WEAKER_KINDS) {
    const length = signalLength(kind, folded);
    if (!length) continue;
    if (find("oneOff", folded) || reportedFrom(folded) < length) return undefined;
    // Most of these phrases are part of the rule. One that only leads up to it ends in a pause or in "that", and
    // holds nothing that could turn it around, as "I don't think we agreed that" does.
    const phrase = folded.slice(0, length);
    const canLeadUp = (kind === "historical" || kind === "reminder") && phrase !== folded && !find("lasting", phrase);
    const leadsUp = canLeadUp && (/[:,]/.test(folded[length]) || / (?:that|ca)$/.test(phrase));
    // A correction is known again by its words, which a task after it would change.
    const task = kind === "correction" ? sentences.findIndex((one, i) => i > at && isAside(one, prompt)) : -1;
    const { rule } = ruleFrom(
      prompt,
      sentences.slice(at, task < 0 ? undefined : task),
      wordsAt + (leadsUp ? length : 0),
    );
    // A proposal is its first paragraph, unless that only announces the next.
    const [paragraph] = rule.split(/(?<![:\s])[ \t]*\n\s*\n/);
    const trigger = prompt.text.slice(wordsAt, wordsAt + length).replace(/ \w?$/, "");
    return paragraph.split(" ").length > 2 ? { kind, trigger, rule: paragraph, leftOut: "" } : undefined;
  }
}

/** Where someone else's words begin, as after "it says:". */
function reportedFrom(folded: string): number {
  const frame = folded.includes(":") && find("reported", folded);
  return frame ? frame.index + frame[0].length : Infinity;
}

/** Whether a sentence stands among other lines, or after one that does not end, as an unmarked paste would. */
function isEmbedded({ prose }: TypedPrompt, { start, end }: Sentence): boolean {
  const above = prose.slice(0, prose.lastIndexOf("\n", start) + 1);
  const hasEnded = above.endsWith("\n\n") || /[.!?\0]/.test(above.trimEnd().slice(-1));
  return /\w/.test(above) && (!hasEnded || /\n[ \t]*\w/.test(prose.slice(end)));
}

function wordsOf(rule: string): string {
  return fold(rule.replace(CODE, ""));
}

function whyNotLasting(rule: string): string | undefined {
  if (rule.endsWith("?") && !rule.includes("\n")) return "it ends as a question does";
  if (find("oneOff", wordsOf(rule))) return "it may be for this one time";
  const clauses = wordsOf(rule).split(/[.,;!](?:\s|$)|\n/);
  if (clauses.some((clause) => find("moment", clause))) return "it may be about the present moment";
}

function isForAllProjects({ trigger, rule }: Found): boolean {
  if (find("everywhere", `${fold(trigger)}:`)) return true;
  const words = wordsOf(rule);
  return !!find("everywhere", words.split("\n")[0]) && !find("local", words);
}

function signalOf(found: Found, prompt: TypedPrompt, sentence: Sentence): Signal {
  const { kind, rule, trigger, leftOut } = found;
  const signal = { kind, trigger, leftOut, everywhere: isForAllProjects(found) };
  if (kind !== "explicit") return { ...signal, rules: [{ text: rule }] };
  // A request that closes the prompt is expected to have lines above it.
  const isLast = !leftOut && !prompt.text.includes(rule, sentence.start);
  const mayBePasted = !isLast && isEmbedded(prompt, sentence);
  const doubt = found.doubt ?? (mayBePasted ? "it may be part of something pasted" : undefined);
  const texts = rule ? listedRules(rule) : [];
  return { ...signal, rules: texts.map((text) => ({ text, doubt: doubt ?? whyNotLasting(text) })) };
}

/** The strongest signal in what the user typed, if there is any. */
export function detect(text: string): Signal | undefined {
  const prompt = readTyped(text);
  if (/^\s*[/!]/.test(prompt.prose.slice(0, 99))) return undefined;
  const sentences = sentencesOf(prompt);
  let weaker: Signal | undefined;
  let searched = 0;
  for (const [at, sentence] of sentences.entries()) {
    const { folded, isSetIn } = sentence;
    if (searched > SEARCHED) break;
    searched += folded.length;
    const canTeach = folded && (!isSetIn || at === 0) && (!folded.endsWith("?") || opensWith("rhetorical", folded));
    const found = canTeach ? requestAt(prompt, sentences, at) ?? weakerAt(prompt, sentences, at) : undefined;
    if (found?.kind === "explicit") return signalOf(found, prompt, sentence);
    if (found) weaker ??= signalOf(found, prompt, sentence);
    else if (reportedFrom(folded) < Infinity || folded.endsWith(":")) break;
  }
  return weaker;
}
