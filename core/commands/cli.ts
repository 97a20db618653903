// What every group of commands shares: parsing, help, and the way a mistake is reported.
import { type CAC, cac } from "cac";
import { distance } from "fastest-levenshtein";
import { explain, Fault } from "../errors.ts";
import { warn } from "../output.ts";
import { begin, type Run } from "../run.ts";
import type { Paths } from "../store/paths.ts";
import type { Grants } from "../store/sandbox.ts";

export interface Json {
  json?: boolean;
}

export const JSON_OPTION = ["--json", "Print JSON"] as const;

let current: Run | undefined;

/** Narrows the sandbox to the data folder and to the paths that this command exists to touch. */
export function start(needs?: (paths: Paths) => Grants): Run {
  return current = begin(needs);
}

/**
 * The parser would turn 3.10 into 3.1, so values get a mark that is taken off afterwards. It also knows a flag of
 * two words only by its camel-case name, and would take the word after it for its value.
 */
function forParser(arg: string): string {
  return arg === "--dry-run" ? "--dryRun" : arg.startsWith("-") && !arg.includes("=") ? arg : `${arg}\0`;
}

/** Runs the command that `args` names, and returns its exit code. */
export async function dispatch(
  name: string,
  about: string,
  args: string[],
  define: (cli: CAC) => void,
): Promise<number> {
  const cli = cac(name);
  define(cli);
  cli.help((sections) => [
    { body: cli.matchedCommand?.description ?? about },
    ...sections.slice(1).filter(({ title }) => !title?.startsWith("For more info")),
    ...cli.matchedCommand ? [] : [{ body: `Each command has its own help: ${name} <command> --help` }],
  ]);
  const given = args[0] === "help" ? [...args.slice(1), "--help"] : args;
  const { options } = cli.parse(["", "", ...given.map((arg, i) => i ? forParser(arg) : arg)], { run: false });
  const typed = (value: unknown): unknown =>
    typeof value === "string" ? value.replace("\0", "") : Array.isArray(value) ? value.map(typed) : value;
  for (const name of Object.keys(options)) options[name] = typed(options[name]);
  const names = cli.commands.map((command) => command.name);
  if (!cli.matchedCommand && !names.includes(given[0]) && !/^(?:-h|--help)$/.test(given[0])) {
    const near = names.find((known) => distance(known, given[0]) <= 2);
    throw new Fault(
      `There is no command "${given[0]}".${near ? ` Did you mean "${near}"?` : ""} See "${name} --help".`,
    );
  }
  if (options.help) return 0;
  // What follows `--` is words, however they begin.
  cli.args = [...cli.args.map(typed), ...options["--"]];
  try {
    const code = await cli.runMatchedCommand();
    return typeof code === "number" ? code : 0;
  } catch (error) {
    if ((error as Error).name !== "CACError") throw error;
    throw new Fault(`${explain(error)}. See "${name} ${cli.matchedCommandName} --help".`);
  } finally {
    for (const { text } of current?.notices.splice(0) ?? []) warn(text);
  }
}

/** An option's value, which must be one of `choices`. */
export function oneOf<Choice extends string>(what: string, value: unknown, choices: readonly Choice[]): Choice {
  const choice = choices.find((choice) => choice === String(value).toLowerCase());
  if (!choice) throw new Fault(`The ${what} must be one of ${choices.join(", ")}; not "${value}".`);
  return choice;
}

/** Makes actions out of a module's functions, without loading the module until one is run. */
export function lazy<Module>(load: () => Promise<Module>): (name: keyof Module) => (...args: unknown[]) => unknown {
  return (name) => async (...args) => ((await load())[name] as (...args: unknown[]) => unknown)(...args);
}
