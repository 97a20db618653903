// Asks which folders of an Obsidian vault to take.
import { Fault } from "../../errors.ts";
import { say, table } from "../../output.ts";
import { count } from "../../text/plain.ts";
import { shellWord } from "../../text/shell.ts";
import { isIn, LOOSE, topFolders } from "../../wiki/rules/choice.ts";
import type { Vault } from "../../wiki/vault.ts";

const WHY = "What you import can be sent to Claude, so choose the folders that it may see.";

function rowOf(folder: string, files: string[], wasImported: boolean): string[] {
  const notes = count(files.filter((path) => path.endsWith(".md")).length, "note");
  const others = files.filter((path) => !path.endsWith(".md")).length;
  const name = folder === LOOSE ? `${LOOSE} (only the files at the top)` : folder;
  return [name, others ? `${notes}, ${count(others, "other file")}` : notes, wasImported ? "imported before" : ""];
}

/** The folders that an answer such as "1 3", "2-4" or "all" picks; undefined if any of it is not understood. */
function picked(answer: string, folders: string[]): string[] | undefined {
  if (answer.toLowerCase() === "all") return folders;
  if (folders.includes(answer)) return [answer];
  const chosen: string[] = [];
  for (const word of answer.split(/[\s,]+/).filter(Boolean)) {
    const [, first, last = first] = /^([1-9]\d*)(?:-(\d+))?$/.exec(word) ?? [];
    if (!first || Number(last) < Number(first) || Number(last) > folders.length) return undefined;
    chosen.push(...folders.slice(Number(first) - 1, Number(last)));
  }
  return chosen;
}

/** With no terminal to ask in, this fails and says why. */
export function chooseFolders(vault: Vault, chosenBefore: string[]): string[] {
  const filesIn = (part: string): string[] => vault.files.filter((path) => isIn(path, part));
  const earlier = new Set(chosenBefore.filter((part) => filesIn(part).length));
  const folders = [...new Set([...topFolders(vault.files), ...earlier])].sort();
  const rows = folders.map((folder) => rowOf(folder, filesIn(folder), earlier.has(folder)));
  if (!Deno.stdin.isTerminal() || !Deno.stdout.isTerminal()) {
    const listing = table(rows).map((row) => `  ${row}`).join("\n");
    const again = earlier.size ? `\nThe same as before: --only ${[...earlier].map(shellWord).join(" ")}` : "";
    const remedy =
      "Its owner must choose: from a list, by running this in a terminal, or with --only FOLDER... or --all.";
    throw new Fault(`Nothing was taken from this Obsidian vault. ${WHY}\n${listing}\n${remedy}${again}`);
  }
  say(WHY, "", ...table(rows.map((row, i) => [`  ${i + 1}`, ...row])), "");
  const numbers = folders.flatMap((folder, i) => earlier.has(folder) ? i + 1 : []);
  while (true) {
    const answer = prompt('Take which? Numbers such as "1 3", "all", or nothing to stop:', numbers.join(" ")) ?? "";
    const chosen = picked(answer.trim(), folders);
    if (chosen) return chosen;
    say(`Use numbers from 1 to ${folders.length}.`);
  }
}
