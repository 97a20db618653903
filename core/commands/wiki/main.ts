import { command, JSON_OPTION as json } from "../command.ts";
import type { Group } from "../group.ts";
import { get, resume, search } from "./read.ts";
import { drawGraph, lintPages, stats, verify } from "./upkeep.ts";
import { importFrom, put, rename, undoPage, wrapUpProject } from "./write.ts";

export const WIKI: Group = {
  commands: {
    search: command({
      about: "Find pages, best first",
      words: "<query...>",
      options: { limit: { about: "How many (default: 10)", value: "n" }, json },
      run: (words, options) => search(words, { limit: "10", ...options }),
    }),
    get: command({ about: "Print a page", words: "<slug>", run: ([slug]) => get(slug) }),
    put: command({
      about: "Save the page on standard input; get an existing one first. A slug under sources/ is stored raw, once",
      words: "<slug>",
      examples: ["footnote wiki put git/rebase < rebase.md"],
      run: ([slug]) => put(slug),
    }),
    undo: command({
      about: "Swap a page with its previous revision",
      words: "<slug>",
      run: ([slug]) => undoPage(slug),
    }),
    "wrap-up": command({
      about: "Save standard input as this project's state, and in today's journal",
      run: wrapUpProject,
    }),
    resume: command({
      about: "Print where a project was left",
      words: "[project]",
      options: { json },
      run: ([name], options) => resume(name, options),
    }),
    rename: command({
      about: "Rename a page or a folder, and the links to it",
      words: "<from> <to>",
      run: ([from, to]) => rename(from, to),
    }),
    lint: command({
      about: "Check front matter and links",
      options: { json },
      run: (_, options) => lintPages(options),
    }),
    verify: command({
      about: "List the pages that are past their verify_by_date",
      options: { json },
      run: (_, options) => verify(options),
    }),
    graph: command({
      about: "Print the links as mermaid or dot",
      words: "[format]",
      options: { format: { about: "The same as naming the format", value: "format" }, json },
      run: ([format], options) => drawGraph(format, options),
    }),
    stats: command({
      about: "Lookups and hits by week, and the pages never used",
      options: { json },
      run: (_, options) => stats(options),
    }),
    import: command({
      about: "Copy in a Hypomnema or Obsidian vault",
      words: "<dir>",
      options: { json },
      run: ([folder], options) => importFrom(folder, options),
    }),
  },
};
