// What Claude Code would run in a project: the hooks in its settings files, and its plugins.
import { explain } from "../../errors.ts";
import type { Project } from "../../project.ts";
import { type Paths, portable } from "../../store/paths.ts";
import { readCache, stat } from "../../store/read.ts";
import { type Hook, HOOKS } from "./hook_list.ts";
import { footnoteCall } from "./program.ts";
import { readSettings, type SettingsFile } from "./settings_file.ts";

export interface Plugin {
  id: string;
  /** The Node footnote's plugin has the same name as ours. */
  isNode: boolean;
}

export interface Client {
  /** Its `.claude` folders: the user's, then the project's. */
  folders: string[];
  files: SettingsFile[];
  unreadable: { path: string; cause: string }[];
  /** Those named footnote that are switched on. */
  plugins: Plugin[];
}

/** One of footnote's hooks, as the client would call it. */
export interface ClientCall {
  hook: Hook;
  program: string;
  where: string;
  /** The client runs a command once if it stands in two settings files to the letter. */
  identity: string;
}

function pluginsOf(paths: Paths, files: SettingsFile[]): Plugin[] {
  const enabled: Record<string, unknown> = Object.assign({}, ...files.map((file) => file.enabledPlugins));
  const installed = readCache<{ plugins?: Record<string, { installPath?: string }[]> }>(
    `${paths.claude}/plugins/installed_plugins.json`,
  );
  return Object.keys(enabled).filter((id) => id.startsWith("footnote@") && enabled[id]).map((id) => {
    const folder = installed?.plugins?.[id]?.[0]?.installPath;
    return { id, isNode: !!stat(`${folder}/hooks/footnote-activate.js`) };
  });
}

/** It reads outside the data folder, so it must run before the sandbox narrows. */
export function readClient(paths: Paths, project: Project): Client {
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
  return { folders, files, unreadable, plugins: pluginsOf(paths, files) };
}

export function callsInSettings({ files }: Client, self: string, user: string): ClientCall[] {
  return files.flatMap(({ path, registered }) =>
    registered.flatMap(({ event, handler }) => {
      const call = footnoteCall(handler, self);
      // Under another event it does not do its job, and so counts as missing.
      if (call?.hook?.event !== event) return [];
      const identity = `${handler.command} ${handler.args}`;
      return [{ hook: call.hook, program: call.program, where: portable(path, user), identity }];
    })
  );
}

export function callsInPlugins({ plugins }: Client): ClientCall[] {
  return plugins.filter(({ isNode }) => !isNode).flatMap(({ id }) =>
    HOOKS.map((hook) => ({ hook, program: "footnote", where: `the plugin ${id}`, identity: id }))
  );
}
