import { join } from "pathe";
import type { Command } from "../core/commands/command.ts";
import { explain } from "../core/errors.ts";
import { warn } from "../core/output.ts";

export const ROOT = join(import.meta.dirname!, "..");

/** Runs a command as `deno task NAME`, and ends the process with its exit code. */
export async function runAsTask(name: string, task: Command): Promise<never> {
  try {
    Deno.exit(await task.execute(`deno task ${name}`, Deno.args));
  } catch (error) {
    warn(explain(error));
    Deno.exit(1);
  }
}

/** Runs a Deno in the project's root, and returns what it printed. */
export function run(program: string, args: string[], extra: Record<string, string> = {}): string {
  // A binary keeps the telemetry settings that it was compiled under.
  const inherited = Object.entries(Deno.env.toObject()).filter(([name]) => !name.startsWith("OTEL_"));
  const env = { ...Object.fromEntries(inherited), ...extra };
  const { success, stdout, stderr } = new Deno.Command(program, { args, cwd: ROOT, env, clearEnv: true }).outputSync();
  const [cause] = new TextDecoder().decode(stderr).split("Stack backtrace");
  if (!success) throw new Error(`deno ${args[0]} failed:\n${cause.trimEnd()}`);
  return new TextDecoder().decode(stdout);
}
