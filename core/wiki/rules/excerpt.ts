// What is quoted of a page, to Claude and in search results. No credential is.
import { MASK, maskCode, splitFrontMatter, withoutLinkBrackets } from "../../text/markdown.ts";
import { clip, oneLine, printable } from "../../text/plain.ts";
import { holdsSecret, withoutSecrets } from "../../text/secrets.ts";
import { slugOf } from "./names.ts";
import { mentions, type Word } from "./query.ts";
import { tokensOf } from "./words.ts";

const LONGEST_READ = 200_000;
/** HTML's and Obsidian's, which a reader of the page does not see. */
const COMMENTS = /<!--[^]{0,5000}?-->|%%[^]{0,5000}?%%/g;
const FIRST_HEADING = /^\s*# (.*)/;
/** Notion ends each file's name with one. It looks like a key, and is none. */
const EXPORT_ID = / [\da-f]{32}\b/g;
const SENTENCE_END = /(?<=[.!?])\s+|(?<=。)|\n+/;

export function safeTitle(title: string): string {
  return withoutSecrets(withoutLinkBrackets(title));
}

/** Whether a page's very name gives a credential away. */
export function isNamedBySecret(path: string): boolean {
  return holdsSecret(slugOf(path).replaceAll("-", " ").replace(EXPORT_ID, ""));
}

function withoutComments(text: string): string {
  const prose = text.includes("%%") ? maskCode(text) : text;
  // In code, as in the shell's ${name%%.*}, the marks open no comment, so they are held apart meanwhile.
  const guarded = text.replace(/%%+/g, (marks, at) => prose[at] === MASK ? [...marks].join(MASK) : marks);
  return guarded.replace(COMMENTS, "").replaceAll(MASK, "");
}

/** Screened before it is cut, since a cut could part a credential from its label, which may be the title. */
function safeBody(page: { title: string; text: string }): string {
  const body = splitFrontMatter(page.text).body.slice(0, LONGEST_READ).replace(/\r\n?/g, "\n");
  const visible = withoutComments(printable(body));
  const untitled = visible.replace(FIRST_HEADING, (line, heading) => oneLine(heading) === page.title ? "" : line);
  return withoutSecrets(`# ${page.title}\n${withoutLinkBrackets(untitled)}`).replace(/.*/, "");
}

/** The stretch of a page that has the most of the words, as one line. */
export function excerpt(page: { title: string; text: string }, words: Word[], length: number): string {
  const text = safeBody(page);
  if (text.length <= length) return oneLine(text);
  const sentences = text.split(SENTENCE_END).map((sentence) => sentence.trim()).filter(Boolean);
  const scores = sentences.map(tokensOf).map((tokens) => {
    return words.reduce((score, word) => mentions(tokens, word) ? score + word.rarity : score, 0);
  });
  let from = scores.reduce((best, score, i) => score > scores[best] ? i : best, 0);
  let passage = sentences.slice(from, from + length).join(" ");
  // Near the page's end there is room left for what came before.
  while (from > 0 && passage.length + sentences[from - 1].length < length) {
    from--;
    passage = `${sentences[from]} ${passage}`;
  }
  return clip((from ? "… " : "") + oneLine(passage.slice(0, 2 * length)), length);
}
