import { command, JSON_OPTION as json } from "../command.ts";
import type { Group } from "../group.ts";
import { OUTPUT_OPTION as output } from "../output_file.ts";
import { exportLessons, list, status } from "./browse.ts";
import { accept, add, cleanup, importFrom, propose, reject } from "./edit.ts";

const global = { about: "For all projects, not only this one" };
const DRAFT = {
  global,
  paths: { about: 'Load it only with matching files, such as "src/api/**,*.sql"', value: "globs" },
  domain: { about: "The file to keep it in; guessed if left out", value: "name" },
  tags: { about: "Tags, with commas between", value: "words" },
  example: { about: "An example", value: "code" },
};

export const LESSONS: Group = {
  usual: "status",
  commands: {
    list: command({
      about: "List the active and pending lessons of every project",
      options: {
        pending: { about: "Only those that wait for your yes or no" },
        here: { about: "Only those that apply in this project" },
        domain: { about: "Only this domain", value: "name" },
        all: { about: "Rejected and archived ones too" },
        json,
      },
      run: (_, options) => list(options),
    }),
    add: command({
      about: "Save a lesson",
      words: "<rule...>",
      options: DRAFT,
      examples: ['footnote lessons add "Use pnpm, not npm"'],
      run: add,
    }),
    propose: command({
      about: "Save a lesson as pending, for you to accept or reject",
      words: "<rule...>",
      options: DRAFT,
      run: propose,
    }),
    accept: command({ about: "Make lessons active", words: "<ids...>", options: { global }, run: accept }),
    reject: command({ about: "Stop using lessons; they stay in their file", words: "<ids...>", run: reject }),
    status: command({
      about: "Count lessons by domain, and show what does not fit",
      options: { json },
      run: (_, options) => status(options),
    }),
    import: command({
      about: "Import Claude Learn files, Hypomnema feedback pages, a CLAUDE.md or a rules file",
      words: "<path>",
      options: { global, "dry-run": { about: "Only show what would be imported" } },
      run: ([path], options) => importFrom(path, { ...options, dryRun: options["dry-run"] }),
    }),
    export: command({
      about: "Print the active lessons as Markdown that import reads back",
      options: { json, output },
      run: (_, options) => exportLessons(options),
    }),
    cleanup: command({
      about: "Archive old, weak lessons that were never reinforced",
      options: { "dry-run": { about: "Only show which" } },
      run: (_, options) => cleanup({ dryRun: options["dry-run"] }),
    }),
  },
};
