// Terms travel as rows of history, which say all about progress, drops and merges, and as lines of the log.
import type { Run } from "../run.ts";
import { keysOf, type Line, shareTerms, takeInTerms } from "../terms/exchange.ts";
import { joinNotes } from "../terms/formats/note.ts";
import type { Change, Holding, Kind } from "./kind.ts";
import { areTexts, earlier, mergeFields } from "./rules/fields.ts";
import { mergeLines } from "./rules/text.ts";
import type { Merged } from "./rules/versions.ts";
import { withoutTornLine } from "./torn_log.ts";
import { some } from "./wording.ts";

/** The memo holds the log's text. */
async function read(run: Run, memo: unknown): Promise<Holding<Line>> {
  const { log, wasCut } = await withoutTornLine(run, String(memo ?? ""));
  const { rows, lines } = await shareTerms(run);
  return {
    rows,
    items: new Map(lines.map((line) => [line.term, line])),
    memo: wasCut ? memo : log,
    isCutOff: (last, now) => wasCut && last.note.startsWith(now.note),
  };
}

/** A note has a part on the term's own line, and lines nested under that. */
function partsOf({ term, met, note }: Line): { term: string; met: string; inline: string; nested: string } {
  const [inline, ...nested] = note.split("\n");
  return { term, met, inline, nested: nested.join("\n") };
}

function merge(base: Line | undefined, first: Line, second: Line): Merged<Line> {
  const before = base && partsOf(base);
  const a = partsOf(first);
  const b = partsOf(second);
  const { term, met, inline, nested } = mergeFields(before, a, b, {
    term: a.term,
    met: earlier(a.met, b.met),
    inline: joinNotes([a.inline, b.inline].filter(Boolean)),
    nested: mergeLines(before?.nested, a.nested, b.nested).trimEnd(),
  });
  return { value: { term, met, note: nested ? `${inline}\n${nested}` : inline } };
}

async function save(run: Run, _: unknown, changes: Change<Line>[], rows: string[]): Promise<Map<string, unknown>> {
  await takeInTerms(run, rows, changes.flatMap(({ before, after }) => after ? [{ before, after }] : []));
  return new Map();
}

export const TERMS: Kind<Line> = {
  name: "terms",
  isSound: ({ term, met, note }) => areTexts([term, met, note]) && /^.+$/.test(term),
  read,
  keysAfter: keysOf,
  merge,
  save,
  healedNotice: (lines) =>
    `Sync put back terms that your log had lost: ${some(lines.map(({ term }) => term))}. ` +
    'To be rid of one on all machines: "footnote drop TERM".',
};
