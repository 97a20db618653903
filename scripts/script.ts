import type { Command } from "../core/commands/command.ts";
import { explain } from "../core/errors.ts";
import { warn } from "../core/output.ts";

/** Runs a command as `deno task NAME`, and ends the process with its exit code. */
export async function runAsTask(name: string, task: Command): Promise<never> {
  try {
    Deno.exit(await task.execute(`deno task ${name}`, Deno.args));
  } catch (error) {
    warn(explain(error));
    Deno.exit(1);
  }
}
