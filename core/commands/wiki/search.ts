import { Fault } from "../../errors.ts";
import { paint, say, sayJson } from "../../output.ts";
import { searchWiki } from "../../wiki/search.ts";
import { type Command, command, JSON_OPTION } from "../command.ts";
import { start } from "../start.ts";

export const search: Command = command({
  about: "Find pages, best first",
  words: "<query...>",
  options: { limit: { about: "How many (default: 10)", value: "n" }, json: JSON_OPTION },
  async run(words, options): Promise<void> {
    const limit = Number(options.limit ?? 10);
    if (!Number.isInteger(limit) || limit < 1 || limit > 1000) throw new Fault("--limit must be from 1 to 1000.");
    const hits = await searchWiki(start(), words.join(" "), limit);
    if (options.json) return sayJson(hits);
    if (!hits.length) say("No page matches.");
    for (const { slug, title, stale, snippet } of hits) {
      say(`${paint("bold", `[[${slug}]]`)} ${title}${stale ? paint("yellow", " (stale)") : ""}`, `  ${snippet}`);
    }
  },
});
