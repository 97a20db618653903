import { type Command, command, JSON_OPTION as json } from "../command.ts";
import { OUTPUT_OPTION as output } from "../output_file.ts";
import { report } from "../report/main.ts";
import { status, statusline } from "../status.ts";
import { list, show } from "./browse.ts";
import { add, forgot, know, pause, quiz, rename, unpause } from "./edit.ts";
import { exportTerms } from "./export.ts";
import { restore } from "./restore.ts";
import { review } from "./review.ts";

export const TERM_COMMANDS: Record<string, Command> = {
  status: command({
    about: "What is due, what is learned, and what to do next",
    options: { json },
    run: (_, options) => status(options),
  }),
  review: command({ about: "Drill the due terms in the terminal", run: review }),
  list: command({
    about: "List your terms",
    options: {
      tag: { about: "Only terms with this tag", value: "tag" },
      section: { about: "Only seen or learned terms", value: "section" },
      due: { about: "Only terms that are due, in the order they will be asked" },
      json,
    },
    run: (_, options) => list(options),
  }),
  show: command({ about: "Show a term with its history", words: "<term...>", options: { json }, run: show }),
  add: command({
    about: "Add a term yourself",
    words: "<term...>",
    options: {
      tag: { about: "A one-word topic, such as git", value: "tag" },
      anyway: { about: "Add it even if it looks like a term that you have" },
    },
    examples: ['footnote add "event loop (js)"', "footnote add --tag git -- --force-with-lease"],
    run: add,
  }),
  know: command({ about: "Move a term to Learned", words: "<term...>", run: know }),
  forgot: command({ about: "Bring a term back tomorrow, lower on the ladder", words: "<term...>", run: forgot }),
  pause: command({ about: "Stop being asked about a term, and keep it in the log", words: "<term...>", run: pause }),
  unpause: command({ about: "Be asked about a paused term again", words: "<term...>", run: unpause }),
  rename: command({
    about: "Respell or retag a term, and keep its history",
    words: "<old> <new>",
    run: ([from, to]) => rename(from, to),
  }),
  restore: command({
    about: "List the log's backups, or bring lost terms back from one or from all",
    words: "[backup]",
    options: { json },
    examples: ["footnote restore", "footnote restore 2", "footnote restore all"],
    run: ([which], options) => restore(which, options),
  }),
  export: command({
    about: "Print your terms as csv, json or anki",
    words: "[format]",
    options: { format: { about: "The same as naming the format", value: "format" }, json, output },
    run: ([format], options) => exportTerms(format, options),
  }),
  report: command({
    about: "Write your progress as one web page",
    options: { output },
    run: (_, options) => report(options),
  }),
  quiz: command({ about: "Print a recall check for Claude to put; /footnote-review runs this", run: quiz }),
  statusline: command({ about: "Print one short line for Claude Code's status line", run: statusline }),
};
