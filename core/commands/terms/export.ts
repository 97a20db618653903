import { eventsByTerm, listed } from "../../terms/rules/schedule.ts";
import { readHistory } from "../../terms/store.ts";
import { stringify } from "csv-stringify/browser/esm/sync";
import { loadTerms } from "../../terms/load.ts";
import { contextOf, describe, type Described, searchLink } from "../../terms/rules/summary.ts";
import { count, printable } from "../../text/plain.ts";
import { oneOf } from "../command.ts";
import { deliver, startWithOutput } from "../output_file.ts";

type Row = Described & { project: string; sentence: string };

const COLUMNS: (keyof Row)[] = [
  "term",
  "name",
  "tag",
  "section",
  "state",
  "stage",
  "due",
  "met",
  "flagged",
  "project",
  "sentence",
];

const FORMATS = {
  // Without the byte order mark, Excel misreads every letter outside ASCII.
  csv: (rows: Row[]): string => "\ufeff" + stringify(rows, { header: true, columns: COLUMNS, escape_formulas: true }),
  json: (rows: Row[]): string => JSON.stringify(rows, null, 2) + "\n",
  // Anki drops an unquoted line that starts with #, and with html:false it escapes <T> itself.
  anki: (rows: Row[]): string =>
    "#separator:tab\n#html:false\n#tags column:3\n" + stringify(
      rows.map((
        { term, tag, sentence },
      ) => [term, sentence || searchLink(term), `footnote ${tag.replace(/[\s,"]+/g, "-")}`.trim()]),
      { delimiter: "\t", quoted: true },
    ),
};

export function exportTerms(
  named: string | undefined,
  options: { json?: boolean; format?: string; output?: string },
): void {
  const asked = named ?? options.format ?? (options.json || /\.json$/i.test(`${options.output}`) ? "json" : "csv");
  const format = oneOf("format", asked, ["csv", "json", "anki"]);
  const { run, path } = startWithOutput(options.output);
  const collection = loadTerms(run);
  const history = eventsByTerm(collection.schedule, readHistory(collection));
  const rows = listed(collection.schedule).map((term) => {
    const { project, sentence } = contextOf(history.get(term.key));
    return { ...describe(term, run.today), project: printable(project), sentence: printable(sentence) };
  });
  deliver(path, FORMATS[format](rows), count(rows.length, "term"));
}
