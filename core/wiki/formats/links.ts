// Where the links are in a page.
import { maskCode } from "../../text/markdown.ts";

export interface Link {
  target: string;
  /** The offset of the target in the text. */
  at: number;
}

/** `[[target]]`, with any `|label`, `#heading` or `^block` after the target. The first group is padding. */
const WIKILINK = /(?<!\\)\[\[( *)([^\[\]|#^\r\n\0]{1,300})(?:[|#^][^\[\]\r\n]{0,300})?\]\]/g;

/** The links in a text, but for those in code and comments and those to a heading of the same page. */
export function linksIn(text: string): Link[] {
  if (!text.includes("[[")) return [];
  const links: Link[] = [];
  for (const match of maskCode(text).matchAll(WIKILINK)) {
    const [, padding, written] = match;
    // In a table, the bar before a label is escaped.
    const target = written.replace(/\\$/, "").trimEnd();
    if (target) links.push({ target, at: match.index + "[[".length + padding.length });
  }
  return links;
}
