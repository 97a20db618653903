// What a command is: its help, the words and options that it takes, and the function that gets them with their types.
import { parseArgs } from "node:util";
import { explain, Fault } from "../errors.ts";
import { say, table } from "../output.ts";

export interface Option {
  about: string;
  short?: string;
  /** Names the option's value in the help. An option with none is a flag. */
  value?: string;
  /** It may be given more than once. */
  many?: true;
}

type Values<Options> = {
  [Name in keyof Options]?: Options[Name] extends { many: true } ? string[]
    : Options[Name] extends { value: string } ? string
    : boolean;
};

export interface Definition<Options> {
  about: string;
  /** As in the help: `<needed>`, `[optional]`, and `...` for any number, as in `<from> [to...]`. */
  words?: string;
  options?: Options;
  examples?: string[];
  /** A number that it returns is the exit code. */
  run(words: string[], options: Values<Options>): void | number | Promise<void | number>;
}

export interface Command {
  about: string;
  words?: string;
  /** `name` is all that was typed to reach it, such as "footnote wiki get". Returns the exit code. */
  execute(name: string, args: string[]): Promise<number>;
}

export const JSON_OPTION = { about: "Print JSON" };
const HELP_OPTION = { about: "Show this help", short: "h" };

function helpOf(name: string, definition: Definition<unknown>, options: Record<string, Option>): string[] {
  const { about, words = "", examples = [] } = definition;
  const rows = Object.entries(options).map(([long, { about, short, value }]) => {
    const spelling = `${short ? `-${short}, ` : ""}--${long}${value ? ` <${value}>` : ""}`;
    return [`  ${spelling}`, about];
  });
  const lines = [about, "", `Usage: ${name} ${words}`.trimEnd(), "", "Options:", ...table(rows)];
  return examples.length ? [...lines, "", "Examples:", ...examples.map((line) => `  ${line}`)] : lines;
}

function parse(args: string[], options: Record<string, Option>, hint: string): ReturnType<typeof parseArgs> {
  const types = Object.entries(options).map(([name, { short, value, many }]) => {
    return [name, { type: value ? "string" : "boolean", multiple: !!many, ...short ? { short } : {} }];
  });
  try {
    return parseArgs({ args, options: Object.fromEntries(types), allowPositionals: true });
  } catch (error) {
    const [cause] = explain(error).split(/\.\s/);
    throw new Fault(`${cause}. ${hint}`);
  }
}

function checkWords(words: string[], usage: string, hint: string): void {
  const places = usage.split(" ").filter(Boolean);
  const missing = places.slice(words.length).find((place) => place.startsWith("<"));
  if (missing) throw new Fault(`${missing} is missing. ${hint}`);
  if (words.length > places.length && !usage.includes("...")) {
    throw new Fault(`"${words[places.length]}" is one word too many; put quotes around a name with spaces. ${hint}`);
  }
}

export function command<const Options extends Record<string, Option>>(definition: Definition<Options>): Command {
  const { about, words } = definition;
  const options = { ...definition.options, help: HELP_OPTION };
  async function execute(name: string, args: string[]): Promise<number> {
    const hint = `See "${name} --help".`;
    const dashHint = words?.includes("...") ? `Put -- before a word that starts with a dash. ${hint}` : hint;
    const { values, positionals } = parse(args, options, dashHint);
    if (values.help) {
      say(...helpOf(name, definition, options));
      return 0;
    }
    checkWords(positionals, words ?? "", hint);
    const code = await definition.run(positionals, values as Values<Options>);
    return code ?? 0;
  }
  return { about, words, execute };
}

/** A word or an option's value, which must be one of `choices`. */
export function oneOf<Choice extends string>(what: string, value: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((choice) => choice === value.toLowerCase());
  if (!choice) throw new Fault(`The ${what} must be one of ${choices.join(", ")}; not "${value}".`);
  return choice;
}
