// Every command that a person types. Each one's code is loaded only when it is run.
import type { CAC } from "cac";
import { say } from "../output.ts";
import { VERSION } from "../version.ts";
import { dispatch, JSON_OPTION, lazy } from "./cli.ts";

const ABOUT = "footnote logs the jargon that Claude uses, and brings it back until it sticks.";

const PROJECT = ["--project", "In this folder's .claude, not your own"] as const;
const DRY_RUN = ["--dry-run", "Only show what would change"] as const;

function define(cli: CAC): void {
  const status = lazy(() => import("./status.ts"));
  const browse = lazy(() => import("./terms/browse.ts"));
  const edit = lazy(() => import("./terms/edit.ts"));
  const setup = lazy(() => import("./setup/install.ts"));
  const settings = lazy(() => import("./settings.ts"));

  cli.command("status", "What is due, what is learned, and what to do next").option(...JSON_OPTION).action(
    status("status"),
  );
  cli.command("review", "Drill the due terms in the terminal").action(
    lazy(() => import("./terms/review.ts"))("review"),
  );
  cli.command("list", "List your terms")
    .option("--tag <tag>", "Only terms with this tag")
    .option("--section <section>", "Only seen or learned terms")
    .option("--due", "Only terms that are due, in the order they will be asked")
    .option(...JSON_OPTION).action(browse("list"));
  cli.command("show <...term>", "Show a term with its history").option(...JSON_OPTION).action(browse("show"));
  cli.command("add <...term>", "Add a term yourself")
    .option("--tag <tag>", "A one-word topic, such as git")
    .option("--anyway", "Add it even if it looks like a term that you have")
    .example('  footnote add "event loop (js)"\n  footnote add --tag git -- --force-with-lease').action(edit("add"));
  cli.command("know <...term>", "Move a term to Learned").action(edit("know"));
  cli.command("forgot <...term>", "Bring a term back tomorrow, lower on the ladder").action(edit("forgot"));
  cli.command("pause <...term>", "Stop being asked about a term, and keep it in the log").action(edit("pause"));
  cli.command("unpause <...term>", "Be asked about a paused term again").action(edit("unpause"));
  cli.command("rename <old> <new>", "Respell or retag a term, and keep its history").action(edit("rename"));
  cli.command("restore [backup]", "List the log's backups, or bring lost terms back from one or from all")
    .option(...JSON_OPTION).example("  footnote restore\n  footnote restore 2\n  footnote restore all")
    .action(lazy(() => import("./terms/restore.ts"))("restore"));
  cli.command("export [format]", "Print your terms as csv, json or anki")
    .option("--format <format>", "The same as naming the format").option(...JSON_OPTION)
    .option("-o, --output <file>", "Write to this file")
    .action(lazy(() => import("./terms/export.ts"))("exportTerms"));
  cli.command("report", "Write your progress as one web page").option("-o, --output <file>", "Write to this file")
    .action(lazy(() => import("./report/main.ts"))("report"));
  cli.command("quiz", "Print a recall check for Claude to put; /footnote-review runs this").action(edit("quiz"));
  cli.command("statusline", "Print one short line for Claude Code's status line").action(status("statusline"));
  cli.command("config [name] [...value]", "Show the settings, or change one").option(...JSON_OPTION)
    .example('  footnote config terms-per-check 2\n  footnote config learner "knows Python, new to web"')
    .action(settings("config"));
  cli.command("lessons", "Rules that Claude keeps from one session to the next");
  cli.command("wiki", "Notes that Claude finds by itself, and where each project was left");
  cli.command("on", "Resume footnote").action(settings("on"));
  cli.command("off", "Mute footnote").action(settings("off"));
  cli.command("install", "Register footnote's hooks and slash commands with Claude Code")
    .option(...PROJECT).option(...DRY_RUN).option("--print", "Only print the hooks, to paste into settings.json")
    .option("--sync", "Also sync the data folder through git; --no-sync stops that").action(setup("install"));
  cli.command("uninstall", "Remove what install added, and keep your data").option(...PROJECT).option(...DRY_RUN)
    .action(setup("uninstall"));
  cli.command("doctor", "Find out why nothing is happening").option(...JSON_OPTION).action(
    lazy(() => import("./setup/doctor.ts"))("doctor"),
  );
  cli.option("-v, --version", "Print the version");
  cli.example("  footnote --event=stop --transcript FILE [--all]   Take the terms from a saved transcript");
}

export async function main(args: string[]): Promise<number> {
  if (["-v", "--version", "version"].includes(args[0])) return say(`footnote ${VERSION}`), 0;
  if (args[0] === "help" && args[1]) return await main([...args.slice(1), "--help"]);
  if (args[0] === "lessons") return await (await import("./lessons/main.ts")).main(args.slice(1));
  if (args[0] === "wiki") return await (await import("./wiki/main.ts")).main(args.slice(1));
  return await dispatch("footnote", ABOUT, !args.length || args[0] === "--json" ? ["status", ...args] : args, define);
}
