// The grammar of the items after a label: `name (tag), name (tag)`, however Claude has dressed them.
import { oneLine } from "../../text/plain.ts";
import { MAX_TERM, splitTag, tidy, withoutLinks } from "../rules/name.ts";

// A tag ends an item when the line ends there, or a separator or a definition follows.
const TAG =
  /\s[*_`]{0,2}\([^()]{1,40}\)[*_`]{0,3}(?=\s*(?:$|[,;.:!|·•/&+=<–—→\u2600-\u27bf\ud83c-\ud83e-])|\s+(?:and|or|then|\d[.)])\s|(?<=\(\S+)\s\([^()]* [^()]* )/g;
const SEPARATOR = /^\s*(?:[,;|·•/&+]\s*)?(?:(?:and|or|then|\d[.)])\s+(?!\())?/;
const DEFINITION = /^\s*(?:[:=–—→(]|--?>?\s)/;
const NONE =
  /^(?:none|nothing|n\/?a|nil|nope|tbd|skip(?:ped)?|omit(?:ted)?|keine|aucun|ninguno|nenhum|nessuno|nimic|нет|无|なし|없음)$/i;
const DECLINES = /^(?:(?:nothing|none) (?:new|this|for|today|needed|here|to)|no (?:new|terms?|jargon))\b/i;
const ADVICE = /\b(?:you|we)\b|\b(?:let's|I'\w+)\b|^(?:I|your|maybe|perhaps) /i;
const PROSE_WORD =
  /\b(?:it|its|you|your|i|the|a|an|that|is|are|not|how|what\w*|any\w*|some\w*|more|depends|see|later)\b(?![.-]\w)/i;
const TEMPLATE_NAME =
  /^(?:(?:first |second |your |some |another )?term|name|foo|…|\.{3}|x)[ _-]?(?:\d|[abn]|one|two|name)?$/i;
const TEMPLATE_TAG = /^(?:|(?:one.word |1.word )?tag ?\w?|category|topic|bar|y)$/i;

function isTemplate(name: string, tag: string): boolean {
  const bare = (text: string): string => text.replace(/[<>[\]{}]/g, "").trim();
  return TEMPLATE_TAG.test(bare(tag)) && TEMPLATE_NAME.test(bare(name)) || /^\$?[<{].*[>}]$/.test(tag);
}

/** Whether an item names something, as opposed to declining to, giving advice or quoting the template. */
function isTerm(term: string): boolean {
  const { name, tag } = splitTag(term);
  const [words, tagWords] = [name.split(" ").length, tag.split(" ").length];
  if (!name || term.length > MAX_TERM || words > 7 || tagWords > 4 || isTemplate(name, tag)) return false;
  if (DECLINES.test(name) || words > 2 && ADVICE.test(name)) return false;
  // `None (python)` is a term; `none (trivial reply)` is not.
  if (tag) {
    return !/^(?:none|nothing|no|n\/a|trivial|skipped|already)(?: |$)/i.test(tag) &&
      (tagWords === 1 || !NONE.test(name));
  }
  const hasLetter = /[^\s!-/:-@[-`{-~–—…]/.test(name);
  return words <= 3 && hasLetter && !NONE.test(name.split(" ")[0]) && !/^\(|[?:!]/.test(name) && !PROSE_WORD.test(name);
}

/** Splits at commas and semicolons that stand outside brackets and code, between words. */
function splitList(text: string): string[] {
  const parts = [""];
  let [depth, inCode] = [0, false];
  for (const char of text) {
    if (char === "`") inCode = !inCode;
    depth = Math.max(0, depth + Number("([{<".includes(char)) - Number(")]}>".includes(char)));
    if (",;".includes(char) && !depth && !inCode && /[^\s!-/:-@]/.test(parts.at(-1)!)) parts.push("");
    else parts[parts.length - 1] += char;
  }
  return parts;
}

/** The terms in one line's worth of items. */
export function itemsOf(line: string, needsTag: boolean): string[] {
  let rest = withoutLinks(oneLine(line)).replace(/ ?（/g, " (").replace(/[）；：]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[，、]/g, ",").replace(/。/g, ".").replace(/(?:<\/\w+>)+$/, "").replace(/^1[.)] /, "");
  rest = /^(\*\*?|_|`)((?:(?!\1).)+\))\.?\1\.?$/.exec(rest)?.[2] ?? rest;
  const items: string[] = [];
  while (rest) {
    TAG.lastIndex = 0;
    const tagged = TAG.test(rest);
    if (!tagged && needsTag) break;
    const end = tagged ? TAG.lastIndex : rest.length;
    const parts = splitList(tagged ? rest.slice(0, end) : rest.replace(/ [–—-] .*|\.$/, ""));
    // Three parts before one tag are more likely one name, such as "arrange, act, assert".
    const found = (tagged && parts.length > 2 ? [parts.join(",")] : parts)
      .map((item) => tidy(item).replace(/(?<= \([^()]+\))[*_`]+$/, ""));
    if (found.every(isTerm)) items.push(...found);
    rest = rest.slice(end);
    if (/^\s*[.!](?:\s|$)/.test(rest)) break;
    // After a definition, the next item starts at a semicolon, or is one that has a definition of its own.
    if (DEFINITION.test(rest)) {
      rest = /;[^;]*?\s\(.*|[,.] [^,.;]+ \([^()]+\)[*_`]*\s*[:–—-].*/.exec(rest)?.[0].slice(1) ?? "";
    }
    rest = rest.replace(SEPARATOR, "");
    needsTag ||= /\S+ \S+ \S/.test(rest);
  }
  return items;
}
