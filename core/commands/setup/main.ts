import { type Command, command, JSON_OPTION } from "../command.ts";
import { doctor } from "./doctor.ts";
import { install, uninstall } from "./install.ts";

const PLACE = {
  project: { about: "In this folder's .claude, not your own" },
  "dry-run": { about: "Only show what would change" },
};

export const SETUP_COMMANDS: Record<string, Command> = {
  install: command({
    about: "Register footnote's hooks and slash commands with Claude Code",
    options: {
      ...PLACE,
      print: { about: "Only print the hooks, to paste into settings.json" },
      sync: { about: "Also sync the data folder through git" },
      "no-sync": { about: "Stop syncing" },
    },
    run: (_, options) =>
      install({ ...options, dryRun: options["dry-run"], sync: options["no-sync"] ? false : options.sync }),
  }),
  uninstall: command({
    about: "Remove what install added, and keep your data",
    options: PLACE,
    run: (_, options) => uninstall({ ...options, dryRun: options["dry-run"] }),
  }),
  doctor: command({
    about: "Find out why nothing is happening",
    options: { json: JSON_OPTION },
    run: (_, options) => doctor(options),
  }),
};
