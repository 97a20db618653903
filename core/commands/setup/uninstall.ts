import { say } from "../../output.ts";
import { portable, within } from "../../store/paths.ts";
import { isLink, stat } from "../../store/read.ts";
import { shellWord } from "../../text/shell.ts";
import { type Command, command } from "../command.ts";
import { carryOut, isOurs, type Place, PLACE_OPTIONS, type Plan, showPlan, startIn } from "./plan.ts";
import { runtimeFolder } from "./program.ts";
import {
  backupFolder,
  earlierTexts,
  leftUntouched,
  moveBackups,
  readSettings,
  type SettingsFile,
} from "./settings_file.ts";
import { type HandlerTest, NO_SETTINGS, withHooks, withoutHooks } from "./settings_text.ts";
import { skillRemovals } from "./skill_files.ts";
import { isSync, stopSync, syncGrants } from "../sync/setup.ts";

/** The settings as they were before `install`, with the user's changes since. Undefined stands for no file. */
function textWithoutHooks({ run, program }: Place, { path, text, registered }: SettingsFile): string | undefined {
  const ours: HandlerTest = (handler) => isOurs(handler, program);
  const bare = withoutHooks(text, ours);
  if (bare === text) return text;
  // Removing cannot tell a list that install made from an empty one that was there, but the backup can.
  const original = earlierTexts(run.paths, path).find((earlier) => withoutHooks(earlier, ours) === earlier);
  if (original === undefined) return bare === NO_SETTINGS && !isLink(path) ? undefined : bare;
  const installed = withHooks(original, registered.filter(({ handler }) => ours(handler)), ours);
  const isUnchangedSince = withoutHooks(installed, ours) === bare;
  return isUnchangedSince ? original : bare;
}

function planHooks(place: Place): Pick<Plan, "settings" | "text"> {
  try {
    const settings = readSettings(place.settingsPath);
    return { settings, text: textWithoutHooks(place, settings) };
  } catch (error) {
    throw leftUntouched(place.settingsPath, error);
  }
}

function tellWhatIsLeft({ run: { paths }, program }: Place): void {
  const folders = [runtimeFolder(paths.user), backupFolder(paths), ...syncGrants(paths)].filter(stat);
  const holdsData = (folder: string): boolean => within(paths.home, folder) || within(paths.log, folder);
  const rest = [program, ...folders.filter((folder) => !holdsData(folder))];
  say(
    "",
    "To remove the program too, and all that it keeps besides your data:",
    `  rm -r ${rest.map(shellWord).join(" ")}`,
  );
}

export const uninstall: Command = command({
  about: "Remove what install added, and keep your data",
  options: PLACE_OPTIONS,
  async run(_, options): Promise<void> {
    const place = await startIn(options.project);
    const { run, folder } = place;
    if (!options["dry-run"]) moveBackups(run.paths);
    const plan: Plan = { verb: "Remove", ...planHooks(place), hooks: [], skills: skillRemovals(folder, []) };
    if (options["dry-run"]) return showPlan(place, plan);

    await carryOut(place, plan);
    if (plan.settings.registered.some(({ handler }) => isSync(handler))) stopSync(run);
    if (!options.project) tellWhatIsLeft(place);
    say("", `Your terms, lessons and wiki are still in ${portable(run.paths.home, run.paths.user)}`);
  },
});
