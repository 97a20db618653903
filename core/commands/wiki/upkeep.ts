// The commands on the wiki as a whole.
import { say, sayJson, table } from "../../output.ts";
import { clip, count } from "../../text/plain.ts";
import { catchUp, currentPages } from "../../wiki/catch_up.ts";
import { asDot, asMermaid } from "../../wiki/formats/diagram.ts";
import { parsePage } from "../../wiki/formats/page.ts";
import { graphOf } from "../../wiki/graph.ts";
import { lintWiki } from "../../wiki/lint.ts";
import { slugOf } from "../../wiki/rules/names.ts";
import { isStale } from "../../wiki/rules/stale.ts";
import { statsOf } from "../../wiki/rules/stats.ts";
import { lockWiki, readableText, readUses } from "../../wiki/store.ts";
import { type Command, command, JSON_OPTION, oneOf } from "../command.ts";
import { start } from "../start.ts";

export const lint: Command = command({
  about: "Check front matter and links",
  options: { json: JSON_OPTION },
  async run(_, { json }): Promise<number> {
    const problems = await lintWiki(start());
    const lines = problems.map(({ file, line, message }) => `${file}:${line}: ${message}\n`);
    if (json) sayJson(problems);
    else say(`${lines.join("")}${count(problems.length, "problem")}.`);
    return problems.length ? 1 : 0;
  },
});

export const verify: Command = command({
  about: "List the pages that are past their verify_by_date",
  options: { json: JSON_OPTION },
  async run(_, { json }): Promise<void> {
    const run = start();
    const pages = await currentPages(run);
    const stale = pages.filter((page) => isStale(page, run.today)).map(({ path, title, verifyBy }) => {
      const { question } = parsePage(path, readableText(run, path));
      return { slug: slugOf(path), title, verifyBy, question };
    });
    if (json) return sayJson(stale);
    if (!stale.length) say("No page is stale.");
    for (const page of stale) say(`[[${page.slug}]] stale since ${page.verifyBy}: ${page.question || page.title}`);
  },
});

export const graph: Command = command({
  about: "Print the links as mermaid or dot",
  words: "[format]",
  options: { format: { about: "The same as naming the format", value: "format" }, json: JSON_OPTION },
  async run([named], options): Promise<void> {
    const format = oneOf("format", named ?? options.format ?? "mermaid", ["mermaid", "dot"]);
    const run = start();
    using _lock = await lockWiki(run);
    await catchUp(run);
    const links = await graphOf(run);
    if (options.json) return sayJson(links);
    say(format === "dot" ? asDot(links) : asMermaid(links));
  },
});

export const stats: Command = command({
  about: "Lookups and hits by week, and the pages never used",
  options: { json: JSON_OPTION },
  async run(_, { json }): Promise<void> {
    const run = start();
    const notes = (await currentPages(run)).filter(({ id }) => id > 0);
    const { pages, weeks, neverUsed } = statsOf(notes.map(({ path }) => path), readUses(run));
    if (json) return sayJson({ pages, weeks, neverUsed });
    const heading = ["Week of", "Lookups", "Hits", "Reads", "Pages not used yet"];
    const rows = weeks.slice(-12).map((week) => Object.values(week).map(String));
    if (rows.length) say(...table([heading, ...rows]));
    else say("No lookups yet.");
    const names = neverUsed.length ? `: ${clip(neverUsed.join(", "), 400)}` : ".";
    say("", `${neverUsed.length} of ${count(pages, "page")} never used${names}`);
  },
});
