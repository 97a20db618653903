// Doctor's look at footnote's own side: its settings, the hooks' last runs, the disk and the sandbox.
import { configFile, isMuted, readConfig } from "../../config.ts";
import { explain } from "../../errors.ts";
import type { Run } from "../../run.ts";
import { hookRuns } from "../../store/hook_runs.ts";
import type { Paths } from "../../store/paths.ts";
import { rootsOf } from "../../store/sandbox.ts";
import { remove, replaceFile } from "../../store/write.ts";
import { broken, type Finding, note, ok } from "../finding.ts";
import { HOOKS } from "./hook_list.ts";

export function checkSettings({ paths, config }: Run): Finding[] {
  const lanes = (["terms", "lessons", "wiki"] as const).filter((lane) => config[lane] === "off");
  return [
    isMuted(paths) ? note("footnote is muted.", 'Run "footnote on".') : ok("footnote is on."),
    ...lanes.map((lane) => note(`The ${lane} lane is off.`, `Run "footnote config ${lane} on".`)),
    ...readConfig(paths).problems.map((text) => note(text, `The default is used until you mend ${configFile(paths)}.`)),
  ];
}

function toTheMinute(time: string): string {
  return time.replace("T", " ").slice(0, 16);
}

function checkRun(paths: Paths, flag: string): Finding {
  const { last, failed } = hookRuns(paths, flag);
  if (!last) return ok(`${flag} has not run yet.`);
  const error = failed ? ` Its last error, ${toTheMinute(failed.time)}: ${failed.errors[0]}` : "";
  const text = `${flag} last ran ${toTheMinute(last.time)}.${error}`;
  if (!last.errors?.length) return ok(text);
  return note(text, `If that is mended, the next run clears this. More is in ${paths.trace}.`);
}

export function checkRuns({ paths }: Run): Finding[] {
  if (HOOKS.some(({ flag }) => hookRuns(paths, flag).last)) return HOOKS.map(({ flag }) => checkRun(paths, flag));
  return [
    note("No hook has run yet.", "Start a new Claude Code session, and accept its trust dialog if it shows one."),
  ];
}

export function checkDisk({ paths }: Run): Finding[] {
  try {
    for (const folder of [paths.cache, paths.backups]) {
      replaceFile(`${folder}/write-test`, "written");
      remove(`${folder}/write-test`);
    }
    return [];
  } catch (error) {
    return [broken(`Nothing can be saved: ${explain(error)}`, "Free some space, or mend the folder's permissions.")];
  }
}

/** Asks the runtime what this very process may still do. */
export function checkSandbox({ paths }: Run): Finding[] {
  const root = rootsOf(Deno.build.os).find((root) => paths.home.startsWith(root[0]));
  const needed: Record<string, Deno.PermissionDescriptor> = {
    "read the data folder": { name: "read", path: paths.home },
    "write the data folder": { name: "write", path: paths.home },
  };
  const asked: Record<string, Deno.PermissionDescriptor> = {
    ...needed,
    "read the rest of the disk": { name: "read", path: root },
    "write the rest of the disk": { name: "write", path: root },
    "network": { name: "net" },
    "subprocesses": { name: "run" },
    "FFI": { name: "ffi" },
    "the API key": { name: "env", variable: "ANTHROPIC_API_KEY" },
  };
  const granted = Object.keys(asked).filter((what) => Deno.permissions.querySync(asked[what]).state === "granted");
  const refused = Object.keys(asked).filter((what) => !granted.includes(what));
  const listed = (names: string[]): string => names.join(", ") || "nothing";
  const text = `Sandbox, as the runtime reports it. Granted: ${listed(granted)}. Refused: ${listed(refused)}.`;
  if (listed(granted) === listed(Object.keys(needed))) return [ok(text)];
  return [broken(text, 'Use a release, or build with "deno task build".')];
}
