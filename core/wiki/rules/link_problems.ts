import { linksIn } from "../formats/links.ts";
import type { Problem } from "../formats/page.ts";
import { slugOf } from "./names.ts";
import type { Resolver } from "./resolve.ts";

/** The broken and ambiguous links in the text of `page`. */
export function linkProblems(text: string, page: string, resolve: Resolver): Problem[] {
  const problems: Problem[] = [];
  let line = 1;
  let counted = 0;
  for (const { target, at } of linksIn(text)) {
    const found = resolve(target, page);
    if (found.length === 1) continue;
    line += text.slice(counted, at).split("\n").length - 1;
    counted = at;
    const choices = found.map(slugOf).join(" or ");
    const fault = found.length ? `is ambiguous: it could be ${choices}` : "is broken: there is no such page";
    problems.push({ line, message: `[[${target}]] ${fault}` });
  }
  return problems;
}
