// What is particular to a Hypomnema vault.
import { basename, dirname } from "../../store/paths.ts";
import { lineEnd, splitFrontMatter } from "../../text/markdown.ts";
import type { Day } from "../../time.ts";
import { resolver } from "../rules/resolve.ts";
import { parsePage } from "./page.ts";

/** Its manuals, templates, extensions and derived lists, which are not the user's knowledge. */
export const HYPOMNEMA_OWN =
  /^(?:(?:SCHEMA|hypo-[^/]*|Home|Overview|hot|index|session-state)\.md$|projects\/_template\/|extensions\/)|(?:^|\/)_index\.md$/;
/** The pages that name a project's folder, what was done, and what is next. */
export const PROJECT_PAGE = /^projects\/[^/]+\/(?:index|hot|session-state)\.md$/;

/** `- [[slug]] — summary` */
const INDEX_LINE = /^[-*] \[\[([^\]|#]+)[^\]]*\]\] +[—–-] +(.*\S)/gm;
/** The template's title and hints: comments, quotes and lines in brackets. */
const TEMPLATE_TEXT = /<!--[^]*?-->|^(?:# |> ).*|^(?:- )?\(.*\)\s*$/gm;
const FULL_PATH = /^[~/]|^\w:/;

/** Each page's summary, which Hypomnema keeps only in its index. */
export function summariesIn(index: string, files: string[]): Map<string, string> {
  const resolve = resolver(files);
  const summaries = new Map<string, string>();
  for (const [, target, summary] of index.matchAll(INDEX_LINE)) {
    const found = resolve({ target, form: "wikilink" });
    if (found.length === 1) summaries.set(found[0], summary);
  }
  return summaries;
}

export function withSummary(path: string, text: string, summary: string): string {
  const page = parsePage(path, text);
  if (page.summary || page.title === summary) return text;
  const end = lineEnd(text);
  const line = `summary: ${JSON.stringify(summary)}${end}`;
  const { head } = splitFrontMatter(text);
  if (head) return text.replace(head, () => head + line);
  return `---${end}${line}---${end}${text.replace(/^\ufeff/, "")}`;
}

export interface HypomnemaProject {
  /** Its folder in the vault. */
  place: string;
  /** The folder of its code. */
  folder: string;
  updated: Day;
  body: string;
}

/** The projects that name their folder and have been filled in, from the texts of their pages. */
export function projectsIn(texts: Map<string, string>): HypomnemaProject[] {
  const projects: HypomnemaProject[] = [];
  for (const [path, text] of texts) {
    const folder = parsePage(path, text).scope;
    if (basename(path) !== "index.md" || !FULL_PATH.test(folder)) continue;
    const place = dirname(path);
    const parts = [`${place}/hot.md`, `${place}/session-state.md`].map((path) =>
      parsePage(path, texts.get(path) ?? "")
    );
    const [, updated] = parts.map((part) => part.updated).sort();
    const body = parts.map((part) => part.body.replace(TEMPLATE_TEXT, "").trim()).filter(Boolean).join("\n\n");
    const hasMoreThanHeadings = /^[^#\s]/m.test(body);
    if (hasMoreThanHeadings) projects.push({ place, folder, updated, body });
  }
  return projects;
}
