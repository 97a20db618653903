// Keeps the registered hooks in step with the paths that lessons name, for the commands that change lessons.
import { debugTrace } from "../../debug.ts";
import type { Run } from "../../run.ts";
import { replaceFile } from "../../store/write.ts";
import { readClient } from "./client.ts";
import { footnoteCall, runningProgram } from "./program.ts";
import { PATH_HOOKS, wantedHooks } from "./registration.ts";
import { lockSettings, readSettings, type SettingsFile } from "./settings_file.ts";
import { withHooks } from "./settings_text.ts";

/** The program that this version's `install` has registered in a file. Hooks named by hand lack its arguments. */
function installedProgram({ registered }: SettingsFile, self: string): string | undefined {
  return registered.find(({ handler }) => {
    const call = footnoteCall(handler, self);
    return call?.isPlain && handler.args && call.extras.length > 0;
  })?.handler.command;
}

/** The settings files that `install` has written to. It must run before the sandbox narrows. */
export function watchingSettings(): string[] {
  return readClient().files.filter((file) => installedProgram(file, runningProgram())).map(({ path }) => path);
}

async function watchIn(run: Run, path: string, globs: string[]): Promise<void> {
  using _lock = await lockSettings(run.paths);
  const file = readSettings(path);
  const program = installedProgram(file, runningProgram());
  if (!program) return;
  const text = withHooks(file.text, wantedHooks(program, file.registered, globs, PATH_HOOKS), (handler) => {
    const call = footnoteCall(handler, program);
    return !!call?.isPlain && PATH_HOOKS.includes(call.hook!);
  });
  if (text !== file.text) replaceFile(path, text, { readAt: file.stamp });
}

/** A failure is no fault of the command's: a lesson whose paths are not watched is given with the next prompt. */
export async function watchPaths(run: Run, settings: string[], globs: string[]): Promise<void> {
  for (const path of settings) await watchIn(run, path, globs).catch(debugTrace);
}
