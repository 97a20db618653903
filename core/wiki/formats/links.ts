// Where the links are in a page: [[wikilinks]], and Markdown's links, images and reference definitions.
import { maskCode } from "../../text/markdown.ts";

export interface Link {
  /** The name or path that it means, decoded and without any heading. */
  target: string;
  /** Where that is written in the text. */
  start: number;
  end: number;
  /** A Markdown link's path may stand bare, or between angle brackets. */
  form: "wikilink" | "bare" | "bracketed";
}

/** `[[target]]`, with any `|label`, `#heading` or `^block` after the target. */
const WIKILINK = /(?<!\\)\[\[ *([^\[\]|#^\r\n\0]{1,300})(?:[|#^][^\[\]\r\n]{0,300})?\]\]/dg;

/** Between angle brackets, or with no space and any round brackets paired or escaped. */
const DESTINATION = String.raw`(?:<([^<>\r\n\0]{1,500})>|((?:[^\s()<\\\0]|\\\S|\([^\s()]{0,100}\)){1,500}))`;
const TITLE = String.raw`(?:\s{1,80}(?:"[^"]{0,500}"|'[^']{0,500}'|\([^()]{0,500}\)))?`;
/** Looks back for the `[` of a label, which may hold one level of brackets, as around an image. */
const AFTER_LABEL = String.raw`(?<=(?<!\\)\[(?:[^\[\]]|\[[^\[\]]{0,300}\]){0,500}(?<!\\)\]\()`;
/** The `](destination "title")` of a link or an image. */
const INLINE = new RegExp(String.raw`\]\(${AFTER_LABEL}\s{0,80}${DESTINATION}${TITLE}\s{0,80}\)`, "dg");
/** `[label]: destination "title"`, but not a footnote. */
const DEFINITION = new RegExp(
  String.raw`^[ >]{0,8}\[(?!\^)[^\[\]]{1,300}\]:\s{0,80}${DESTINATION}${TITLE}[ \t]*$`,
  "dgm",
);
/** An address elsewhere, or a folder. */
const NO_FILE = /^(?:[a-z][a-z\d+.-]*:|\/\/)|\/$/i;

function decoded(path: string): string {
  const unescaped = path.replace(/\\([^\w\s])/g, "$1");
  try {
    return decodeURIComponent(unescaped);
  } catch {
    return unescaped; // A percent sign that stands for itself.
  }
}

/** The links in a text, in order, but for those in code and comments and those to a heading of the same page. */
export function linksIn(text: string): Link[] {
  const prose = maskCode(text);
  const links: Link[] = [];
  for (const match of prose.matchAll(WIKILINK)) {
    const [start] = match.indices![1]!;
    // In a table, the bar before a label is escaped.
    const target = match[1].replace(/\\$/, "").trimEnd();
    if (target) links.push({ target, start, end: start + target.length, form: "wikilink" });
  }
  for (const match of [...prose.matchAll(INLINE), ...prose.matchAll(DEFINITION)]) {
    const [, bracketed, bare] = match;
    const [start] = match.indices![1] ?? match.indices![2]!;
    const [path] = (bracketed ?? bare).split(/#|\?(?=\w+=)/);
    if (!path || NO_FILE.test(path)) continue;
    links.push({ target: decoded(path), start, end: start + path.length, form: bare ? "bare" : "bracketed" });
  }
  return links.sort((a, b) => a.start - b.start);
}

/** A target as it must be written in a link of that form. */
export function written(target: string, form: Link["form"]): string {
  if (form === "wikilink") return target;
  const special = form === "bare" ? /[ ()%#?:<>\\]/g : /[%#?:<>\\]/g;
  return target.replace(special, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`);
}
