// deno task build [--all | --launcher | --compiler PATH]: three outputs from one bundle and one list of flags.
import { cac } from "cac";
import { join, resolve } from "pathe";
import { say } from "../core/output.ts";
import { shellWord } from "../core/text/shell.ts";
import { permissionFlags } from "./flags.ts";

const ROOT = join(import.meta.dirname!, "..");
const TARGETS = ["unknown-linux-gnu", "apple-darwin", "pc-windows-msvc"].flatMap((
  os,
) => [`x86_64-${os}`, `aarch64-${os}`]);
// Without --no-code-cache a binary writes and loads a cache in the shared temporary folder.
const RUNTIME = ["--no-config", "--no-lock", "--no-npm", "--no-code-cache"];

function run(program: string, args: string[], extra: Record<string, string> = {}): void {
  // A binary keeps the telemetry settings that it was compiled under.
  const inherited = Object.entries(Deno.env.toObject()).filter(([name]) => !name.startsWith("OTEL_"));
  const env = { ...Object.fromEntries(inherited), ...extra };
  const { success, stderr } = new Deno.Command(program, { args, cwd: ROOT, env, clearEnv: true }).outputSync();
  if (!success) throw new Error(`deno ${args[0]} failed:\n${new TextDecoder().decode(stderr)}`);
}

async function bundle(entry: string, folder: string): Promise<string> {
  await Deno.remove(folder, { recursive: true }).catch(() => {});
  const options = ["--platform", "browser", "--external", "node:*", "--code-splitting", "--minify"];
  run(Deno.execPath(), ["bundle", ...options, "--outdir", folder, entry]);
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
  const options = ["--no-config", "--no-lock", "--no-check", "--unstable-fs", "--import-map", map];
  run(compiler, ["compile", ...options, ...permissionFlags(Deno.build.os), "--output", output, main], {
    DENORT_BIN: compiler,
  });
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
export FOOTNOTE_LAUNCHER="$self" DENO_DIR="$bundle/.cache" DENO_NO_UPDATE_CHECK=1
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
  const main = await bundle(entry, join(folder, "bundle"));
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
      for (const output of await build("main.ts", join(ROOT, "dist"), options)) say(`Built ${output}`);
    });
  cli.parse(["", "", ...Deno.args]);
}
