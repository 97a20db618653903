// Whether an item names something, as opposed to declining to, giving advice, quoting the template or leaking a key.
import { holdsSecret } from "../../text/secrets.ts";
import { MAX_TERM, splitTag } from "./name.ts";

const NONE =
  /^(?:none|nothing|n\/?a|nil|nope|tbd|skip(?:ped)?|omit(?:ted)?|keine|aucun|ninguno|nenhum|nessuno|nimic|нет|无|なし|없음)$/i;
const DECLINES = /^(?:(?:nothing|none) (?:new|this|for|today|needed|here|to)|no (?:new|terms?|jargon))\b/i;
const TAG_DECLINES = /^(?:none|nothing|no|n\/a|trivial|skipped|already)(?: |$)/i;
const ADVICE = /\b(?:you|we)\b|\b(?:let's|I'\w+)\b|^(?:I|your|maybe|perhaps) /i;
const SUGGESTION = /^(?:you(?:'ll| should| might| may| could| can)|we|let's|I'\w+|maybe|perhaps) /i;
export const PROSE_WORD =
  /\b(?:it|its|you|your|i|the|a|an|that|is|are|not|how|what\w*|any\w*|some\w*|more|depends|see|later)\b(?![.-]\w)/i;
const TEMPLATE_NAME =
  /^(?:(?:first |second |your |some |another )?term|name|foo|…|\.{3}|x)[ _-]?(?:\d|[abn]|one|two|name)?$/i;
const TEMPLATE_TAG = /^(?:|(?:one.word |1.word )?tag ?\w?|category|topic|bar|y)$/i;
const PLACEHOLDER = /^\$?[<{].*[>}]$/;
// Of any script: whatever is not a space or punctuation.
const LETTER = /[^\s!-/:-@[-`{-~–—…]/;

function isTemplate(name: string, tag: string): boolean {
  const bare = (text: string): string => text.replace(/[<>[\]{}]/g, "").trim();
  return TEMPLATE_TAG.test(bare(tag)) && TEMPLATE_NAME.test(bare(name)) || PLACEHOLDER.test(tag);
}

/** Name and tag are screened apart, or `token (oauth2)` would read as a token with its value. */
export function isCredential(term: string): boolean {
  const { name, tag } = splitTag(term);
  return holdsSecret(name) || holdsSecret(tag);
}

export function isTerm(term: string): boolean {
  const { name, tag } = splitTag(term);
  const words = name.split(" ");
  const tagWords = tag.split(" ");
  if (!name || term.length > MAX_TERM || words.length > 8 || tagWords.length > 4) return false;
  if (isTemplate(name, tag) || DECLINES.test(name) || TAG_DECLINES.test(tag) || isCredential(term)) return false;
  // A tag of one word shows that Claude means a term, even `None (python)` or `you aren't gonna need it (design)`.
  if (tag && tagWords.length === 1) return words.length <= 2 || !SUGGESTION.test(name);
  if (tag) return !NONE.test(name) && !(words.length > 2 && ADVICE.test(name));
  const isProse = PROSE_WORD.test(name) || words.length > 2 && ADVICE.test(name) || /^\(|[?:!]/.test(name);
  return words.length <= 3 && LETTER.test(name) && !NONE.test(words[0]) && !isProse;
}
