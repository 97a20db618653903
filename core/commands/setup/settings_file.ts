// Reads and saves one of Claude Code's settings files, and keeps the earlier text.
import { explain, Fault } from "../../errors.ts";
import type { Run } from "../../run.ts";
import { backUp, backupsOf, readBackup } from "../../store/backups.ts";
import type { Paths } from "../../store/paths.ts";
import { readText, stampOf } from "../../store/read.ts";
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

function stemOf(paths: Paths, path: string): string {
  return `${paths.home}/backups/settings-${fingerprint(path)}`;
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
