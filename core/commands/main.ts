// Every command that a person types.
import { say } from "../output.ts";
import { VERSION } from "../version.ts";
import { group } from "./group.ts";
import { config, off, on } from "./settings.ts";
import { SETUP_COMMANDS } from "./setup/main.ts";
import { tellNotices } from "./start.ts";
import { TERM_COMMANDS } from "./terms/main.ts";

const lessons = group(
  "Lessons: rules that Claude keeps from one session to the next",
  async () => (await import("./lessons/main.ts")).LESSONS,
);

const wiki = group(
  "Wiki: notes that Claude finds by itself, and where each project was left",
  async () => (await import("./wiki/main.ts")).WIKI,
);

const sync = group("Sync: how it has gone on this machine", async () => (await import("./sync/main.ts")).SYNC);

const footnote = group("footnote logs the jargon that Claude uses, and brings it back until it sticks.", () => ({
  commands: { ...TERM_COMMANDS, lessons, wiki, sync, config, on, off, ...SETUP_COMMANDS },
  usual: "status",
  mistakenFor: { forget: "drop", remove: "drop", delete: "drop", rm: "drop" },
  more: [
    ["--event=stop --transcript <file>", "Take the terms from a saved transcript"],
    ["-v, --version", "Print the version"],
  ],
}));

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
