// Doctor's look at footnote's own side: the data, the hooks' last runs and the sandbox.
import { configFile, isMuted, readConfig } from "../../config.ts";
import { explain } from "../../errors.ts";
import type { Run } from "../../run.ts";
import { hookRuns } from "../../store/hook_runs.ts";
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

export function checkRuns({ paths }: Run): Finding[] {
  const when = (time: string): string => time.replace("T", " ").slice(0, 16);
  const runs = HOOKS.map(({ flag }) => ({ flag, ...hookRuns(paths, flag) }));
  if (!runs.some(({ last }) => last)) {
    return [
      note("No hook has run yet.", "Start a new Claude Code session, and accept its trust dialog if it shows one."),
    ];
  }
  return runs.map(({ flag, last, failed }) => {
    if (!last) return ok(`${flag} has not run yet.`);
    const text = `${flag} last ran ${when(last.time)}.${
      failed ? ` Its last error, ${when(failed.time)}: ${failed.errors[0]}` : ""
    }`;
    return last.errors?.length
      ? note(text, `If that is mended, the next run clears this. More is in ${paths.trace}.`)
      : ok(text);
  });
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
  const [root] = rootsOf(Deno.build.os).filter((root) => paths.home.startsWith(root[0]));
  const asked: [string, Deno.PermissionDescriptor, boolean][] = [
    ["read the data folder", { name: "read", path: paths.home }, true],
    ["write the data folder", { name: "write", path: paths.home }, true],
    ["read the rest of the disk", { name: "read", path: root }, false],
    ["write the rest of the disk", { name: "write", path: root }, false],
    ["network", { name: "net" }, false],
    ["subprocesses", { name: "run" }, false],
    ["FFI", { name: "ffi" }, false],
    ["the API key", { name: "env", variable: "ANTHROPIC_API_KEY" }, false],
  ];
  const answers = asked.map(([what, descriptor, expected]) => ({
    what,
    expected,
    granted: Deno.permissions.querySync(descriptor).state === "granted",
  }));
  const those = (granted: boolean): string =>
    answers.filter((answer) => answer.granted === granted).map(({ what }) => what).join(", ") || "nothing";
  const text = `Sandbox, as the runtime reports it. Granted: ${those(true)}. Refused: ${those(false)}.`;
  return [
    answers.every(({ granted, expected }) => granted === expected)
      ? ok(text)
      : broken(text, 'Use a release, or build with "deno task build".'),
  ];
}

/** A check that cannot be made is itself a finding. */
export async function attempt(check: (run: Run) => Finding[] | Promise<Finding[]>, run: Run): Promise<Finding[]> {
  try {
    return await check(run);
  } catch (error) {
    return [broken(explain(error), "Mend that file, or its permissions. footnote leaves it untouched until then.")];
  }
}
