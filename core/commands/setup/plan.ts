// What `install` and `uninstall` share: the folder that they work in, and showing or making their changes.
import { say } from "../../output.ts";
import { findPaths, type Run } from "../../run.ts";
import { absolute, portable } from "../../store/paths.ts";
import { fileGrants } from "../../store/sandbox.ts";
import { start } from "../start.ts";
import type { Handler } from "./hook_list.ts";
import { lastingProgram, runtimeFolder } from "./program.ts";
import { isPlainCall } from "./registration.ts";
import { backupFolder, lockSettings, saveSettings, type SettingsFile } from "./settings_file.ts";
import { changeSkill, type SkillChange } from "./skill_files.ts";
import { isSync, syncGrants } from "../sync/setup.ts";

export const PLACE_OPTIONS = {
  project: { about: "In this folder's .claude, not your own" },
  "dry-run": { about: "Only show what would change" },
};

export interface Place {
  run: Run;
  program: string;
  /** A `.claude` folder. */
  folder: string;
  settingsPath: string;
}

export interface Plan {
  settings: SettingsFile;
  /** The settings' new text; undefined for no file. */
  text?: string;
  verb: "Register" | "Remove";
  /** A line for each hook that is registered. */
  hooks: string[];
  skills: SkillChange[];
}

const PAST = { Register: "Registered", Add: "Added", Update: "Updated", Remove: "Removed" };

export async function startIn(isProject = false): Promise<Place> {
  const paths = findPaths();
  const program = await lastingProgram();
  const folder = isProject ? absolute(".claude", paths.user) : paths.claude;
  const settingsPath = `${folder}/settings.json`;
  const write = [...fileGrants(settingsPath), `${folder}/skills`, backupFolder(paths), ...syncGrants(paths)];
  const run = start({ read: [`${folder}/commands`, runtimeFolder(paths.user)], write });
  return { run, program, folder, settingsPath };
}

/** Whether `install` made this hook, and so may replace or remove it. */
export function isOurs(handler: Handler, program: string): boolean {
  return isSync(handler) || isPlainCall(handler, program);
}

function changesSettings({ settings, text = "" }: Plan): boolean {
  return text !== settings.text;
}

function settingsLines({ run, settingsPath }: Place, plan: Plan, isDone: boolean): string[] {
  const file = portable(settingsPath, run.paths.user);
  if (!changesSettings(plan)) return [`The hooks in ${file} need no change.`];
  const { verb, hooks } = plan;
  return [`${isDone ? PAST[verb] : verb} the hooks ${verb === "Remove" ? "from" : "in"} ${file}`, ...hooks];
}

function skillLine({ name, verb }: SkillChange, isDone: boolean): string {
  if (verb === "Leave") return `Left /${name}: you wrote or edited it.`;
  return `${isDone ? PAST[verb] : verb} /${name}`;
}

export function showPlan(place: Place, plan: Plan): void {
  say(...settingsLines(place, plan, false), ...plan.skills.map((skill) => skillLine(skill, false)));
  say("", "That was a dry run. Nothing was changed.");
}

export async function carryOut(place: Place, plan: Plan): Promise<void> {
  const { run, folder } = place;
  using _lock = await lockSettings(run.paths);
  const backup = changesSettings(plan) && saveSettings(run, plan.settings, plan.text);
  say(...settingsLines(place, plan, true));
  if (backup) say(`  The earlier file is kept as ${portable(backup, run.paths.user)}`);
  for (const skill of plan.skills) {
    changeSkill(folder, skill);
    say(skillLine(skill, true));
  }
}
