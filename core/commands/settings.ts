import { readConfig, setActive, settingNamed, SETTINGS, writeSetting } from "../config.ts";
import { paint, say, sayJson, table } from "../output.ts";
import { type Json, start } from "./cli.ts";

export async function on(): Promise<void> {
  await setActive(start().paths, "on");
  say("footnote is on.");
}

export async function off(): Promise<void> {
  await setActive(start().paths, "off");
  say('footnote is off. "footnote on" resumes it.');
}

export async function config(name: string | undefined, words: string[], options: Json): Promise<void> {
  const run = start();
  const setting = name === undefined ? undefined : settingNamed(name);
  if (setting && words.length) await writeSetting(run.paths, setting, words.join(" "));
  const { config, problems } = readConfig(run.paths);
  run.notices = run.notices.filter(({ text }) => problems.includes(text));
  if (options.json) return sayJson(setting ? { [setting]: config[setting] } : config);
  if (setting) return say(words.length ? `${setting} is now ${config[setting] || "empty"}.` : `${config[setting]}`);
  const rows = Object.entries(config).map((
    [name, value],
  ) => [name, `${value || "-"}`, paint("dim", SETTINGS[settingNamed(name)].about)]);
  say(...table(rows), "", "Change one with: footnote config NAME VALUE");
}
