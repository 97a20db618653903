// Commands under one name, such as `footnote wiki`.
import { distance } from "fastest-levenshtein";
import { Fault } from "../errors.ts";
import { say, table } from "../output.ts";
import type { Command } from "./command.ts";

export interface Group {
  commands: Record<string, Command>;
  /** The command to run when none is named. Without one, the help is shown. */
  usual?: string;
  /** Words that people type in place of a command, and the command that they most likely want. */
  mistakenFor?: Record<string, string>;
  /** More rows for the help. */
  more?: [usage: string, about: string][];
}

function helpOf(name: string, about: string, { commands, more = [] }: Group): string[] {
  const rows = Object.entries(commands).map(([word, { words = "", about }]) => [`${word} ${words}`, about]);
  const listed = table([...rows, ...more]).map((row) => `  ${row}`);
  const footer = `Each command has its own help: ${name} <command> --help`;
  return [about, "", `Usage: ${name} <command>`, "", "Commands:", ...listed, "", footer];
}

function unknown(name: string, word: string, { commands, mistakenFor = {} }: Group): Fault {
  const near = Object.keys(commands).find((known) => distance(known, word) <= 2);
  const meant = Object.hasOwn(mistakenFor, word) ? mistakenFor[word] : near;
  return new Fault(`There is no command "${word}".${meant ? ` Did you mean "${meant}"?` : ""} See "${name} --help".`);
}

/** A group's code is loaded only when it is named. */
export function group(about: string, load: (word?: string) => Group | Promise<Group>): Command {
  async function execute(name: string, args: string[]): Promise<number> {
    const loaded = await load(args[0]);
    const { commands, usual } = loaded;
    if (args[0] === "help") return await execute(name, [...args.slice(1), "--help"]);
    if (usual && (!args.length || args[0] === "--json")) return await execute(name, [usual, ...args]);
    const [word = "--help", ...rest] = args;
    if (word === "--help" || word === "-h") {
      say(...helpOf(name, about, loaded));
      return 0;
    }
    if (!Object.hasOwn(commands, word)) throw unknown(name, word, loaded);
    return await commands[word].execute(`${name} ${word}`, rest);
  }
  return { about, execute };
}
