// The wiki as a whole: what is wrong in it, and how its pages link up.
import { explain } from "../errors.ts";
import type { Run } from "../run.ts";
import { walk } from "../store/tree.ts";
import { hiddenTest, isPage, isSource, readPage, slugOf } from "./layout.ts";
import { discreetResolver, lineAt, linksIn, type Resolver } from "./links.ts";
import { type Problem, problemsOf } from "./write.ts";

export function linkProblems(text: string, page: string, resolve: Resolver): Problem[] {
  const lineOf = lineAt(text);
  return linksIn(text).flatMap(({ target, at }) => {
    const found = resolve(target, page);
    const message = found.length
      ? `is ambiguous: it could be ${found.map(slugOf).join(" or ")}`
      : "is broken: there is no such page";
    return found.length === 1 ? [] : { line: lineOf(at), message: `[[${target}]] ${message}` };
  });
}

/** The pages that are neither ignored nor sources, and a resolver for their links. */
async function survey(run: Run): Promise<{ paths: string[]; resolve: Resolver; links: string[] }> {
  const { files, passedOver } = walk(run.paths.wiki);
  const isHidden = await hiddenTest(run);
  return {
    paths: files.filter((path) => isPage(path) && !isSource(path) && !isHidden(path)),
    resolve: discreetResolver(files, isHidden),
    links: passedOver.filter(({ path, isLink }) => isLink && !isHidden(path)).map(({ path }) => path),
  };
}

export async function lint(run: Run): Promise<(Problem & { file: string })[]> {
  const { paths, resolve, links } = await survey(run);
  const problems = paths.flatMap((file) => {
    try {
      const text = readPage(run, file) ?? "";
      // A journal records how things were, so its links may be dead.
      const isRecord = /^journal\/|\/session-log/.test(file);
      return [...problemsOf(text), ...isRecord ? [] : linkProblems(text, file, resolve)].map((problem) => ({
        file,
        ...problem,
      }));
    } catch (error) {
      return { file, line: 1, message: explain(error) };
    }
  });
  return problems.concat(
    links.map((file) => ({ file, line: 1, message: "it is a symlink, which the wiki does not follow" })),
  );
}

export interface Graph {
  nodes: string[];
  /** Indexes into `nodes`. */
  edges: [from: number, to: number][];
}

export async function graph(run: Run): Promise<Graph> {
  const { paths, resolve } = await survey(run);
  const numbers = new Map(paths.map((path, i) => [path, i]));
  const targetsOf = (path: string): (number | undefined)[] => {
    try {
      return linksIn(readPage(run, path) ?? "").map(({ target }) => numbers.get(`${resolve(target, path)}`));
    } catch {
      return []; // Lint names a page that cannot be read.
    }
  };
  const edges = paths.flatMap((path, from) =>
    [...new Set(targetsOf(path))].flatMap((to): Graph["edges"] => to === undefined || to === from ? [] : [[from, to]])
  );
  return { nodes: paths.map(slugOf), edges };
}
