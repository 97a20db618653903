// What Claude Code would run in this folder: the hooks in its settings files, and its plugins.
import { explain } from "../../errors.ts";
import { projectOf } from "../../project.ts";
import { findPaths } from "../../run.ts";
import { absolute, type Paths } from "../../store/paths.ts";
import { isFile, readCache } from "../../store/read.ts";
import { HOOKS, TOOL_HOOK } from "./hook_list.ts";
import { type FootnoteCall, footnoteCall, runningProgram } from "./program.ts";
import { readSettings, type SettingsFile } from "./settings_file.ts";

export interface Plugin {
  id: string;
  /** The settings that switch it on. */
  file: string;
  /** The Node footnote's plugin has the same name as ours. */
  isNode: boolean;
}

/** One of footnote's hooks, as the client would call it. */
export interface ClientCall extends Required<FootnoteCall> {
  /** The settings that name it, or its plugin. */
  file: string;
  plugin?: string;
  /** The client runs a command once if it stands in two settings files to the letter. */
  identity: string;
}

export interface Client {
  /** Its `.claude` folders: the user's, then the project's. */
  folders: string[];
  files: SettingsFile[];
  unreadable: { path: string; cause: string }[];
  /** Those named footnote that are switched on. */
  plugins: Plugin[];
  calls: ClientCall[];
}

function pluginsOf(paths: Paths, files: SettingsFile[]): Plugin[] {
  const enabled: Record<string, unknown> = Object.assign({}, ...files.map((file) => file.enabledPlugins));
  const installed = readCache<{ plugins?: Record<string, { installPath?: string }[]> }>(
    `${paths.claude}/plugins/installed_plugins.json`,
  );
  return Object.keys(enabled).filter((id) => id.startsWith("footnote@") && enabled[id]).map((id) => {
    const file = files.find(({ enabledPlugins }) => enabledPlugins[id])!.path;
    const folder = installed?.plugins?.[id]?.[0]?.installPath;
    return { id, file, isNode: isFile(`${folder}/hooks/footnote-activate.js`) };
  });
}

function callsInFile({ path, registered }: SettingsFile): ClientCall[] {
  const self = runningProgram();
  return registered.flatMap(({ event, handler }) => {
    const call = footnoteCall(handler, self);
    // Under another event it does not do its job, and so counts as missing.
    if (call?.hook?.event !== event) return [];
    return [{ ...call, hook: call.hook, file: path, identity: `${handler.command} ${handler.args}` }];
  });
}

function callsInPlugin({ id, file, isNode }: Plugin): ClientCall[] {
  const hooks = isNode ? [] : HOOKS.filter((hook) => hook !== TOOL_HOOK);
  const shared = { program: "footnote", isPlain: true, extras: ["--watched=[]"], file, plugin: id, identity: id };
  return hooks.map((hook) => ({ ...shared, hook }));
}

/** It reads outside the data folder, so it must run before the sandbox narrows. */
export function readClient(): Client {
  const paths = findPaths();
  const project = projectOf(absolute(".", paths.user), paths.user);
  const folders = [...new Set([paths.claude, `${project.checkout}/.claude`, `${project.folder}/.claude`])];
  const inProject = folders.slice(1).flatMap((folder) => [`${folder}/settings.json`, `${folder}/settings.local.json`]);
  const files: SettingsFile[] = [];
  const unreadable: Client["unreadable"] = [];
  for (const path of [`${paths.claude}/settings.json`, ...inProject]) {
    try {
      files.push(readSettings(path));
    } catch (error) {
      unreadable.push({ path, cause: explain(error) });
    }
  }
  const plugins = pluginsOf(paths, files);
  const calls = [...files.flatMap(callsInFile), ...plugins.flatMap(callsInPlugin)];
  return { folders, files, unreadable, plugins, calls };
}
