// The user's settings (config.txt) and the mute flag (active).
import type { Control } from "./control.ts";
import { explain, Fault } from "./errors.ts";
import { withLock } from "./store/lock.ts";
import type { Paths } from "./store/paths.ts";
import { readTail, readText } from "./store/read.ts";
import { replaceFile } from "./store/write.ts";
import { lineEnd, plainFields } from "./text/markdown.ts";
import { clip, oneLine } from "./text/plain.ts";

interface Setting<T> {
  about: string;
  fallback: T;
  allowed: string;
  parse(text: string): T | undefined;
}

function number(about: string, fallback: number, most: number): Setting<number> {
  const parse = (text: string): number | undefined =>
    /^\d+$/.test(text) && +text >= 1 && +text <= most ? +text : undefined;
  return { about, fallback, allowed: `a whole number from 1 to ${most}`, parse };
}

function lane(about: string): Setting<Control> {
  const parse = (text: string): Control | undefined =>
    /^(on|true|yes)$/i.test(text) ? "on" : /^(off|false|no)$/i.test(text) ? "off" : undefined;
  return { about, fallback: "on", allowed: "on or off", parse };
}

export const SETTINGS = {
  "terms-per-check": number("most terms in one recall check", 3, 10),
  "terms-per-day": number("most terms asked at session starts in a day", 9, 50),
  learner: {
    about: 'a line about you that shapes the hints, such as "knows Python, new to web"',
    fallback: "",
    allowed: "at most 120 characters",
    parse: (text) => text.length <= 120 ? text : undefined,
  } as Setting<string>,
  terms: lane("hints and recall checks"),
  lessons: lane("capturing and loading lessons"),
  wiki: lane("wiki lookups and project state"),
};

export type SettingName = keyof typeof SETTINGS;
export type Config = { [Name in SettingName]: typeof SETTINGS[Name]["fallback"] };
export type Lane = "terms" | "lessons" | "wiki";

export function configFile(paths: Paths): string {
  return `${paths.home}/config.txt`;
}

export function settingNamed(name: string): SettingName {
  if (Object.hasOwn(SETTINGS, name)) return name as SettingName;
  throw new Fault(`There is no setting "${clip(name, 40)}". The settings are ${Object.keys(SETTINGS).join(", ")}.`);
}

function parse(name: SettingName, text: string): string | number {
  const value = SETTINGS[name].parse(oneLine(text));
  if (value === undefined) throw new Fault(`${name} must be ${SETTINGS[name].allowed}, not "${clip(text, 40)}".`);
  return value;
}

/** The settings. A bad one is named in `problems` and keeps its default. */
export function readConfig(paths: Paths): { config: Config; problems: string[] } {
  const config = Object.fromEntries(Object.entries(SETTINGS).map(([name, { fallback }]) => [name, fallback]));
  const problems: string[] = [];
  const attempt = (action: () => void): void => {
    try {
      action();
    } catch (error) {
      problems.push(`${configFile(paths)}: ${explain(error)}`);
    }
  };
  attempt(() => {
    for (const line of readText(configFile(paths), 1)?.split(/[\r\n]+/) ?? []) {
      if (!line.trim() || line.trim().startsWith("#")) continue;
      attempt(() => {
        const [name, text] = Object.entries(plainFields(line.trim().replace(/^([\w-]+) *=/, "$1:")))[0] ?? [];
        if (!name) throw new Fault(`"${clip(line, 40)}" should read "name: value".`);
        const setting = settingNamed(name.toLowerCase());
        config[setting] = parse(setting, String(text));
      });
    }
  });
  return { config: config as Config, problems };
}

export function withConfigLock(paths: Paths, action: () => void): Promise<void> {
  return withLock(`${paths.cache}/config.lock`, action);
}

/** Changes one line of the file, and leaves the user's other lines and comments. */
export function writeSetting(paths: Paths, name: SettingName, text: string): Promise<void> {
  const value = parse(name, text);
  return withConfigLock(paths, () => {
    const before = readText(configFile(paths), 1) ?? "";
    const line = `${name}: ${name === "learner" ? `"${value}"` : value}`;
    const old = new RegExp(`(?<=^\\ufeff?)[ \\t]*${name} *[:=].*`, "gim");
    const end = lineEnd(before);
    const added = before + (/[^\r\n]$/.test(before) ? end : "") + line + end;
    replaceFile(configFile(paths), before.search(old) < 0 ? added : before.replace(old, () => line));
  });
}

export function isMuted(paths: Paths): boolean {
  return readTail(`${paths.home}/active`, 64).trim().toLowerCase() === "off";
}

export function setActive(paths: Paths, state: Control): Promise<void> {
  return withConfigLock(paths, () => replaceFile(`${paths.home}/active`, state));
}
