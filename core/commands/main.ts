// Every command that a person types.
import { say } from "../output.ts";
import { VERSION } from "../version.ts";
import type { Command } from "./command.ts";
import { group } from "./group.ts";
import { config, off, on } from "./settings.ts";
import { tellNotices } from "./start.ts";

const lessons = group(
  "Lessons: rules that Claude keeps from one session to the next",
  async () => (await import("./lessons/main.ts")).LESSONS,
);

const wiki = group(
  "Wiki: notes that Claude finds by itself, and where each project was left",
  async () => (await import("./wiki/main.ts")).WIKI,
);

const sync = group("Sync: how it has gone on this machine", async () => (await import("./sync/main.ts")).SYNC);

/** Loads no more commands than it takes to find `word`. The help, and a mistake, need all of them. */
async function commandsFor(word = "status"): Promise<Record<string, Command>> {
  const groups = { lessons, wiki, sync, config, on, off };
  if (Object.hasOwn(groups, word)) return groups;
  const { TERM_COMMANDS } = await import("./terms/main.ts");
  if (Object.hasOwn(TERM_COMMANDS, word)) return TERM_COMMANDS;
  const { SETUP_COMMANDS } = await import("./setup/main.ts");
  return { ...TERM_COMMANDS, ...groups, ...SETUP_COMMANDS };
}

const footnote = group(
  "footnote logs the jargon that Claude uses, and brings it back until it sticks.",
  async (word) => ({
    commands: await commandsFor(word),
    usual: "status",
    mistakenFor: { forget: "drop", remove: "drop", delete: "drop", rm: "drop" },
    more: [
      ["--event=stop --transcript <file>", "Take the terms from a saved transcript"],
      ["-v, --version", "Print the version"],
    ],
  }),
);

export async function main(args: string[]): Promise<number> {
  if (["-v", "--version", "version"].includes(args[0])) {
    say(`footnote ${VERSION}`);
    return 0;
  }
  try {
    return await footnote.execute("footnote", args);
  } finally {
    tellNotices();
  }
}
