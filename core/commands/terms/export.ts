import { stringify } from "csv-stringify/browser/esm/sync";
import { type GlossaryEntry, glossaryOf, meaningLines } from "../../terms/glossary.ts";
import { loadTerms } from "../../terms/open.ts";
import { searchLink } from "../../terms/rules/summary.ts";
import { compare, count } from "../../text/plain.ts";
import { type Command, command, JSON_OPTION, oneOf } from "../command.ts";
import { deliver, OUTPUT_OPTION, startWithOutput } from "../output_file.ts";

const COLUMNS = "term name tag section state stage due met flagged project sentence meaning note".split(" ");

function csv(entries: GlossaryEntry[]): string {
  const rows = entries.map(({ described }) => described);
  // Without the byte order mark, Excel misreads every letter outside ASCII.
  return "\ufeff" + stringify(rows, { header: true, columns: COLUMNS, escape_formulas: true });
}

function json(entries: GlossaryEntry[]): string {
  return JSON.stringify(entries.map(({ described }) => described), null, 2) + "\n";
}

// A row with a GUID is matched by that alone, and so never with a card that the user made. "keep current" spares
// what they have written on ours. "deck" only chooses a deck that exists; the deck column makes it.
const ANKI_HEADERS = `#separator:tab
#html:false
#tags column:3
#deck column:4
#guid column:5
#notetype:Basic
#deck:footnote
#if matches:keep current
`;

function anki(entries: GlossaryEntry[]): string {
  const rows = entries.map(({ id, described }) => {
    const { term, tag, sentence } = described;
    const tags = `footnote ${tag.replace(/[\s,"]+/g, "-")}`.trim();
    return [
      term,
      meaningLines(described).join(" — ") || sentence || searchLink(term),
      tags,
      "footnote",
      `footnote:${id}`,
    ];
  });
  // Anki drops an unquoted line that starts with #, and with html:false it escapes <T> itself.
  return ANKI_HEADERS + stringify(rows, { delimiter: "\t", quoted: true });
}

/** Code in backticks stays code; any other mark that Markdown would act on is escaped. */
function asText(text: string): string {
  return text.replace(/(?<!`)(`[^`]+`)(?!`)|[\\`*_[\]<>&~#]/g, (mark, code) => code ?? `\\${mark}`);
}

function markdown(entries: GlossaryEntry[]): string {
  const terms = entries.map(({ described }) => described);
  terms.sort((a, b) => compare(a.name.toLowerCase(), b.name.toLowerCase()));
  const byTag = [...Map.groupBy(terms, ({ tag }) => tag.toLowerCase())];
  byTag.sort(([a], [b]) => Number(!a) - Number(!b) || compare(a, b));
  const sections = byTag.map(([tag, terms]) => {
    const lines = terms.map((term) =>
      `- **${asText(term.name)}**${term.meaning ? `: ${asText(meaningLines(term).join(" — "))}` : ""}`
    );
    return `\n## ${asText(tag) || "No tag"}\n\n${lines.join("\n")}\n`;
  });
  return `# Glossary\n${sections.join("")}`;
}

const FORMATS = { csv, json, anki, markdown };

function formatOfFile(path = ""): string {
  if (/\.json$/i.test(path)) return "json";
  return /\.md$/i.test(path) ? "markdown" : "csv";
}

export const exportTerms: Command = command({
  about: "Print your terms as csv, json, anki, or a glossary in markdown",
  words: "[format]",
  options: {
    format: { about: "The same as naming the format", value: "format" },
    json: JSON_OPTION,
    output: OUTPUT_OPTION,
  },
  examples: ["footnote export markdown -o glossary.md", "footnote export anki -o cards.txt"],
  run([named], options): void {
    const asked = named ?? options.format ?? (options.json ? "json" : formatOfFile(options.output));
    const format = oneOf("format", asked === "md" ? "markdown" : asked, ["csv", "json", "anki", "markdown"]);
    const { run, path } = startWithOutput(options.output);
    const entries = glossaryOf(loadTerms(run));
    deliver(path, FORMATS[format](entries), count(entries.length, "term"));
  },
});
