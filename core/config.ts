// The user's settings (config.txt) and the mute flag (active).
import type { Control } from "./control.ts";
import { explain, Fault } from "./errors.ts";
import { lock } from "./store/lock.ts";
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
  function parse(text: string): number | undefined {
    const value = Number(text);
    return /^\d+$/.test(text) && value >= 1 && value <= most ? value : undefined;
  }
  return { about, fallback, allowed: `a whole number from 1 to ${most}`, parse };
}

function lane(about: string): Setting<Control> {
  function parse(text: string): Control | undefined {
    if (/^(on|true|yes)$/i.test(text)) return "on";
    if (/^(off|false|no)$/i.test(text)) return "off";
  }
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

/** A line is `name: value`, or `name = value`. */
function parseLine(line: string): [SettingName, string | number] {
  const fields = plainFields(line.replace(/^([\w-]+) *=/, "$1:"));
  const [name] = Object.keys(fields);
  if (!name) throw new Fault(`"${clip(line, 40)}" should read "name: value".`);
  const setting = settingNamed(name.toLowerCase());
  return [setting, parse(setting, String(fields[name]))];
}

function linesOf(paths: Paths): { lines: string[]; errors: unknown[] } {
  try {
    const lines = (readText(configFile(paths), 1) ?? "").split(/[\r\n]+/).map((line) => line.trim());
    return { lines: lines.filter((line) => line && !line.startsWith("#")), errors: [] };
  } catch (error) {
    return { lines: [], errors: [error] };
  }
}

/** The settings. A bad one is named in `problems` and keeps its default. */
export function readConfig(paths: Paths): { config: Config; problems: string[] } {
  const config = Object.fromEntries(Object.entries(SETTINGS).map(([name, { fallback }]) => [name, fallback]));
  const { lines, errors } = linesOf(paths);
  for (const line of lines) {
    try {
      const [name, value] = parseLine(line);
      config[name] = value;
    } catch (error) {
      errors.push(error);
    }
  }
  return { config: config as Config, problems: errors.map((error) => `${configFile(paths)}: ${explain(error)}`) };
}

export function lockConfig(paths: Paths): Promise<Disposable> {
  return lock(`${paths.cache}/config.lock`);
}

/** Changes one line of the file, and leaves the user's other lines and comments. */
export async function writeSetting(paths: Paths, name: SettingName, text: string): Promise<void> {
  const value = parse(name, text);
  const line = `${name}: ${name === "learner" ? `"${value}"` : value}`;
  using _lock = await lockConfig(paths);
  const before = readText(configFile(paths), 1) ?? "";
  const oldLine = new RegExp(`(?<=^\\ufeff?)[ \\t]*${name} *[:=].*`, "gim");
  const end = lineEnd(before);
  const appended = before + (/[^\r\n]$/.test(before) ? end : "") + line + end;
  replaceFile(configFile(paths), before.search(oldLine) < 0 ? appended : before.replace(oldLine, () => line));
}

export function isMuted(paths: Paths): boolean {
  return readTail(`${paths.home}/active`, 64).trim().toLowerCase() === "off";
}

export async function setActive(paths: Paths, state: Control): Promise<void> {
  using _lock = await lockConfig(paths);
  replaceFile(`${paths.home}/active`, state);
}
