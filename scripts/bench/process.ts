import { spawnSync } from "node:child_process";
import { join } from "pathe";

export const BIN = Deno.env.get("FOOTNOTE_BIN") ?? join(import.meta.dirname!, "../../dist/footnote");

export interface Launch {
  command: string[];
  home: string;
  cwd?: string;
  env?: Record<string, string>;
  input?: string;
}

/** Runs a whole process in a clean environment. */
export function launch(
  { command: [program, ...args], home, cwd = home, env, input = "" }: Launch,
): { ms: number; out: string; err: string } {
  const started = performance.now();
  const done = spawnSync(program, args, {
    cwd,
    input,
    env: { HOME: home, PATH: "/usr/local/bin:/usr/bin:/bin", ...env },
    maxBuffer: 1 << 30,
  });
  const ms = performance.now() - started;
  // lint and doctor exit with 1 for what they find, and say nothing on standard error.
  if (done.error || done.status && done.stderr.length) {
    throw new Error(`${program} ${args.join(" ")}: ${done.error ?? done.stderr}`);
  }
  return { ms, out: `${done.stdout}`, err: `${done.stderr}` };
}

/** Peak memory in MB, by GNU time; NaN where there is none. */
export function peakMb(what: Launch): number {
  try {
    const { err } = launch({ ...what, command: ["sh", "-c", '/usr/bin/time -f %M "$@"; true', "sh", ...what.command] });
    return Math.round(Number(err.trim().split("\n").at(-1)) / 1024);
  } catch {
    return NaN;
  }
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
