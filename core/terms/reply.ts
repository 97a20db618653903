// Reads the labelled lines at the end of a reply: "Learn next:", "Recalled:" and "Missed:".
import { MASK, maskBlocks } from "../text/markdown.ts";
import { clip, oneLine, printable } from "../text/plain.ts";
import { holdsSecret } from "../text/secrets.ts";
import { MAX_TERM, splitTag, tidy, withoutLinks } from "./name.ts";

export interface Reading {
  terms: string[];
  recalled: string[];
  missed: string[];
}

/** The labels close a reply, so only this much of its end is searched for them. */
const TAIL = 100_000;
const LONGEST_LINE = 1000;
const LABEL = /([*_]{0,3})(learn[ \xa0-]{1,3}next|recalled|missed)([*_]{0,3})(?: ?([:：]| [–—→-] )([*_]{0,3})|\s*$)/gi;
// Before a label there may be a bullet, heading, quote mark or emoji, or else the end of a sentence.
const LEAD_IN =
  /^(?! {4}|\t)(?:[\s>#*_+•`-]|\d+[.)]|:\w+:|<(?:sub|small|b|i|em|strong)>|[\u2010-\u2017\u2020-\u2bff\ud800-\udfff\ufe0f\u200d¹·])*$/;
const SENTENCE_END = /[.!?;|·)。][*_`]* $|。$/;
const BULLET = /^[\s>]*(?:[-*+•–]|\d+[.)])\s+/;
// A tag ends an item when the line ends there, or a separator or a definition follows.
const TAG =
  /\s[*_`]{0,2}\([^()]{1,40}\)[*_`]{0,3}(?=\s*(?:$|[,;.:!|·•/&+=<–—→\u2600-\u27bf\ud83c-\ud83e-])|\s+(?:and|or|then|\d[.)])\s|(?<=\(\S+)\s\([^()]* [^()]* )/g;
const SEPARATOR = /^\s*(?:[,;|·•/&+]\s*)?(?:(?:and|or|then|\d[.)])\s+(?!\())?/;
const DEFINITION = /^\s*(?:[:=–—→(]|--?>?\s)/;
const NOTHING =
  /^(?:none|nothing|n\/?a|nil|nope|tbd|skip(?:ped)?|omit(?:ted)?|no(?: new)?(?: terms?| jargon)?)(?:$| )/i;

function isPlaceholder(name: string, tag: string): boolean {
  const bare = (text: string): string => text.replace(/[<>[\]{}]/g, "").trim();
  return /^(?:(?:first |second |your |some |another )?term|name|foo|…|\.{3}|x)[ _-]?(?:\d|[abn]|one|two|name)?$/i.test(
        bare(name),
      ) &&
      /^(?:|(?:one.word |1.word )?tag ?\w?|category|topic|bar|y)$/i.test(bare(tag)) ||
    /^\$?[<{].*[>}]$/.test(tag);
}

/** Whether an item names something, as opposed to declining to, giving advice or quoting the template. */
function isTerm(term: string): boolean {
  const { name, tag } = splitTag(term);
  const words = name.split(" ").length;
  if (!name || term.length > MAX_TERM || words > 7 || tag.split(" ").length > 4 || isPlaceholder(name, tag)) {
    return false;
  }
  if (
    /^(?:none|nothing|no|n\/a|trivial|skip\w*|already)\b/i.test(tag.replace(/^no-/, "")) &&
    (!tag.includes("-") || words > 1)
  ) return false;
  if (words > 2 && /\b(?:you|your|you'\w+|we|let's|I'\w+)\b|^(?:I|maybe|perhaps) /i.test(name)) return false;
  if (tag) {
    return !NOTHING.test(name) ||
      !tag.includes(" ") && !/^(?:nothing|none|no) (?:new|this|for|today|needed)|^n\/a/i.test(name);
  }
  return words <= 3 && /[^\s!-/:-@[-`{-~–—…]/.test(name) && !NOTHING.test(name) && !/^\(|[?:!]/.test(name) &&
    !/\b(?:it|its|you|your|i|the|a|an|that|is|are|not|how|what\w*|any\w*|some\w*|more|depends|see|later)\b(?![.-]\w)/i
      .test(name);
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

/** The terms in one line's worth of items. It stops at the first thing that is not a term. */
function itemsOf(line: string, needsTag: boolean): string[] {
  let rest = withoutLinks(oneLine(line)).replace(/ ?（/g, " (").replace(/[）；：]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[，、]/g, ",").replace(/。/g, ".").replace(/(?:<\/\w+>)+$/, "").replace(/^1[.)] /, "");
  rest = /^(\*\*?|_|`)((?:(?!\1).)+\))\.?\1\.?$/.exec(rest)?.[2] ?? rest;
  const items: string[] = [];
  while (rest) {
    TAG.lastIndex = 0;
    const tagged = TAG.test(rest);
    if (!tagged && needsTag) break;
    const end = tagged ? TAG.lastIndex : rest.length;
    const found = splitList(tagged ? rest.slice(0, end) : rest.replace(/ [–—-] .*|\.$/, "")).map((item) =>
      tidy(item).replace(/(?<= \([^()]+\))[*_`]+$/, "")
    );
    if (!found.every(isTerm)) break;
    items.push(...found);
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

/** The items in the list, or the plain lines, under a label that stands alone. */
function itemsBelow(lines: string[], needsTag: boolean): string[] {
  const items: string[] = [];
  let afterGap = false;
  for (const line of lines) {
    if (/^[\s>]*$/.test(line)) {
      afterGap = true;
      continue;
    }
    const bullet = BULLET.test(line);
    if (line.length > LONGEST_LINE || line.includes(MASK) || line.search(LABEL) >= 0) break;
    if (items.length && /^\s{2}/.test(line) && !/^\s{2}/.test(lines.find((first) => first.trim())!)) continue;
    if (!bullet && afterGap && items.length) break;
    const found = itemsOf(line.replace(BULLET, "").replace(/^[\s>]*> /, ""), needsTag || !bullet);
    if (!found.length) break;
    items.push(...found);
    afterGap = false;
  }
  return items;
}

export function readReply(reply: string): Reading {
  const reading: Reading = { terms: [], recalled: [], missed: [] };
  if (reply.slice(-TAIL).search(/learn[ \xa0-]+next|recalled|missed/i) < 0) return reading;
  const lines = printable(
    maskBlocks(reply.replaceAll(MASK, ""), "hides").slice(-TAIL).replace(/\r\n?/g, "\n").replaceAll(MASK, "¦"),
  )
    .split("\n").map((line) => /^[\s¦]*¦/.test(line) ? MASK : line);
  let lastHint = -2;
  lines.forEach((line, row) => {
    const labels = line.length > LONGEST_LINE ? [] : [...line.matchAll(LABEL)];
    labels.forEach(({ 0: whole, 1: marks, 2: label, 3: closed, 4: colon, 5: after = "", index }, i) => {
      const before = line.slice(0, index);
      const leads = LEAD_IN.test(before);
      if (!leads && !(colon && SENTENCE_END.test(before) && /^[A-Z]/.test(label))) return;
      const opened = marks || leads && /[*_]{1,3}(?=[^\s*_][^*_]*$)/.exec(before)?.[0] || "";
      // Marks after the colon close the label only if it opened some; otherwise they belong to the first name.
      const closes = opened && !closed && after;
      let body = (closes ? "" : after) +
        line.slice(index + whole.length, labels[i + 1]?.[4] ? labels[i + 1].index : undefined);
      const unclosed = before.endsWith("`") ? "`" : closed || closes ? "" : opened;
      if (unclosed) body = body.trimEnd().replace(new RegExp(`[${unclosed[0]}]{${unclosed.length}}\\.?$`), "");
      const isHint = /^l/i.test(label);
      const items = body.trim()
        ? itemsOf(body, !leads || !":：".includes(colon))
        : leads
        ? itemsBelow(lines.slice(row + 1, row + 25), !colon)
        : [];
      if (!isHint) reading[/^r/i.test(label) ? "recalled" : "missed"].push(...items);
      else if (items.length) {
        reading.terms = [...lastHint === row - 1 ? reading.terms : [], ...items].slice(0, 2);
        lastHint = row;
      }
    });
  });
  return reading;
}

/** The sentence of the reply in which a term was used, to jog the user's memory later. */
export function sentenceAbout(term: string, reply: string): string {
  const prose = maskBlocks(reply.slice(-TAIL), "hides");
  const name = splitTag(term).name.toLowerCase().replace(/(?<=\w{4})s$|\(\)$/, "");
  const sentence = prose.split(/(?<=[.!?])\s|(?<=。)|[\r\n]/)
    .find((text) =>
      text.toLowerCase().includes(name) && !text.includes(MASK) && !/learn.next/i.test(text) && !text.includes(term)
    );
  const shown = clip(oneLine((sentence ?? "").slice(0, 1000).replace(BULLET, "").replaceAll("**", "")), 240);
  return holdsSecret(shown) ? "" : shown;
}
