// Turns any text into words for the index. Only letters and digits get through, so any prompt is a safe query.
import { eng } from "stopword/src/stopwords_eng.js";
import { fold } from "../../text/plain.ts";

export interface Word {
  /** An FTS5 phrase. */
  query: string;
  /** What the word's forms start with, for finding it in a page's text. */
  stem: string;
  /** How much it says about which page is meant: little for a word in every request to Claude, more for a long one. */
  specificity: number;
}

const MOST_WORDS = 48;
const UNSPACED = /[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+/g;
// Pairs of characters that are grammar: all hiragana, Chinese with a function word, and Korean endings.
const GRAMMAR =
  /^[\u3040-\u309f]+$|[的了我们你可以这那个吗呢么怎是在请帮把]|^(?:주세|세요|해요|해줘|어떻|떻게|니다|합니|습니|하는|확인|인해|해)$/;
const STOP_WORDS = new Set<string>([
  ...eng,
  ...("s t d m ll ve re not no yes does doesn don didn isn aren wasn won can just please why when will its so us again " +
    "ok okay thanks thank hi hey let lets want need needs help again then than once without within about any anything " +
    "something things thing really actually maybe also already always keeps keep getting gets going goes go am one " +
    "know think sure able every right good look looks tell show give seems using used use").split(" "),
]);
const EVERYDAY = new Set(
  ("add fix run write create update change remove delete set check find explain work fail error bug issue problem test code " +
    "file function method class line new old first last time user data value name type list page app project build start " +
    "stop call return try make move read open result case number default handle version script command server local " +
    "request simple small large long slow fast better different back next end part way instead help empty two")
    .split(" "),
);

/** Scripts that put no spaces between words are indexed as overlapping pairs of characters. */
export function spaced(text: string): string {
  if (!/[^\0-\x7f]/.test(text)) return text;
  return text.normalize("NFKC").replace(
    UNSPACED,
    (run) => ` ${run.length < 3 ? run : [...run.slice(1)].map((char, i) => run[i] + char).join(" ")} `,
  );
}

/** The stop words of the language that the tokens seem to be in, if that is not English. */
async function foreignStopWords(tokens: string[]): Promise<Set<string> | undefined> {
  const hits = (stop: Set<string>): number => tokens.filter((token) => stop.has(token)).length;
  const english = hits(STOP_WORDS);
  if (tokens.length < 3 || english >= tokens.length / 4) return undefined;
  const { STOP_LISTS } = await import("./other_languages.ts");
  const best = STOP_LISTS.map((list) => new Set(fold(list.join(" ")).split(" "))).reduce((a, b) =>
    hits(b) > hits(a) ? b : a
  );
  return hits(best) > english ? best : undefined;
}

/** `base` is the token without an English ending. */
function specificityOf(token: string, base: string): number {
  const forms = [token, base, `${base}e`, base.slice(0, -1)];
  if (/^(?:\d+|[a-z])$/.test(token) || forms.some((form) => EVERYDAY.has(form))) return 0.4;
  // A long word is likely a technical name, unless it ends as ordinary nouns do.
  if (base.length >= 9 && !/(?:[st]ion|ment|ity|[ae]nce)s?$/.test(token)) return 1.3;
  return base.length <= 4 && token < "\u0e00" ? 0.85 : 1;
}

export async function wordsOf(text: string, keepAll = false): Promise<Word[]> {
  const folded = fold(spaced(text));
  // Property classes take half a millisecond to compile, which most prompts can do without.
  const tokens = folded.match(/[^\0-\x7f]/.test(folded) ? /[\p{L}\p{N}\p{M}]+/gu : /[a-z0-9]+/g) ?? [];
  const foreign = await foreignStopWords(tokens);
  const meaningful = tokens.filter((token) =>
    !STOP_WORDS.has(token) && !foreign?.has(token) && !(token > "\u3000" && GRAMMAR.test(token))
  );
  const joined = new Map([...folded.matchAll(/\b([a-z]{1,20})-([a-z0-9]{1,20})/g)].map(([, a, b]) => [a, a + b]));
  const words = new Map<string, Word>();
  for (const token of meaningful.length || !keepAll ? meaningful : tokens) {
    if (words.size === MOST_WORDS) break;
    const base = token.replace(/(?<=[a-z]{3})(?:ing|ed|es|s)$/, "");
    // The index stems English only. In other languages the endings are left open instead.
    const isInflected = (foreign || /[^\0-\x7f]/.test(token)) && token.length > 4;
    const stem = isInflected
      ? token.slice(0, Math.max(4, token.length - 3, Math.min(5, token.length - 1)))
      : base.replace(/(?<=.{4})[ey]$/, "");
    const isOpen = isInflected || token.length === 1 && token > "\u0e00";
    // UTF8 and UTF-8, or e-mail and email, are one word written two ways.
    const spellings = new Set([token, token.replace(/(?<=^[a-z]+)(?=\d+$)/, " "), joined.get(token) ?? token]);
    const forms = [...spellings].map((form) => `"${form}"`).concat(isOpen ? `"${stem}"*` : []);
    if (!words.has(stem)) {
      words.set(stem, { query: `(${forms.join(" OR ")})`, stem, specificity: specificityOf(token, base) });
    }
  }
  return [...words.values()];
}

/** Whether a folded text has a form of the word. */
export function mentions(folded: string, { stem }: Word): boolean {
  for (let at = folded.indexOf(stem); at >= 0; at = folded.indexOf(stem, at + 1)) {
    const isWhole = stem.length > 3 ||
      !/^[a-z]{2}/.test(folded.slice(at + stem.length, at + stem.length + 3).replace(/^(?:ing|ed|es)/, ""));
    if (stem > "\u0e00" || isWhole && !/[a-z0-9]/.test(folded[at - 1] ?? "")) return true;
  }
  return false;
}

/** About how many words of substance a title has. */
export function countWords(title: string): number {
  return fold(spaced(title)).split(/[\s,:/-]+/).filter((token) => token && !STOP_WORDS.has(token)).length;
}
