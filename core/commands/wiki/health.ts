// This lane's part of `footnote doctor`, `show`, `review` and `report`.
import type { Run } from "../../run.ts";
import { count } from "../../text/plain.ts";
import { explain } from "../../errors.ts";
import { warn } from "../../output.ts";
import { stat } from "../../store/read.ts";
import type { Graph } from "../../wiki/upkeep.ts";
import { type Finding, ok } from "../finding.ts";

export type { Graph };

export async function checkWiki(run: Run): Promise<Finding[]> {
  if (!stat(run.paths.wiki)) return [ok("Wiki: no pages yet.")];
  const [{ readWiki }, { allPages }] = await Promise.all([import("../../wiki/open.ts"), import("../../wiki/index.ts")]);
  return [ok(`Wiki: ${count((await readWiki(run, allPages)).length, "page")} indexed.`)];
}

/** A fault in the wiki is no reason not to show a term. */
export async function wikiPageFor(run: Run, name: string): Promise<string | undefined> {
  if (run.config.wiki === "off" || !stat(run.paths.wiki)) return undefined;
  const { pagesAbout, readWiki } = await import("../../wiki/open.ts");
  return (await readWiki(run, (index) => pagesAbout(index, name, 1)).catch(() => []))[0];
}

export async function wikiGraph(run: Run): Promise<Graph | undefined> {
  try {
    return stat(run.paths.wiki) && await (await import("../../wiki/upkeep.ts")).graph(run);
  } catch (error) {
    warn(`The wiki is left out: ${explain(error)}`);
  }
}
