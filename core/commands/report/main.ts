import { explain } from "../../errors.ts";
import { allLessons } from "../../lessons/store.ts";
import { say, warn } from "../../output.ts";
import type { Run } from "../../run.ts";
import { stat } from "../../store/read.ts";
import { replaceFile } from "../../store/write.ts";
import { Book } from "../../terms/book.ts";
import { readLog } from "../../terms/log.ts";
import { countTerms, describe } from "../../terms/summary.ts";
import { printable } from "../../text/plain.ts";
import type { Graph } from "../../wiki/upkeep.ts";
import { startWithOutput } from "../output_file.ts";
import { page } from "./page.ts";

async function wikiGraph(run: Run): Promise<Graph | undefined> {
  try {
    return stat(run.paths.wiki) && await (await import("../../wiki/upkeep.ts")).graph(run);
  } catch (error) {
    warn(`The wiki is left out: ${explain(error)}`);
  }
}

export async function report(options: { output?: string }): Promise<void> {
  const { run, path = `${run.paths.cache}/report.html` } = startWithOutput(options.output);
  const book = new Book(run);
  const terms = book.schedule.all();
  const dates = new Map(
    readLog(book.log).filter(({ section }) => section === "learned").map(({ text, date }) => [text, date]),
  );
  const lessons = allLessons(run);
  const text = page({
    today: run.today,
    terms: terms.map((term) => describe(term, run.today)),
    counts: countTerms(terms, run.today),
    learnedOn: terms.flatMap(({ text, met, section }) => section === "learned" ? dates.get(text) || met : []),
    lessons: lessons.filter(({ state }) => state === "active").map(({ domain }) => domain),
    pendingLessons: lessons.filter(({ state }) => state === "pending").length,
    wiki: await wikiGraph(run),
  });
  replaceFile(path, printable(text), { disposable: true });
  say(
    `Wrote ${path}`,
    `Open it in your browser: ${new URL(`file:///${path.replace(/^\//, "").replace(/[%#?]/g, encodeURIComponent)}`)}`,
  );
}
