import { say } from "../../output.ts";
import { replaceFile } from "../../store/write.ts";
import { glossaryOf } from "../../terms/glossary.ts";
import { loadTerms } from "../../terms/open.ts";
import { winsOf } from "../../terms/rules/summary.ts";
import { printable } from "../../text/plain.ts";
import { type Command, command } from "../command.ts";
import { lessonTotals } from "../lessons/health.ts";
import { OUTPUT_OPTION, startWithOutput } from "../output_file.ts";
import { wikiGraph } from "../wiki/health.ts";
import { page } from "./page.ts";

function urlOf(path: string): URL {
  return new URL(`file:///${path.replace(/^\//, "").replace(/[%#?]/g, encodeURIComponent)}`);
}

export const report: Command = command({
  about: "Write your progress and your glossary as one web page",
  options: { output: OUTPUT_OPTION },
  async run(_, { output }): Promise<void> {
    const { run, path = `${run.paths.cache}/report.html` } = startWithOutput(output);
    const glossary = glossaryOf(loadTerms(run));
    const terms = glossary.map(({ described }) => described);
    const learned = glossary.filter(({ described }) => described.state === "learned");
    const text = page({
      today: run.today,
      terms,
      wins: winsOf(terms, glossary.map(({ events }) => events), run.today),
      learnedOn: learned.map(({ learnedOn, described }) => learnedOn || described.met || ""),
      lessons: await lessonTotals(run),
      wiki: await wikiGraph(run),
    });
    replaceFile(path, printable(text), { disposable: true });
    say(`Wrote ${path}`, `Open it in your browser: ${urlOf(path)}`);
  },
});
