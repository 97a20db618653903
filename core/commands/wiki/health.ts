// This lane's part of `footnote doctor`, `show`, `review` and `report`. With no wiki, none of its code is loaded.
import { explain } from "../../errors.ts";
import { warn } from "../../output.ts";
import type { Run } from "../../run.ts";
import { stat } from "../../store/read.ts";
import { count } from "../../text/plain.ts";
import type { Graph } from "../../wiki/formats/diagram.ts";
import { type Finding, ok } from "../finding.ts";

export type { Graph };

export async function checkWiki(run: Run): Promise<Finding[]> {
  if (!stat(run.paths.wiki)) return [ok("Wiki: no pages yet.")];
  const { currentPages } = await import("../../wiki/catch_up.ts");
  const pages = await currentPages(run);
  return [ok(`Wiki: ${count(pages.length, "page")} indexed.`)];
}

/** A fault in the wiki is no reason not to show a term. */
export async function wikiPageFor(run: Run, name: string): Promise<string | undefined> {
  if (run.config.wiki === "off" || !stat(run.paths.wiki)) return undefined;
  const { pageOn } = await import("../../wiki/search.ts");
  return await pageOn(run, name).catch(() => undefined);
}

export async function wikiGraph(run: Run): Promise<Graph | undefined> {
  try {
    if (!stat(run.paths.wiki)) return undefined;
    const { graphOf } = await import("../../wiki/graph.ts");
    return await graphOf(run);
  } catch (error) {
    warn(`The wiki is left out: ${explain(error)}`);
  }
}
