import { Fault } from "../../errors.ts";
import { say, sayJson } from "../../output.ts";
import { addGitFiles } from "../../store/git_files.ts";
import { portable } from "../../store/paths.ts";
import { stat } from "../../store/read.ts";
import { makeFolder } from "../../store/write.ts";
import { type Command, command } from "../command.ts";
import { watchedGlobs } from "../lessons/health.ts";
import { hooksObject, type Registration } from "./hook_list.ts";
import { carryOut, isOurs, type Place, PLACE_OPTIONS, type Plan, showPlan, startIn } from "./plan.ts";
import { isBorrowingDeno, isNodeFootnote, SETUP } from "./program.ts";
import { wantedHooks } from "./registration.ts";
import { leftUntouched, moveBackups, readSettings } from "./settings_file.ts";
import { type Settings, withHooks } from "./settings_text.ts";
import { skillUpdates } from "./skill_files.ts";
import { isSync, startSync, stopSync, syncRegistrations } from "../sync/setup.ts";

async function allHooks({ run, program }: Place, existing: Registration[], syncs = false): Promise<Registration[]> {
  // Lessons that cannot be read do not stand in the way of installing. Doctor names them.
  const globs = stat(run.paths.lessons) ? await watchedGlobs(run).catch(() => []) : [];
  const own = wantedHooks(program, existing, globs);
  return syncs ? [...own, ...syncRegistrations(run.paths, program)] : own;
}

function hookLine({ event, handler }: Registration, user: string): string {
  const call = isSync(handler) ? "git sync" : `${portable(handler.command, user)} ${handler.args![0]}`;
  if (handler.if) return `  ${event}: ${call}, for the files that lessons name`;
  return `  ${event}: ${call}${handler.async ? ", in the background" : ""}`;
}

/** With `sync` undefined, it stays as it is. */
async function planInstall(place: Place, sync?: boolean): Promise<Plan & { syncs: boolean }> {
  const { run, program, folder, settingsPath } = place;
  const skills = skillUpdates(folder, program);
  try {
    const settings = readSettings(settingsPath);
    const syncs = sync ?? settings.registered.some(({ handler }) => isSync(handler));
    const wanted = await allHooks(place, settings.registered, syncs);
    const text = withHooks(settings.text, wanted, (handler) => isOurs(handler, program));
    const hooks = [...new Set(wanted.map((hook) => hookLine(hook, run.paths.user)))];
    return { verb: "Register", settings, text, hooks, skills, syncs };
  } catch (error) {
    throw leftUntouched(settingsPath, error);
  }
}

/** What may keep the hooks from doing their job. */
export function warnings({ registered, enabledPlugins }: Settings, syncs: boolean, os: string): string[] {
  const lines = [];
  const hasPlugin = Object.entries(enabledPlugins).some(([id, isOn]) => isOn && id.startsWith("footnote@"));
  if (hasPlugin || registered.some(({ handler }) => isNodeFootnote(handler))) {
    lines.push('Another footnote is active too, as a plugin or hooks. "footnote doctor" says how to switch it off.');
  }
  if (os === "windows" && (syncs || hasPlugin)) {
    lines.push("Sync and the plugin run shell lines, so they need Git Bash, which comes with Git for Windows.");
  }
  return lines;
}

export const install: Command = command({
  about: "Register footnote's hooks and slash commands with Claude Code",
  words: "[remote]",
  options: {
    ...PLACE_OPTIONS,
    print: { about: "Only print the hooks, to paste into settings.json" },
    sync: { about: "Also sync your data, through the private git repository at [remote]" },
    "no-sync": { about: "Stop syncing" },
  },
  examples: ["footnote install", "footnote install --sync git@example.com:you/notes.git"],
  async run([remote], options): Promise<void> {
    if (options.sync && options["no-sync"]) throw new Fault("Choose one of --sync and --no-sync.");
    if (remote !== undefined && !options.sync) {
      throw new Fault('To name a remote, use "footnote install --sync REMOTE".');
    }
    const place = await startIn(options.project);
    const { run, folder } = place;
    if (options.print) {
      if (options.sync && !options["dry-run"]) startSync(run, remote);
      return sayJson({ hooks: hooksObject(await allHooks(place, [], options.sync)) });
    }
    const plan = await planInstall(place, options["no-sync"] ? false : options.sync);
    if (options["dry-run"]) return showPlan(place, plan);

    moveBackups(run.paths);
    const aboutSync = plan.syncs ? startSync(run, remote) : [];
    // The sandbox has no grant for Claude Code's folder itself, but making this one makes that one too.
    makeFolder(`${folder}/skills`);
    await carryOut(place, plan);
    if (options["no-sync"]) stopSync(run);
    addGitFiles(run.paths);

    if (aboutSync.length) say("", ...aboutSync);
    if (options.project) {
      say("", "The hooks name a path on this machine, so think twice before you commit these settings.");
    }
    for (const line of warnings(plan.settings, plan.syncs, Deno.build.os)) say("", line);
    say("", 'Start a new Claude Code session and work as usual. If nothing seems to happen, run "footnote doctor".');
    if (isBorrowingDeno(run.paths.user)) {
      say("", "This build needs its folder and the Deno that made it: the hooks fail once either is deleted.");
      say(`For a copy that needs neither, run this in the source: ${SETUP}`);
    }
  },
});
