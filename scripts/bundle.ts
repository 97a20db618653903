// Bundles main.ts, and each module that is imported lazily, into one file apiece. Split by `deno bundle` itself, a
// hook is 30 to 60 small files, and takes 3.4 ms more with all lanes in use. All in one file it takes 25 ms more.
import { fileURLToPath } from "node:url";
import { join, relative, resolve } from "pathe";
import { ifPresent } from "../core/store/read.ts";
import { literal } from "../core/text/plain.ts";
import { ROOT, run } from "./script.ts";

interface Module {
  specifier: string;
  dependencies?: { code?: { specifier: string }; isDynamic?: boolean }[];
}

/** What each of the project's modules imports, by their paths from the root. */
type Graph = Map<string, { path: string; isLazy: boolean }[]>;

function graphOf(entry: string): Graph {
  const modules: Module[] = JSON.parse(run(Deno.execPath(), ["info", "--json", entry])).modules;
  const isOwn = (url = ""): boolean => url.startsWith("file:");
  const pathOf = (url: string): string => relative(ROOT, resolve(fileURLToPath(url)));
  const graph: Graph = new Map();
  for (const { specifier, dependencies = [] } of modules.filter(({ specifier }) => isOwn(specifier))) {
    const own = dependencies.filter(({ code }) => isOwn(code?.specifier));
    graph.set(
      pathOf(specifier),
      own.map(({ code, isDynamic }) => ({ path: pathOf(code!.specifier), isLazy: !!isDynamic })),
    );
  }
  return graph;
}

/** Other modules are copied into each file that uses them. Of a class, or the list of notices, there must be one. */
function isSingle(path: string): boolean {
  return path === "core/commands/start.ts" || /^export class /m.test(Deno.readTextFileSync(join(ROOT, path)));
}

/** A module and all that loads with it. */
function loadedWith(graph: Graph, start: string): Set<string> {
  const loaded = new Set([start]);
  for (const module of loaded) {
    for (const { path, isLazy } of graph.get(module)!) if (!isLazy && !isSingle(path)) loaded.add(path);
  }
  return loaded;
}

function fileName(part: string): string {
  return part.replaceAll("/", ".").replace(/ts$/, "js");
}

/** The bundler leaves an outside import pointing at its source. */
function pointAtFiles(code: string, parts: string[]): string {
  let pointed = code;
  for (const part of parts) {
    const source = new RegExp(`(?<=(?:from|import) ?\\(?)"[^"]*/${literal(part)}"`, "g");
    pointed = pointed.replace(source, `"./${fileName(part)}"`);
  }
  return pointed;
}

/** Returns the folder that holds main.js and the rest. */
export function bundle(entry: string, folder: string, options: string[] = []): string {
  const outdir = join(folder, "bundle");
  ifPresent(() => Deno.removeSync(outdir, { recursive: true }));
  const graph = graphOf(entry);
  const lazy = [...graph.values()].flat().filter(({ isLazy }) => isLazy).map(({ path }) => path);
  const parts = [...new Set([...lazy, ...[...graph.keys()].filter(isSingle)])];
  const main = relative(ROOT, entry);
  for (const part of [main, ...parts]) {
    const inside = loadedWith(graph, part);
    const outside = parts.filter((other) => !inside.has(other));
    const externals = ["node:*", ...outside.map((other) => `./${other}`)].map((name) => `--external=${name}`);
    const file = join(outdir, part === main ? "main.js" : fileName(part));
    run(Deno.execPath(), ["bundle", "--platform=browser", ...options, ...externals, "-o", file, part]);
    Deno.writeTextFileSync(file, pointAtFiles(Deno.readTextFileSync(file), outside));
  }
  return outdir;
}
