// deno task setup: builds footnote, puts it in a lasting place under the home folder, registers it and checks it.
import { dirname, join, normalize } from "pathe";
import { command } from "../core/commands/command.ts";
import { readClient } from "../core/commands/setup/client.ts";
import { onPath, runtimeFolder } from "../core/commands/setup/program.ts";
import { explain, Fault } from "../core/errors.ts";
import { say } from "../core/output.ts";
import { findPaths } from "../core/run.ts";
import { lock } from "../core/store/lock.ts";
import { list, readHead, stat } from "../core/store/read.ts";
import { makeFolder, removeTree, rename } from "../core/store/write.ts";
import { shellWord } from "../core/text/shell.ts";
import { buildBinary, buildLauncher } from "./build.ts";
import { ROOT, runAsTask } from "./script.ts";

const IS_WINDOWS = Deno.build.os === "windows";
const NAME = IS_WINDOWS ? "footnote.exe" : "footnote";
const ENTRY = join(ROOT, "main.ts");

function checkStart(folder: string): void {
  const { stdout } = new Deno.Command(join(folder, NAME), { args: ["--version"] }).outputSync();
  if (new TextDecoder().decode(stdout).startsWith("footnote ")) return;
  throw new Fault("The new program does not start here. Nothing was changed.");
}

/** Deno would try its download several times, and wait minutes on a network that drops packets. */
async function reachDownloads(): Promise<void> {
  if (Deno.env.has("DENORT_BIN")) return;
  await fetch("https://dl.deno.land/", { method: "HEAD", signal: AbortSignal.timeout(3000) });
}

/** It gets a Deno of its own, since the one that runs this may lie in npm's cache. */
function makeLauncher(folder: string): void {
  say("No binary could be built here, so footnote will be a script with its own copy of Deno.");
  const deno = join(dirname(folder), `deno-${Deno.version.deno}`);
  Deno.copyFileSync(Deno.execPath(), join(folder, "deno"));
  rename(join(folder, "deno"), deno);
  removeTree(join(folder, NAME));
  buildLauncher(ENTRY, folder, deno);
  checkStart(folder);
}

async function build(folder: string): Promise<void> {
  try {
    await reachDownloads();
    buildBinary(ENTRY, folder);
    checkStart(folder);
  } catch (error) {
    if (IS_WINDOWS) throw new Fault(`No binary could be built. Building downloads Deno's runtime.\n${explain(error)}`);
    makeLauncher(folder);
  }
}

/** The last step is a rename, so a hook meets the old program or the new one, and never half of either. */
function putInPlace(built: string, program: string): void {
  const beside = join(dirname(program), ".footnote.new");
  makeFolder(dirname(program));
  Deno.copyFileSync(built, beside);
  rename(beside, program);
}

/** A launcher names its bundle and its Deno near its top. A binary names neither. */
function headOf(program: string): string {
  return stat(program) ? new TextDecoder().decode(readHead(program, 4096)) : "";
}

/** Returns the program's path. The build before this one stays, since a hook may be running from it. */
async function buildAndPlace(user: string): Promise<string> {
  const top = runtimeFolder(user);
  const program = join(user, ".local/bin", NAME);
  using _lock = await lock(join(top, ".lock"));
  const folder = normalize(Deno.makeTempDirSync({ dir: top, prefix: "build-" }));
  const before = headOf(program);
  try {
    await build(folder);
    putInPlace(join(folder, NAME), program);
  } finally {
    const named = before + headOf(program);
    const unused = list(top).filter(({ name }) => /^(?:build|deno)-/.test(name) && !named.includes(name));
    for (const { name } of unused) removeTree(join(top, name));
  }
  return program;
}

/** Runs commands until one fails, and returns the exit code. */
async function runInTurn(program: string, names: string[], cwd: string): Promise<number> {
  for (const name of names) {
    say("", `$ footnote ${name}`);
    const { code } = await new Deno.Command(program, { args: [name], cwd }).spawn().status;
    if (code) return code;
  }
  return 0;
}

function checkPath(program: string): void {
  const [found] = onPath("footnote");
  if (found && Deno.realPathSync(found) === Deno.realPathSync(program)) return;
  const folder = dirname(program);
  if (IS_WINDOWS) return say("", `To type "footnote" in a terminal, add ${folder} to your PATH.`);
  say("", 'To type "footnote" in a terminal, add this line to ~/.bashrc or ~/.zshrc and open a new one:');
  say(`  export PATH=${shellWord(folder)}:"$PATH"`);
}

const setup = command({
  about: "Build footnote, put it in ~/.local/bin, register it with Claude Code and check it. Run it again to upgrade.",
  async run(): Promise<number> {
    const { user } = findPaths();
    if (!user) throw new Fault("Cannot find your home folder. Set HOME.");
    say("Building footnote…");
    const program = await buildAndPlace(user);
    say(`Installed ${program}`, "It does not need this folder any more.");
    // A plugin brings the hooks itself.
    const hasPlugin = readClient().calls.some(({ plugin }) => plugin);
    const code = await runInTurn(program, hasPlugin ? ["doctor"] : ["install", "doctor"], user);
    checkPath(program);
    return code;
  },
});

await runAsTask("setup", setup);
