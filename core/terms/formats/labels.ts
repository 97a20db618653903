// The labels on one line of a reply, such as "Learn next:" and "Missed:", however Claude has dressed them.

export interface Labelled {
  /** In lower case. */
  name: string;
  /** What stands between it and the next label, or the end of the line. */
  text: string;
  /** Where it starts, and whether nothing but dressing comes before that. */
  start: number;
  leads: boolean;
  /** In the middle of a line, or with no colon, it might be prose, so only a term with a tag counts. */
  needsTag: boolean;
}

interface Label {
  name: string;
  /** Where its first emphasis mark is, and where its text begins. */
  start: number;
  end: number;
  /** The colon or dash after it; empty if the line ends there. */
  sign: string;
  /** The emphasis marks before the word, after it, and after the sign. */
  opening: string;
  closing: string;
  afterSign: string;
}

const LABEL =
  /([*_]{0,3})(learn[ \xa0-]{1,3}next|recalled|missed|skipped|explained|known|defined)([*_]{0,3})(?: ?([:：]| [–—→-] )([*_]{0,3})|\s*$)/gi;
// These are everyday words in a summary, so they count only with a capital and a colon.
const EVERYDAY_LABEL = /^(?:explained|known|defined)$/i;
// Before a label there may be a bullet, heading, quote mark or emoji, or else the end of a sentence.
const LEAD_IN =
  /^(?! {4}|\t)(?:[\s>#*_+•`-]|\d+[.)]|:\w+:|<(?:sub|small|b|i|em|strong)>|[\u2010-\u2017\u2020-\u2bff\ud800-\udfff\ufe0f\u200d¹·])*$/;
const SENTENCE_END = /[.!?;|·)。][*_`]* $|。$/;
const OPEN_EMPHASIS = /[*_]{1,3}(?=[^\s*_][^*_]*$)/;
// What joins one label's terms to the next label on the same line.
const JOINT = /(?<=\)[*_`]{0,3})(?: and|[^\w)*_`:]*)$|[,;/|]$/;

function hasColon({ sign }: Label): boolean {
  return sign === ":" || sign === "：";
}

function isCapital({ name, sign }: Label): boolean {
  return !!sign && name < "a";
}

function leads(line: string, label: Label): boolean {
  return LEAD_IN.test(line.slice(0, label.start));
}

/** The labels that count: one that leads the line or follows a sentence, and those with a capital after it. */
function labelsThatCount(line: string): Label[] {
  const found = [...line.matchAll(LABEL)].map((match) => {
    const [whole, opening, name, closing, sign = "", afterSign = ""] = match;
    return { name, start: match.index, end: match.index + whole.length, sign, opening, closing, afterSign };
  });
  const all = found.filter((label) => !EVERYDAY_LABEL.test(label.name) || isCapital(label) && hasColon(label));
  const followsSentence = (label: Label): boolean => isCapital(label) && SENTENCE_END.test(line.slice(0, label.start));
  const first = all.findIndex((label) => leads(line, label) || followsSentence(label));
  return first < 0 ? [] : [all[first], ...all.slice(first + 1).filter(isCapital)];
}

/** The rest of a label's line up to the next label, without the emphasis that the label opened. */
function textAfter(line: string, label: Label, next: Label | undefined): string {
  const before = line.slice(0, label.start);
  const opened = label.opening || leads(line, label) && OPEN_EMPHASIS.exec(before)?.[0] || "";
  // Marks after the colon close the label only if it opened some; otherwise they belong to the first name.
  const closesAfterSign = !!opened && !label.closing && !!label.afterSign;
  const text = ((closesAfterSign ? "" : label.afterSign) + line.slice(label.end, next?.start)).trim();
  if (next) return text.replace(JOINT, "");
  const stillOpen = label.closing || closesAfterSign ? "" : opened;
  const unclosed = before.endsWith("`") ? "`" : stillOpen;
  return unclosed ? text.replace(new RegExp(`[${unclosed[0]}]{${unclosed.length}}\\.?$`), "") : text;
}

export function labelsIn(line: string): Labelled[] {
  const labels = labelsThatCount(line);
  return labels.map((label, i) => ({
    name: label.name.toLowerCase(),
    text: textAfter(line, label, labels[i + 1]),
    start: label.start,
    leads: leads(line, label),
    needsTag: !hasColon(label) || i === 0 && !leads(line, label),
  }));
}
