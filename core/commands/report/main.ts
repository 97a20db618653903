import { listed } from "../../terms/rules/schedule.ts";
import { say } from "../../output.ts";
import { replaceFile } from "../../store/write.ts";
import { loadTerms } from "../../terms/load.ts";
import { parseLog } from "../../terms/formats/log.ts";
import { countTerms, describe } from "../../terms/rules/summary.ts";
import { printable } from "../../text/plain.ts";
import { startWithOutput } from "../output_file.ts";
import { lessonTotals } from "../lessons/health.ts";
import { wikiGraph } from "../wiki/health.ts";
import { page } from "./page.ts";

export async function report(options: { output?: string }): Promise<void> {
  const { run, path = `${run.paths.cache}/report.html` } = startWithOutput(options.output);
  const collection = loadTerms(run);
  const terms = listed(collection.schedule);
  const dates = new Map(
    parseLog(collection.log).filter(({ section }) => section === "learned").map(({ text, date }) => [text, date]),
  );
  const lessons = lessonTotals(run);
  const text = page({
    today: run.today,
    terms: terms.map((term) => describe(term, run.today)),
    counts: countTerms(terms, run.today),
    learnedOn: terms.flatMap(({ text, met, section }) => section === "learned" ? dates.get(text) || met : []),
    lessons: lessons.domains,
    pendingLessons: lessons.pending,
    wiki: await wikiGraph(run),
  });
  replaceFile(path, printable(text), { disposable: true });
  say(
    `Wrote ${path}`,
    `Open it in your browser: ${new URL(`file:///${path.replace(/^\//, "").replace(/[%#?]/g, encodeURIComponent)}`)}`,
  );
}
