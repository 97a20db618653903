// The grammar of the items after a label: `name (tag), name (tag)`, however Claude has dressed them.
import { oneLine } from "../../text/plain.ts";
import { isTerm } from "../rules/is_term.ts";
import { tidy, withoutLinks } from "../rules/name.ts";

// A tag ends an item when the line ends there, or a separator or a definition follows.
const TAG =
  /\s[*_`]{0,2}\([^()]{1,40}\)[*_`]{0,3}(?=\s*(?:$|[,;.:!|·•/&+=<–—→\u2600-\u27bf\ud83c-\ud83e-])|\s+(?:and|or|then|\d[.)])\s|(?<=\(\S+)\s\([^()]* [^()]* )/;
const SEPARATOR = /^\s*(?:[,;|·•/&+]\s*)?(?:(?:and|or|then|\d[.)])\s+(?!\())?/;
const DEFINITION = /^\s*(?:[:=–—→(]|--?>?\s)/;
// After a definition, the next item starts at a semicolon, or is one that has a definition of its own.
const ITEM_AFTER_DEFINITION = /;[^;]*?\s\(.*|[,.] [^,.;]+ \([^()]+\)[*_`]*\s*[:–—-].*/;
const SENTENCE_END = /^\s*[.!](?:\s|$)/;
const REMARK = / [–—-] .*|\.$/;
const ALL_IN_EMPHASIS = /^(\*\*?|_|`)((?:(?!\1).)+\))\.?\1\.?$/;
const MARKS_AFTER_TAG = /(?<= \([^()]+\))[*_`]+$/;

/** The line with ASCII punctuation, and with no links, closing HTML or emphasis around the whole. */
function plainLine(line: string): string {
  const plain = withoutLinks(oneLine(line))
    .replace(/ ?（/g, " (")
    .replace(/[）；：]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[，、]/g, ",")
    .replace(/。/g, ".")
    .replace(/(?:<\/\w+>)+$/, "")
    .replace(/^1[.)] /, "");
  return ALL_IN_EMPHASIS.exec(plain)?.[2] ?? plain;
}

/** Splits at commas and semicolons that stand outside brackets and code, between words. */
function splitList(text: string): string[] {
  const parts: string[] = [];
  let part = "";
  let depth = 0;
  let inCode = false;
  for (const char of text) {
    if (char === "`") inCode = !inCode;
    if ("([{<".includes(char)) depth++;
    if (")]}>".includes(char) && depth) depth--;
    const endsPart = ",;".includes(char) && !depth && !inCode && /[^\s!-/:-@]/.test(part);
    if (endsPart) parts.push(part);
    part = endsPart ? "" : part + char;
  }
  return [...parts, part];
}

/** The items up to and with one tag. */
function taggedItems(text: string): string[] {
  const parts = splitList(text);
  // Three parts before one tag are more likely one name, such as "arrange, act, assert". So are two with a clause.
  const isOneName = parts.length > 2 || /^ (?:don['’]t|not|you|then) /.test(parts[1] ?? "");
  return isOneName ? [parts.join(",")] : parts;
}

/** The terms in one line's worth of items. */
export function itemsOf(line: string, needsTag: boolean): string[] {
  const items: string[] = [];
  let rest = plainLine(line);
  while (rest) {
    const tag = TAG.exec(rest);
    if (!tag && needsTag) break;
    const end = tag ? tag.index + tag[0].length : rest.length;
    const parts = tag ? taggedItems(rest.slice(0, end)) : splitList(rest.replace(REMARK, ""));
    const found = parts.map((part) => tidy(part).replace(MARKS_AFTER_TAG, ""));
    if (found.every(isTerm)) items.push(...found);
    rest = rest.slice(end);
    if (SENTENCE_END.test(rest)) break;
    if (DEFINITION.test(rest)) rest = ITEM_AFTER_DEFINITION.exec(rest)?.[0].slice(1) ?? "";
    rest = rest.replace(SEPARATOR, "");
    // Three words or more with no tag are a remark.
    needsTag ||= /\S+ \S+ \S/.test(rest);
  }
  return items;
}
