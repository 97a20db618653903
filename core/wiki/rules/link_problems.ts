import { linksIn } from "../formats/links.ts";
import type { Problem } from "../formats/page.ts";
import { slugOf } from "./names.ts";
import type { Resolver } from "./resolve.ts";

/** The broken and ambiguous links in the text of `page`. */
export function linkProblems(text: string, page: string, resolve: Resolver): Problem[] {
  const problems: Problem[] = [];
  let line = 1;
  let counted = 0;
  for (const link of linksIn(text)) {
    const found = resolve(link, page);
    if (found.length === 1) continue;
    line += text.slice(counted, link.start).split(/\r\n|\n|\r/).length - 1;
    counted = link.start;
    const choices = found.map(slugOf).join(" or ");
    const fault = found.length ? `is ambiguous: it could be ${choices}` : "is broken: there is no such page";
    const name = link.form === "wikilink" ? `[[${link.target}]]` : `the link to ${link.target}`;
    problems.push({ line, message: `${name} ${fault}` });
  }
  return problems;
}
