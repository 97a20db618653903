// Doctor's look at footnote's own side: its settings, the disk and the sandbox.
import { configFile, isMuted, readConfig } from "../../config.ts";
import { explain } from "../../errors.ts";
import type { Run } from "../../run.ts";
import { rootsOf } from "../../store/sandbox.ts";
import { remove, replaceFile } from "../../store/write.ts";
import { broken, type Finding, note, ok } from "../finding.ts";

export function checkSettings({ paths, config }: Run): Finding[] {
  const lanes = (["terms", "lessons", "wiki"] as const).filter((lane) => config[lane] === "off");
  return [
    isMuted(paths) ? note("footnote is muted.", 'Run "footnote on".') : ok("footnote is on."),
    ...lanes.map((lane) => note(`The ${lane} lane is off.`, `Run "footnote config ${lane} on".`)),
    ...readConfig(paths).problems.map((text) => note(text, `The default is used until you mend ${configFile(paths)}.`)),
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
    // Deno grants this for a few hosts by default, and a query with no host would not show it.
    ...Deno.version.deno.startsWith("1.") ? {} : { "remote code": { name: "import", host: "deno.land:443" } },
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
