// How the wiki's pages link up.
import type { Run } from "../run.ts";
import type { Graph } from "./formats/diagram.ts";
import { linksIn } from "./formats/links.ts";
import { isNote, slugOf } from "./rules/names.ts";
import { discreetResolver } from "./rules/resolve.ts";
import { hiddenTest, listWiki, readableText } from "./store.ts";

export async function graphOf(run: Run): Promise<Graph> {
  const { files } = listWiki(run);
  const isHidden = await hiddenTest(run);
  const resolve = discreetResolver(files, isHidden);
  const paths = files.filter((path) => isNote(path) && !isHidden(path));
  const numbers = new Map(paths.map((path, number) => [path, number]));
  const edges: Graph["edges"] = [];
  for (const [path, from] of numbers) {
    const meanings = linksIn(readableText(run, path)).map((link) => resolve(link, path));
    const targets = new Set(meanings.filter((found) => found.length === 1).flat());
    for (const target of targets) {
      const to = numbers.get(target);
      if (to !== undefined && to !== from) edges.push([from, to]);
    }
  }
  return { nodes: paths.map(slugOf), edges };
}
