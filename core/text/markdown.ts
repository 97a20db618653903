// The one Markdown reader. Lanes edit users' files in place, so they need exact offsets and little else:
// this module hides what is not prose and leaves every other character where it was.

/** Stands in for each hidden character. Files that contain it are refused on reading. */
export const MASK = "\0";

const OPENER = /^[ \t>]*(?:(`{3,})[^`\r\n]*$|(~{3,}).*$|(?:[-*+]|\d{1,9}[.)]) (`{3,}|~{3,})[\w+-]*$|<!--)/gm;

function hide(text: string): string {
  return text.replace(/\S+/g, (run) => MASK.repeat(run.length));
}

function blockEnd(text: string, from: number, fence: string | undefined): number {
  const closer = fence ? new RegExp(`^[ \\t>]*${fence[0]}{${fence.length},}[ \\t]*$`, "gm") : /-->/g;
  closer.lastIndex = from;
  return closer.test(text) ? closer.lastIndex : -1;
}

/**
 * The text with fenced code and comment blocks masked, and a byte order mark turned into a space.
 * A block that is never closed hides the rest only if `unclosed` says so: in a file that a person
 * edits it is more likely a slip, and must not make everything below it vanish.
 */
export function maskBlocks(text: string, unclosed: "hides" | "is text" = "is text"): string {
  if (text[0] === "\ufeff") text = " " + text.slice(1);
  if (!text.includes("```") && !text.includes("~~~") && !text.includes("<!--")) return text;
  const shortestUnclosed: Record<string, number> = {};
  let result = "";
  let done = 0;
  let lastBlock = "";
  OPENER.lastIndex = 0;
  for (let match; (match = OPENER.exec(text));) {
    const fence = match[1] ?? match[2] ?? match[3];
    const [kind, length] = fence ? [fence[0], fence.length] : ["<", 0];
    if (length >= shortestUnclosed[kind]) continue;
    let end = blockEnd(text, OPENER.lastIndex, fence);
    // After a block with another fence inside it, a bare fence that is left over closes that block and opens none.
    const isLeftOver = match[0].trim() === fence && /[`~]{3}\w/.test(lastBlock.slice(3));
    if (end < 0 && (unclosed === "is text" || !fence || isLeftOver)) {
      shortestUnclosed[kind] = length;
      continue;
    }
    if (end < 0) end = text.length;
    lastBlock = text.slice(match.index, end).trimStart();
    result += text.slice(done, match.index) + hide(text.slice(match.index, end));
    done = OPENER.lastIndex = end;
  }
  return result + text.slice(done);
}

/** As `maskBlocks`, with inline code and inline comments masked too. */
export function maskCode(text: string): string {
  return maskBlocks(text).replace(/(?<!`)(`{1,3})(?!`).{1,2000}?(?<!`)\1(?!`)|<!--[^]{0,2000}?-->/g, hide);
}

/** The line end that a file uses. */
export function lineEnd(text: string): string {
  return /\r\n|\n|\r/.exec(text)?.[0] ?? "\n";
}

export interface Parts {
  /** What stands between the `---` lines, or undefined if the text has no front matter. */
  head?: string;
  body: string;
}

export function splitFrontMatter(text: string): Parts {
  const match = /^\s*---[ \t]*(?:\r\n|\n|\r)([^]*?)(?<![^\r\n])(?:---|\.\.\.)[ \t]*(?:\r\n|\n|\r|$)/.exec(text);
  return match ? { head: match[1], body: text.slice(match[0].length) } : { body: text.replace(/^\ufeff/, "") };
}

/** Unindented `key: value` lines, each with the `- item` lines under it. The first of a repeated key counts. */
export function plainFields(head: string): Record<string, string | string[]> {
  const fields: Record<string, string | string[]> = Object.create(null);
  const bare = (value: string): string => /^(["'])(.*)\1(?: +#.*)?$/.exec(value)?.[2] ?? value.split(" #")[0].trim();
  let list: string[] | undefined;
  for (const line of head.replace(/^\ufeff/, "").split(/\r\n|\n|\r/)) {
    const item = /^\s*- (.*)/.exec(line);
    const pair = /^(\w[^:]{0,80}):(.*)/.exec(line);
    if (item) list?.push(bare(item[1].trim()));
    if (!pair) continue;
    const value = bare(pair[2].trim());
    list = value ? undefined : [];
    fields[pair[1].trim()] ??= list ?? value;
  }
  return fields;
}

/** A field as a list, whether it was written as one or as `a, b` or `[a, b]`. Commas inside braces do not split. */
export function listOf(value: unknown): string[] {
  const items = Array.isArray(value)
    ? value
    : `${value ?? ""}`.replace(/^\[(.*)\]$/, "$1").match(/(?:\{[^{}]*\}|[^,])+/g) ?? [];
  return items.map((item) => `${item ?? ""}`.trim().replace(/^["'`]|["'`]$/g, "")).filter(Boolean);
}
