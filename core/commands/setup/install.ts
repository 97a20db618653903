import { say, sayJson } from "../../output.ts";
import { addGitFiles } from "../../store/git_files.ts";
import { portable } from "../../store/paths.ts";
import { makeFolder } from "../../store/write.ts";
import { type Command, command } from "../command.ts";
import { hooksObject, type Registration } from "./hook_list.ts";
import { carryOut, isOurs, type Place, PLACE_OPTIONS, type Plan, showPlan, startIn } from "./plan.ts";
import { isNodeFootnote } from "./program.ts";
import { wantedHooks } from "./registration.ts";
import { leftUntouched, readSettings } from "./settings_file.ts";
import { type Settings, withHooks } from "./settings_text.ts";
import { skillUpdates } from "./skill_files.ts";
import { isSync, startSync, syncRegistrations } from "./sync_hooks.ts";

/** With `sync` undefined, it stays as it is. */
function allHooks({ run, program }: Place, existing: Registration[], sync?: boolean): Registration[] {
  const syncs = sync ?? existing.some(({ handler }) => isSync(handler));
  return [...wantedHooks(program, existing), ...syncs ? syncRegistrations(run.paths, program) : []];
}

function hookLine({ event, handler }: Registration, user: string): string {
  return `  ${event}: ${isSync(handler) ? "git sync" : `${portable(handler.command, user)} ${handler.args}`}`;
}

function planHooks(place: Place, sync?: boolean): Pick<Plan, "settings" | "text" | "hooks"> {
  try {
    const settings = readSettings(place.settingsPath);
    const wanted = allHooks(place, settings.registered, sync);
    const text = withHooks(settings.text, wanted, (handler) => isOurs(handler, place.program));
    return { settings, text, hooks: wanted.map((hook) => hookLine(hook, place.run.paths.user)) };
  } catch (error) {
    throw leftUntouched(place.settingsPath, error);
  }
}

function hasAnotherFootnote({ registered, enabledPlugins }: Settings): boolean {
  const hasPlugin = Object.entries(enabledPlugins).some(([id, isOn]) => isOn && id.startsWith("footnote@"));
  return hasPlugin || registered.some(({ handler }) => isNodeFootnote(handler));
}

export const install: Command = command({
  about: "Register footnote's hooks and slash commands with Claude Code",
  options: {
    ...PLACE_OPTIONS,
    print: { about: "Only print the hooks, to paste into settings.json" },
    sync: { about: "Also sync the data folder through git" },
    "no-sync": { about: "Stop syncing" },
  },
  async run(_, options): Promise<void> {
    const place = startIn(options.project);
    const { run, program, folder } = place;
    const sync = options["no-sync"] ? false : options.sync;
    if (options.print) return sayJson({ hooks: hooksObject(allHooks(place, [], sync)) });
    const plan: Plan = { verb: "Register", ...planHooks(place, sync), skills: skillUpdates(folder, program) };
    if (options["dry-run"]) return showPlan(place, plan);

    const aboutSync = sync ? await startSync(run, program) : [];
    // The sandbox has no grant for Claude Code's folder itself, but making this one makes that one too.
    makeFolder(`${folder}/skills`);
    await carryOut(place, plan);
    addGitFiles(run.paths);

    if (aboutSync.length) say("", ...aboutSync);
    if (options.project) {
      say("", "The hooks name a path on this machine, so think twice before you commit these settings.");
    }
    if (hasAnotherFootnote(plan.settings)) {
      say("", 'Another footnote is active too, as a plugin or hooks. "footnote doctor" says how to switch it off.');
    }
    say("", 'Start a new Claude Code session and work as usual. If nothing seems to happen, run "footnote doctor".');
  },
});
