// Each command. In a line, # stands for the round, so that every run has work to do.
import type { Case } from "./measure.ts";
import { BIN, type Launch } from "./process.ts";
import { words } from "./stores.ts";

const LINES = [
  "status",
  "statusline",
  "list",
  "add term#",
  "show term#",
  "know term#",
  "forgot term#",
  "pause term#",
  "unpause term#",
  "rename term# word#",
  "quiz",
  "export",
  "report",
  "restore",
  "config",
  "off",
  "on",
  "install",
  "doctor",
  "lessons add rule#",
  "lessons propose idea#",
  "lessons list",
  "lessons status",
  "lessons export",
  "lessons cleanup",
  "uninstall",
  "wiki put page#",
  "wiki get page#",
  "wiki rename page# moved#",
  "wiki wrap-up",
  "wiki resume",
  "wiki lint",
  "wiki graph",
  "wiki verify",
  "wiki stats",
];

export function commandCases(home: string, related: (round: number) => string): Record<string, Case> {
  const run = (args: string[], input = ""): Launch => ({ command: [BIN, ...args], home, cwd: `${home}/app`, input });
  const cases: Record<string, Case> = {};
  for (const line of LINES) {
    cases[line.replace(/ \w+#/g, "")] = (round) =>
      run(line.replaceAll("#", `${round}`).split(" "), /put|wrap/.test(line) ? `# Page ${round}\n${words(80)}` : "");
  }
  cases["wiki search"] = (round) => run(["wiki", "search", "--", related(round)]);
  cases["prompt hook, saving a lesson"] = () => {
    const payload = JSON.stringify({ cwd: `${home}/app`, prompt: `remember that ${words(8)}` });
    return { ...run(["--event=prompt"], payload), expect: "saved" };
  };
  return cases;
}
