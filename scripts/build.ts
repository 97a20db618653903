// deno task build [--all | --launcher | --compiler PATH]: three kinds of program from one list of flags.
import { join, resolve } from "pathe";
import { command } from "../core/commands/command.ts";
import { explain } from "../core/errors.ts";
import { say } from "../core/output.ts";
import { ifPresent, list } from "../core/store/read.ts";
import { bundle } from "./bundle.ts";
import { permissionFlags, RUNTIME_FLAGS, V8_FLAGS } from "./flags.ts";
import { launcherScript } from "./launcher.ts";
import { ROOT, run, runAsTask } from "./script.ts";

const SYSTEMS = ["unknown-linux-gnu", "apple-darwin", "pc-windows-msvc"];
const TARGETS = SYSTEMS.flatMap((system) => [`x86_64-${system}`, `aarch64-${system}`]);
/** A binary parses its code at every start. Stack traces still name the functions. */
const SMALL = ["--minify", "--keep-names"];

/** `deno` is the one that the script runs. Its code cache makes minifying needless; source maps would cost 1 to 3 ms. */
export function buildLauncher(entry: string, folder: string, deno = Deno.execPath()): void {
  const script = launcherScript(deno, bundle(entry, folder));
  Deno.writeTextFileSync(join(folder, "footnote"), script, { mode: 0o755 });
}

/** It downloads Deno's runtime. */
export function buildBinary(entry: string, folder: string, target = Deno.build.target): void {
  const main = join(bundle(entry, folder, SMALL), "main.js");
  const permissions = permissionFlags(target.includes("windows") ? "windows" : "unix");
  // With a code cache, a binary would write and load one in the shared temporary folder.
  const options = [...RUNTIME_FLAGS, V8_FLAGS, "--no-check", "--no-code-cache", ...permissions, "--target", target];
  run(Deno.execPath(), ["compile", ...options, "--output", join(folder, "footnote"), main]);
}

/** Deno 1.41.0 can be its own runtime, so it needs no download. It has no SQLite, and its file locks are unstable. */
export function buildWithOldDeno(entry: string, folder: string, compiler: string): void {
  const code = bundle(entry, folder, SMALL);
  // It reads `using` only in TypeScript files.
  for (const { name } of list(code)) {
    const text = Deno.readTextFileSync(join(code, name)).replace(/("\.\/[^"]+)\.js"/g, '$1.ts"');
    Deno.writeTextFileSync(join(code, name.replace(/js$/, "ts")), text);
  }
  const map = join(code, "import_map.json");
  const noSqlite = "export class DatabaseSync { constructor() { throw new Error('This build has no SQLite.'); } }";
  Deno.writeTextFileSync(join(code, "no_sqlite.js"), noSqlite);
  Deno.writeTextFileSync(map, JSON.stringify({ imports: { "node:sqlite": "./no_sqlite.js" } }));
  const options = ["--no-config", "--no-lock", "--no-check", "--unstable-fs", V8_FLAGS, "--import-map", map];
  const files = ["--output", join(folder, "footnote"), join(code, "main.ts")];
  run(compiler, ["compile", ...options, ...permissionFlags(Deno.build.os), ...files], { DENORT_BIN: compiler });
}

function compileAll(entry: string, dist: string, all = false): void {
  try {
    if (!all) return buildBinary(entry, dist);
    for (const target of TARGETS) buildBinary(entry, join(dist, target), target);
  } catch (error) {
    const hint = "Compiling downloads Deno's runtime. Without that, use: deno task build --launcher";
    throw new Error(`${explain(error)}\n${hint}`);
  }
}

const build = command({
  about: "Compile a binary for this machine",
  options: {
    all: { about: "Compile for every release target" },
    launcher: { about: "Write a script that runs the bundle on this Deno; needs no download" },
    compiler: { about: "Compile with Deno 1.41.0, as its own runtime", value: "path" },
  },
  run(_, { all, launcher, compiler }): void {
    const entry = join(ROOT, "main.ts");
    const dist = join(ROOT, "dist");
    ifPresent(() => Deno.removeSync(join(dist, "footnote")));
    if (launcher) buildLauncher(entry, dist);
    else if (compiler) buildWithOldDeno(entry, dist, resolve(compiler));
    else compileAll(entry, dist, all);
    for (const name of all ? TARGETS : ["footnote"]) say(`Built ${join(dist, name)}`);
  },
});

if (import.meta.main) await runAsTask("build", build);
