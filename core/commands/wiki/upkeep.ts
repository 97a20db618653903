import { say, sayJson, table } from "../../output.ts";
import { readDocument, textField } from "../../text/front_matter.ts";
import { clip, count, oneLine } from "../../text/plain.ts";
import { weekOf } from "../../time.ts";
import { allPages } from "../../wiki/index.ts";
import { isStale, readPage, slugOf } from "../../wiki/layout.ts";
import { readWiki } from "../../wiki/open.ts";
import { graph, lint } from "../../wiki/upkeep.ts";
import { readUses } from "../../wiki/usage.ts";
import { oneOf } from "../command.ts";
import { type Json, start } from "../start.ts";

export async function lintPages(options: Json): Promise<number> {
  const run = start();
  const problems = await readWiki(run, () => lint(run));
  if (options.json) sayJson(problems);
  else {say(
      problems.map(({ file, line, message }) => `${file}:${line}: ${message}\n`).join("") +
        `${count(problems.length, "problem")}.`,
    );}
  return problems.length ? 1 : 0;
}

export async function verify(options: Json): Promise<void> {
  const run = start();
  const stale = (await readWiki(run, allPages)).filter((page) => isStale(page, run.today)).map((
    { path, title, verifyBy },
  ) => (
    {
      slug: slugOf(path),
      title,
      verifyBy,
      question: oneLine(textField(readDocument(readPage(run, path) ?? ""), "verify_by")),
    }
  ));
  if (options.json) return sayJson(stale);
  say(
    stale.map(({ slug, title, verifyBy, question }) => `[[${slug}]] stale since ${verifyBy}: ${question || title}`)
      .join("\n") || "No page is stale.",
  );
}

export async function drawGraph(named: string | undefined, options: Json & { format?: string }): Promise<void> {
  const format = oneOf("format", named ?? options.format ?? "mermaid", ["mermaid", "dot"]);
  const run = start();
  const { nodes, edges } = await readWiki(run, () => graph(run));
  if (options.json) return sayJson({ nodes, edges });
  const label = (slug: string): string =>
    format === "dot"
      ? `[label=${JSON.stringify(oneLine(slug))}]`
      : `["${oneLine(slug).replace(/["#<>&`%]/g, (char) => `#${char.charCodeAt(0)};`)}"]`;
  const lines = [
    ...nodes.map((slug, i) => `  n${i}${label(slug)}`),
    ...edges.map(([a, b]) => `  n${a} ${format === "dot" ? "->" : "-->"} n${b}`),
  ];
  say((format === "dot" ? ["digraph wiki {", ...lines, "}"] : ["graph LR", ...lines]).join("\n"));
}

export async function stats(options: Json): Promise<void> {
  const run = start();
  const notes = (await readWiki(run, allPages)).filter(({ id }) => id > 0).map(({ path }) => path);
  const unused = new Set(notes);
  const weeks = [...Map.groupBy(readUses(run), ({ day }) => weekOf(day))].sort(([a], [b]) => a < b ? -1 : 1).map(
    ([week, uses]) => {
      const lookups = uses.filter(({ kind }) => kind === "lookup");
      for (const { paths } of uses) for (const path of paths) unused.delete(path);
      const hits = lookups.filter(({ paths }) => paths.length).length;
      return { week, lookups: lookups.length, hits, reads: uses.length - lookups.length, neverUsed: unused.size };
    },
  );
  const neverUsed = [...unused].map(slugOf);
  if (options.json) return sayJson({ pages: notes.length, weeks, neverUsed });
  const heading = ["Week of", "Lookups", "Hits", "Reads", "Pages not used yet"];
  say(
    ...weeks.length
      ? table([heading, ...weeks.slice(-12).map((week) => Object.values(week).map(String))])
      : ["No lookups yet."],
    "",
  );
  say(
    `${neverUsed.length} of ${count(notes.length, "page")} never used${
      neverUsed.length ? `: ${clip(neverUsed.join(", "), 400)}` : "."
    }`,
  );
}
