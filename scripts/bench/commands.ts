// Each command, with work to do in every round.
import { shellWord } from "../../core/text/shell.ts";
import type { Case } from "./measure.ts";
import { BIN, type Launch } from "./process.ts";
import { words, write } from "./stores.ts";

/** They run in this order, and # stands for the round. */
const LINES = [
  ["install", "doctor", "status", "statusline", "list", "quiz", "config", "off", "on"],
  ["add term#", "show term#", "define term# meaning#", "define --missing", "know term#", "forgot term#"],
  ["pause term#", "unpause term#", "rename term# word#", "add other#", "merge word# other#", "drop other#"],
  ["export", "export anki", "export markdown", "report", "restore"],
  ["lessons add rule#", "lessons add query# --paths=part#/**", "lessons propose idea#", "lessons reject x#"],
  ["lessons accept x#", "lessons edit x# reworded#", "lessons move x# --global", "lessons list", "lessons status"],
  ["lessons export", "lessons cleanup", "lessons restore"],
  ["wiki put page#", "wiki get page#", "wiki rename page# moved#", "wiki remove moved#", "wiki undo moved#"],
  ["wiki list", "wiki wrap-up", "wiki resume", "wiki lint", "wiki graph", "wiki verify", "wiki stats", "uninstall"],
].flat();

export function commandCases(home: string, related: (round: number) => string): Record<string, Case> {
  const run = (args: string[], input = ""): Launch => ({ command: [BIN, ...args], home, cwd: `${home}/app`, input });
  const cases: Record<string, Case> = {};
  for (const line of LINES) {
    const input = (round: number): string => /put|wrap-up/.test(line) ? `# Page ${round}\n${words(80)}` : "";
    cases[line] = (round) => run(line.replaceAll("#", `${round}`).split(" "), input(round));
  }
  cases["wiki search"] = (round) => run(["wiki", "search", "--", related(round)]);
  cases["wiki import, nothing new"] = () => run(["wiki", "import", `${home}/vault`]);
  cases["lessons import, 10 rules"] = () => {
    const rules = Array.from({ length: 10 }, () => `### Always ${words(8)}\n`);
    return run(["lessons", "import", write(`${home}/rules.md`, rules.join("\n"))]);
  };
  cases["review, one answer"] = () => {
    // It needs a terminal, which `script` gives it.
    const command = ["script", "-qec", `${shellWord(BIN)} review`, "/dev/null"];
    return { command, home, input: " yq", expect: "still due" };
  };
  cases["prompt hook, saving a lesson"] = () => {
    const payload = JSON.stringify({ cwd: `${home}/app`, prompt: `remember that ${words(8)}` });
    return { ...run(["--event=prompt"], payload), expect: "saved" };
  };
  return cases;
}
