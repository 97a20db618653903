// deno task build [--all | --launcher | --compiler PATH]: three outputs from one bundle and one list of flags.
import { cac } from "cac";
import { join, resolve } from "pathe";
import { explain } from "../core/errors.ts";
import { say, warn } from "../core/output.ts";
import { walk } from "../core/store/tree.ts";
import { shellWord } from "../core/text/shell.ts";
import { permissionFlags } from "./flags.ts";

const ROOT = join(import.meta.dirname!, "..");
const TARGETS = ["unknown-linux-gnu", "apple-darwin", "pc-windows-msvc"].flatMap((
  os,
) => [`x86_64-${os}`, `aarch64-${os}`]);
// A run is over in milliseconds: helper threads, compiling a pattern twice and early collections cost more than they save.
const V8 = "--v8-flags=--single-threaded,--no-regexp-tier-up,--min-semi-space-size=8";
// Without --no-code-cache a binary writes and loads a cache in the shared temporary folder.
const RUNTIME = ["--no-config", "--no-lock", "--no-npm", "--no-code-cache", V8];

function run(program: string, args: string[], extra: Record<string, string> = {}): void {
  // A binary keeps the telemetry settings that it was compiled under.
  const inherited = Object.entries(Deno.env.toObject()).filter(([name]) => !name.startsWith("OTEL_"));
  const env = { ...Object.fromEntries(inherited), ...extra };
  const { success, stderr } = new Deno.Command(program, { args, cwd: ROOT, env, clearEnv: true }).outputSync();
  if (!success) throw new Error(`deno ${args[0]} failed:\n${new TextDecoder().decode(stderr)}`);
}

/**
 * Bundles a main.ts and, apart from it and from each other, the modules that it imports lazily. Split as one program,
 * a hook would be some 25 small chunks, and loading each takes as long as parsing 3 KB.
 *
 * `deno run` reads every module that it can foresee before it starts, lazy ones too: 5 ms a run. With `hideLazy` it
 * foresees none. A compiled binary has no such step, and needs them in plain sight.
 */
async function bundle(entry: string, folder: string, hideLazy = false): Promise<string> {
  await Deno.remove(folder, { recursive: true }).catch(() => {});
  const lazy = [...Deno.readTextFileSync(entry).matchAll(/import\("(\.\/.*?)\.ts"\)/g)].map((match) => match[1]);
  const into = (outdir: string, source: string, external: string[] = []): void => {
    const externals = ["node:*", ...external].flatMap((name) => ["--external", name]);
    run(Deno.execPath(), [
      "bundle",
      "--platform",
      "browser",
      ...externals,
      "--code-splitting",
      "--minify",
      "--outdir",
      outdir,
      source,
    ]);
    for (const { name } of Deno.readDirSync(outdir)) {
      const code = Deno.readTextFileSync(join(outdir, name)).replace(
        /import\("[^"]*?\/(hooks|core)\/([^"]*?)(\w+)\.ts"\)/g,
        'import("./$1/$2$3/$3.js")',
      );
      Deno.writeTextFileSync(
        join(outdir, name),
        hideLazy ? code.replace(/\bimport\(("\.\/[^"]+")\)/g, "import(String($1))") : code,
      );
    }
  };
  into(folder, entry, lazy.map((path) => `${path}.ts`));
  for (const path of lazy) into(join(folder, path), join(entry, "..", `${path}.ts`));
  return join(folder, "main.js");
}

function compile(main: string, output: string, target?: string): void {
  const os = target ? /windows/.exec(target)?.[0] ?? "unix" : Deno.build.os;
  const options = [...RUNTIME, "--no-check", ...permissionFlags(os), ...target ? ["--target", target] : []];
  run(Deno.execPath(), ["compile", ...options, "--output", output, main]);
}

/** Deno 1.41.0 can be its own runtime, so it needs no download. It has no SQLite, and its file locks are unstable. */
function compileWith(compiler: string, main: string, output: string): void {
  const map = join(main, "../import_map.json");
  const lacking = "export class DatabaseSync{constructor(){throw new Error('This build has no SQLite.')}}";
  Deno.writeTextFileSync(join(main, "../no_sqlite.js"), lacking);
  Deno.writeTextFileSync(map, JSON.stringify({ imports: { "node:sqlite": "./no_sqlite.js" } }));
  // It reads `using` only in TypeScript files.
  const folder = join(main, "..");
  for (const file of walk(folder).files.filter((name) => name.endsWith(".js"))) {
    const code = Deno.readTextFileSync(join(folder, file)).replace(/("\.\/[^"]+)\.js"/g, '$1.ts"');
    Deno.writeTextFileSync(join(folder, file.replace(/js$/, "ts")), code);
  }
  const options = ["--no-config", "--no-lock", "--no-check", "--unstable-fs", V8, "--import-map", map];
  run(
    compiler,
    ["compile", ...options, ...permissionFlags(Deno.build.os), "--output", output, join(folder, "main.ts")],
    {
      DENORT_BIN: compiler,
    },
  );
}

/** The script finds the bundle beside itself, so the folder can be moved as a whole. */
function writeLauncher(output: string): void {
  const script = `#!/bin/sh
# footnote launcher
deno=${shellWord(Deno.execPath())}
self=$0
[ -L "$self" ] && self=$(readlink -f "$self")
case $self in /*) ;; *) self=$PWD/$self ;; esac
bundle=\${self%/*}/bundle
[ -d "$bundle" ] || bundle=${shellWord(join(output, "../bundle"))}
# Deno replays its cache's whole journal at each start, so each hook has a small cache of its own.
case $1 in *[!A-Za-z=-]*) cache=other ;; --event=*) cache=\${1#*=} ;; *) cache=other ;; esac
export FOOTNOTE_LAUNCHER="$self" DENO_DIR="$bundle/.cache/$cache" DENO_NO_UPDATE_CHECK=1
exec "$deno" run ${[...RUNTIME, ...permissionFlags(Deno.build.os)].join(" ")} "$bundle/main.js" "$@"
`;
  Deno.writeTextFileSync(output, script);
  Deno.chmodSync(output, 0o755);
}

export interface BuildOptions {
  all?: boolean;
  launcher?: boolean;
  compiler?: string;
}

/** Builds `entry`, a file named main.ts, into `folder`. */
export async function build(entry: string, folder: string, options: BuildOptions): Promise<string[]> {
  const main = await bundle(entry, join(folder, "bundle"), options.launcher);
  const output = join(folder, "footnote");
  if (options.all) {
    return TARGETS.map((target) => (compile(main, join(folder, target, "footnote"), target), join(folder, target)));
  }
  await Deno.remove(output).catch(() => {});
  if (options.launcher) writeLauncher(output);
  else if (options.compiler) compileWith(resolve(options.compiler), main, output);
  else compile(main, output);
  return [output];
}

if (import.meta.main) {
  const cli = cac("deno task build").help();
  cli.command("", "Compile a binary for this machine")
    .option("--all", "Compile for every release target")
    .option("--launcher", "Write a script that runs the bundle on this Deno; needs no download")
    .option("--compiler <path>", "Compile with that Deno as its own runtime")
    .action(async (options: BuildOptions) => {
      try {
        for (const output of await build(join(ROOT, "main.ts"), join(ROOT, "dist"), options)) say(`Built ${output}`);
      } catch (error) {
        const hint = options.launcher
          ? ""
          : "\nCompiling downloads Deno's runtime. Without that, use: deno task build --launcher";
        warn(explain(error).split("Stack backtrace")[0].trimEnd() + hint);
        Deno.exit(1);
      }
    });
  cli.parse(["", "", ...Deno.args]);
}
