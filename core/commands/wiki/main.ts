import type { CAC } from "cac";
import { dispatch, JSON_OPTION, lazy } from "../cli.ts";

function define(cli: CAC): void {
  const read = lazy(() => import("./read.ts"));
  const write = lazy(() => import("./write.ts"));
  const upkeep = lazy(() => import("./upkeep.ts"));
  cli.command("search <...query>", "Find pages, best first").option("--limit <n>", "How many", { default: 10 })
    .option(...JSON_OPTION).action(read("search"));
  cli.command("get <slug>", "Print a page").action(read("get"));
  cli.command(
    "put <slug>",
    "Save the page on standard input; get an existing one first. A slug under sources/ is stored raw, once",
  )
    .example("  footnote wiki put git/rebase < rebase.md").action(write("put"));
  cli.command("undo <slug>", "Swap a page with its previous revision").action(write("undoPage"));
  cli.command("wrap-up", "Save standard input as this project's state, and in today's journal").action(
    write("wrapUpProject"),
  );
  cli.command("resume [project]", "Print where a project was left").option(...JSON_OPTION).action(read("resume"));
  cli.command("rename <from> <to>", "Rename a page or a folder, and the links to it").action(write("rename"));
  cli.command("lint", "Check front matter and links").option(...JSON_OPTION).action(upkeep("lintPages"));
  cli.command("verify", "List the pages that are past their verify_by_date").option(...JSON_OPTION).action(
    upkeep("verify"),
  );
  cli.command("graph [format]", "Print the links as mermaid or dot").option(
    "--format <format>",
    "The same as naming the format",
  )
    .option(...JSON_OPTION).action(upkeep("drawGraph"));
  cli.command("stats", "Lookups and hits by week, and the pages never used").option(...JSON_OPTION).action(
    upkeep("stats"),
  );
  cli.command("import <dir>", "Copy in a Hypomnema or Obsidian vault").option(...JSON_OPTION).action(
    write("importFrom"),
  );
}

export function main(args: string[]): Promise<number> {
  return dispatch("footnote wiki", "Wiki: notes that Claude finds by itself.", args.length ? args : ["--help"], define);
}
