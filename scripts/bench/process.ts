import { join } from "pathe";

export const BIN = Deno.env.get("FOOTNOTE_BIN") ?? join(import.meta.dirname!, "../../dist/footnote");

export interface Launch {
  command: string[];
  home: string;
  cwd?: string;
  env?: Record<string, string>;
  input?: string;
}

/** Runs a whole process in a clean environment, with its input on a pipe as Claude Code gives it. */
export async function launch(
  { command: [program, ...args], home, cwd = home, env, input = "" }: Launch,
): Promise<{ ms: number; out: string; err: string }> {
  const command = new Deno.Command(program, {
    args,
    cwd,
    clearEnv: true,
    env: { HOME: home, PATH: "/usr/local/bin:/usr/bin:/bin", ...env },
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  });
  const started = performance.now();
  const child = command.spawn();
  new Blob([input]).stream().pipeTo(child.stdin).catch(() => {});
  const { success, stdout, stderr } = await child.output();
  const ms = performance.now() - started;
  const [out, err] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
  // lint and doctor exit with 1 for what they find, and say nothing on standard error.
  if (!success && err) throw new Error(`${program} ${args.join(" ")}: ${err}`);
  return { ms, out, err };
}

/** Peak memory in MB, by GNU time; NaN where there is none. */
export async function peakMb(what: Launch): Promise<number> {
  const { err } = await launch({
    ...what,
    command: ["sh", "-c", '/usr/bin/time -f %M "$@"; true', "sh", ...what.command],
  });
  return Math.round(Number(err.trim().split("\n").at(-1)) / 1024);
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
