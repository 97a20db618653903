// Reads and saves one of Claude Code's settings files, and keeps the earlier text.
import { explain, Fault } from "../../errors.ts";
import type { Run } from "../../run.ts";
import { backUp, backupsOf, readBackup } from "../../store/backups.ts";
import { lock } from "../../store/lock.ts";
import type { Paths } from "../../store/paths.ts";
import { list, readText, stampOf } from "../../store/read.ts";
import { remove, replaceFile } from "../../store/write.ts";
import { fingerprint } from "../../text/plain.ts";
import { parseSettings, type Settings } from "./settings_text.ts";

export interface SettingsFile extends Settings {
  path: string;
  /** Empty if there is no file. */
  stamp: string;
  text: string;
}

export function readSettings(path: string): SettingsFile {
  const stamp = stampOf(path);
  const text = readText(path, 16) ?? "";
  return { path, stamp, text, ...parseSettings(text) };
}

/** The refusal of settings that cannot be read or edited. */
export function leftUntouched(path: string, cause: unknown): Fault {
  return new Fault(`${path} was left untouched: ${explain(cause)}. Mend it and try again.`);
}

export function lockSettings(paths: Paths): Promise<Disposable> {
  return lock(`${paths.cache}/settings.lock`);
}

/** Settings may hold an API key, so their backups stay out of the data folder, which people sync and share. */
export function backupFolder(paths: Paths): string {
  return `${paths.user || paths.claude}/.local/state/footnote`;
}

/** Moves the backups that format 1 kept in the data folder. It copies, as the two may be on different disks. */
export function moveBackups(paths: Paths): void {
  const old = `${paths.home}/backups`;
  for (const { name } of list(old).filter(({ name, isFile }) => isFile && name.startsWith("settings-"))) {
    replaceFile(`${backupFolder(paths)}/${name}`, Deno.readFileSync(`${old}/${name}`));
    remove(`${old}/${name}`);
  }
}

function stemOf(paths: Paths, path: string): string {
  return `${backupFolder(paths)}/settings-${fingerprint(path)}`;
}

/** Newest first. */
export function earlierTexts(paths: Paths, path: string): string[] {
  return backupsOf(stemOf(paths, path)).map(readBackup);
}

/** With no text it removes the file. Returns the backup's path, if there was a file to keep. */
export function saveSettings(run: Run, file: SettingsFile, text: string | undefined): string | undefined {
  const backup = file.stamp ? backUp(stemOf(run.paths, file.path), file.text, run.now) : undefined;
  if (text === undefined) remove(file.path);
  else replaceFile(file.path, text, { readAt: file.stamp });
  return backup;
}
