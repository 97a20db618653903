import { type Config, readConfig, setActive, settingNamed, SETTINGS, writeSetting } from "../config.ts";
import { paint, say, sayJson, table } from "../output.ts";
import { type Command, command, JSON_OPTION } from "./command.ts";
import { start } from "./start.ts";

export const on: Command = command({
  about: "Resume footnote",
  async run(): Promise<void> {
    await setActive(start().paths, "on");
    say("footnote is on.");
  },
});

export const off: Command = command({
  about: "Mute footnote",
  async run(): Promise<void> {
    await setActive(start().paths, "off");
    say('footnote is off. "footnote on" resumes it.');
  },
});

function showAll(config: Config): void {
  const rows = Object.entries(config).map(([name, value]) => {
    const { about } = SETTINGS[settingNamed(name)];
    return [name, `${value || "-"}`, paint("dim", about)];
  });
  say(...table(rows), "", "Change one with: footnote config NAME VALUE");
}

export const config: Command = command({
  about: "Show the settings, or change one",
  words: "[name] [value...]",
  options: { json: JSON_OPTION },
  examples: ["footnote config terms-per-check 2", 'footnote config learner "knows Python, new to web"'],
  async run([name, ...words], { json }): Promise<void> {
    const run = start();
    const setting = name === undefined ? undefined : settingNamed(name);
    if (setting && words.length) await writeSetting(run.paths, setting, words.join(" "));
    const { config, problems } = readConfig(run.paths);
    // A problem that this change has mended is not told.
    run.notices.splice(0, Infinity, ...problems.map((text) => ({ id: text, text })));
    if (json) return sayJson(setting ? { [setting]: config[setting] } : config);
    if (!setting) return showAll(config);
    say(words.length ? `${setting} is now ${config[setting] || "empty"}.` : `${config[setting]}`);
  },
});
