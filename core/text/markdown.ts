// The one Markdown reader. Lanes edit users' files in place, so they need exact offsets and little else:
// this module hides what is not prose and leaves every other character where it was.

/** Stands in for each hidden character. Files that contain it are refused on reading. */
export const MASK = "\0";

/** A line that opens a block: a fence of backticks, one of tildes, either as a list item, or a comment. */
const OPENER = /^[ \t>]*(?:(`{3,})[^`\r\n]*$|(~{3,}).*$|(?:[-*+]|\d{1,9}[.)]) (`{3,}|~{3,})[\w+-]*$|<!--)/gm;
/** A fence that names a language, and so was meant to open a block. */
const NAMED_FENCE = /[`~]{3}\w/;
/** Text between equal runs of backticks on one line, or a comment. */
const INLINE_CODE = /(?<!`)(`{1,3})(?!`).{1,2000}?(?<!`)\1(?!`)|<!--[^]{0,2000}?-->/g;
/** The lines between an opening `---` and a closing `---` or `...`. */
const FRONT_MATTER = /^\s*---[ \t]*(?:\r\n|\n|\r)([^]*?)(?<![^\r\n])(?:---|\.\.\.)[ \t]*(?:\r\n|\n|\r|$)/;
const QUOTE_MARKS = /^(?: {0,3}> ?)+/;
/** What opens a list item or a footnote, up to its text. */
const ITEM_MARKER = /^ *(?:[-*+]|\d{1,9}[.)]|\[\^[^\]]{1,50}\]:) +/;
/** A line that no paragraph goes on from: a heading, a rule, or a masked block. */
const WHOLE_BLOCK = /^ *(?:#{1,6} |[-=*_]{3,} *$|\0)/;
const LINE_END = /\r\n|\n|\r/;

function hide(text: string): string {
  return text.replace(/\S+/g, (run) => MASK.repeat(run.length));
}

/** The offset just past what closes a block. A comment has no fence. */
function blockEnd(text: string, from: number, fence: string): number | undefined {
  const closer = fence ? new RegExp(`^[ \\t>]*${fence[0]}{${fence.length},}[ \\t]*$`, "gm") : /-->/g;
  closer.lastIndex = from;
  return closer.test(text) ? closer.lastIndex : undefined;
}

/**
 * The text with fenced code and comment blocks masked, and a byte order mark turned into a space.
 * A block that is never closed hides the rest only if `unclosed` says so: in a file that a person
 * edits it is more likely a slip, and must not make everything below it vanish.
 */
export function maskBlocks(text: string, unclosed: "hides" | "is text" = "is text"): string {
  if (text[0] === "\ufeff") text = " " + text.slice(1);
  if (!text.includes("```") && !text.includes("~~~") && !text.includes("<!--")) return text;
  // Where one opener is never closed, no later one of its kind and length can be, so the rest is searched only once.
  const shortestUnclosed = new Map<string, number>();
  let result = "";
  let done = 0;
  let lastBlock = "";
  for (const match of text.matchAll(OPENER)) {
    const [opener] = match;
    const fence = match[1] ?? match[2] ?? match[3] ?? "";
    const kind = fence.slice(0, 1);
    if (match.index < done || fence.length >= (shortestUnclosed.get(kind) ?? Infinity)) continue;
    let end = blockEnd(text, match.index + opener.length, fence);
    // After a block with another fence inside it, a bare fence that is left over closes that block and opens none.
    const isLeftOver = opener.trim() === fence && NAMED_FENCE.test(lastBlock.slice(3));
    if (unclosed === "hides" && fence && !isLeftOver) end ??= text.length;
    if (end === undefined) {
      shortestUnclosed.set(kind, fence.length);
      continue;
    }
    const block = text.slice(match.index, end);
    result += text.slice(done, match.index) + hide(block);
    lastBlock = block.trimStart();
    done = end;
  }
  return result + text.slice(done);
}

/** Indented code starts four columns past the text of the list item that it is in, and never within a paragraph. */
function maskIndented(text: string): string {
  const itemColumns = [0];
  let inParagraph = false;
  return text.replace(/(.*)(?:\r\n|[^]|$)/g, (whole, line: string) => {
    const content = line.replace(QUOTE_MARKS, "").replaceAll("\t", "    ");
    const indent = content.search(/\S/);
    if (indent < 0) {
      inParagraph = false;
      return whole;
    }
    while (itemColumns.at(-1)! > indent) itemColumns.pop();
    if (!inParagraph && indent >= itemColumns.at(-1)! + 4) return hide(whole);
    const marker = ITEM_MARKER.exec(content)?.[0];
    if (marker) itemColumns.push(Math.min(marker.length, indent + 4));
    inParagraph = !WHOLE_BLOCK.test(content);
    return whole;
  });
}

/** As `maskBlocks`, with indented code, inline code and inline comments masked too. */
export function maskCode(text: string): string {
  return maskIndented(maskBlocks(text)).replace(INLINE_CODE, hide);
}

/** The text with no double brackets. A link loses them, and in code, which needs them, they are set apart. */
export function withoutLinkBrackets(text: string): string {
  if (!text.includes("[[") && !text.includes("]]")) return text;
  const prose = maskCode(text);
  return text.replace(/\[\[+|\]\]+/g, (brackets, at) => prose[at] === MASK ? [...brackets].join(" ") : "");
}

/** The line end that a file uses. */
export function lineEnd(text: string): string {
  return LINE_END.exec(text)?.[0] ?? "\n";
}

export interface Parts {
  /** What stands between the `---` lines, or undefined if the text has no front matter. */
  head?: string;
  body: string;
}

export function splitFrontMatter(text: string): Parts {
  const match = FRONT_MATTER.exec(text);
  return match ? { head: match[1], body: text.slice(match[0].length) } : { body: text.replace(/^\ufeff/, "") };
}

/** A value without its quotes, or a comment after it. */
function bareValue(written: string): string {
  const value = written.trim();
  const quoted = /^(["'])(.*)\1(?: +#.*)?$/.exec(value);
  return quoted ? quoted[2] : value.split(" #")[0].trim();
}

/** Unindented `key: value` lines, each with the `- item` lines under it. The first of a repeated key counts. */
export function plainFields(head: string): Record<string, string | string[]> {
  const fields: Record<string, string | string[]> = Object.create(null);
  let list: string[] | undefined;
  for (const line of head.replace(/^\ufeff/, "").split(LINE_END)) {
    const item = /^\s*- (.*)/.exec(line);
    if (item) list?.push(bareValue(item[1]));
    const pair = /^(\w[^:]{0,80}):(.*)/.exec(line);
    if (!pair) continue;
    const value = bareValue(pair[2]);
    list = value ? undefined : [];
    fields[pair[1].trim()] ??= list ?? value;
  }
  return fields;
}

/** Commas inside braces do not split, as in the glob `*.{js,ts}`. */
function splitAtCommas(text: string): string[] {
  const unbracketed = text.replace(/^\[(.*)\]$/, "$1");
  return unbracketed.match(/(?:\{[^{}]*\}|[^,])+/g) ?? [];
}

/** A field as a list, whether it was written as one or as `a, b` or `[a, b]`. */
export function listOf(value: unknown): string[] {
  const items = Array.isArray(value) ? value : splitAtCommas(`${value ?? ""}`);
  const unquoted = items.map((item) => `${item ?? ""}`.trim().replace(/^["'`]|["'`]$/g, ""));
  return unquoted.filter(Boolean);
}
