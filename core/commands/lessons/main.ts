import type { CAC, Command } from "cac";
import { dispatch, JSON_OPTION, lazy } from "../cli.ts";

const GLOBAL = ["--global", "For all projects, not only this one"] as const;

function draftOptions(command: Command): Command {
  return command.option(...GLOBAL)
    .option("--paths <globs>", 'Load it only with matching files, such as "src/api/**,*.sql"')
    .option("--domain <name>", "The file to keep it in; guessed if left out")
    .option("--tags <words>", "Tags, with commas between")
    .option("--example <code>", "An example");
}

function define(cli: CAC): void {
  const browse = lazy(() => import("./browse.ts"));
  const edit = lazy(() => import("./edit.ts"));
  cli.command("list", "List the active and pending lessons of every project")
    .option("--pending", "Only those that wait for your yes or no")
    .option("--here", "Only those that apply in this project")
    .option("--domain <name>", "Only this domain")
    .option("--all", "Rejected and archived ones too")
    .option(...JSON_OPTION).action(browse("list"));
  draftOptions(cli.command("add <...rule>", "Save a lesson")).example('  footnote lessons add "Use pnpm, not npm"')
    .action(edit("add"));
  draftOptions(cli.command("propose <...rule>", "Save a lesson as pending, for you to accept or reject")).action(
    edit("propose"),
  );
  cli.command("accept <...ids>", "Make lessons active").option(...GLOBAL).action(edit("accept"));
  cli.command("reject <...ids>", "Stop using lessons; they stay in their file").action(edit("reject"));
  cli.command("status", "Count lessons by domain, and show what does not fit").option(...JSON_OPTION).action(
    browse("status"),
  );
  cli.command("import <path>", "Import Claude Learn files, Hypomnema feedback pages, a CLAUDE.md or a rules file")
    .option(...GLOBAL).option("--dry-run", "Only show what would be imported").action(edit("importFrom"));
  cli.command("export", "Print the active lessons as Markdown that import reads back")
    .option(...JSON_OPTION).option("-o, --output <file>", "Write to this file").action(browse("exportLessons"));
  cli.command("cleanup", "Archive old, weak lessons that were never reinforced")
    .option("--dry-run", "Only show which").action(edit("cleanup"));
}

export function main(args: string[]): Promise<number> {
  return dispatch(
    "footnote lessons",
    "Lessons: tell Claude once, and it still knows next week.",
    args.length ? args : ["status"],
    define,
  );
}
