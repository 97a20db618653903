// How often the built program gives a prompt the right page, and how often it gives one unasked.
import { command, oneOf } from "../../core/commands/command.ts";
import { say } from "../../core/output.ts";
import { walk } from "../../core/store/tree.ts";
import { runAsTask } from "../script.ts";
import { BIN, launch } from "./process.ts";
import { type Document, jsonLines, write } from "./stores.ts";
import { isForTuning, saidBy } from "./transcripts.ts";

export interface Query {
  id: string;
  text: string;
  relevant: string[];
}

/** The text of each page, by its slug. */
type Pages = [slug: string, text: string][];
type IsChosen = (id: string) => boolean;

const HALVES: Record<string, IsChosen> = { "held-out": (id) => !isForTuning(id), tuning: isForTuning };
const SMALL_WIKI = 5;

/** Makes a home folder whose wiki holds just these pages. */
async function homeWith(root: string, pages: Pages): Promise<string> {
  const home = Deno.makeTempDirSync({ dir: root });
  for (const [slug, text] of pages) write(`${home}/.claude/footnote/wiki/pages/${slug}.md`, text);
  await launch({ command: [BIN, "--event=refresh"], home, input: "{}" });
  return home;
}

/** The slugs of the pages that a prompt is given, in a session of its own. */
async function offered(home: string, prompt: string): Promise<string[]> {
  const { out } = await launch({ command: [BIN, "--event=prompt"], home, input: JSON.stringify({ prompt }) });
  const context: string = JSON.parse(out || "{}").hookSpecificOutput?.additionalContext ?? "";
  return [...context.matchAll(/^\[\[(.*?)\]\]/gm)].map((match) => match[1]);
}

async function report<Row>(what: string, rows: Row[], holds: (row: Row, i: number) => Promise<boolean>): Promise<void> {
  if (!rows.length) return;
  let amount = 0;
  for (const [i, row] of rows.entries()) amount += Number(await holds(row, i));
  say(`${what}: ${amount} of ${rows.length} (${(100 * amount / rows.length).toFixed(1)}%)`);
}

async function measureCollection(root: string, folder: string, isChosen: IsChosen): Promise<void> {
  const documents = jsonLines<Document>(`${folder}/docs.jsonl`);
  const home = await homeWith(root, documents.map(({ id, title, text }) => [id, `# ${title}\n\n${text}`]));
  const queries = jsonLines<Query>(`${folder}/queries.jsonl`).filter(({ id }) => isChosen(id));
  await report("Collection: queries whose page is in the top 3 of search", queries, async ({ text, relevant }) => {
    const { out } = await launch({ command: [BIN, "wiki", "search", "--limit", "3", "--", text], home });
    return relevant.some((id) => out.includes(`[[${id}]]`));
  });
  await report("Collection: queries that get their page as a prompt", queries, async ({ text, relevant }) => {
    return (await offered(home, text)).some((slug) => relevant.includes(slug));
  });
}

/** Notes from all over the collection, which differ for each `seed`. */
function sample(notes: Pages, amount: number, seed: number): Pages {
  const step = Math.floor(notes.length / amount);
  return Array.from({ length: amount }, (_, i) => notes[(seed * 31 + i * step) % notes.length]);
}

async function measureTyped(root: string, notes: Pages, prompts: string[]): Promise<void> {
  const getsPage = async (home: string, prompt: string): Promise<boolean> => (await offered(home, prompt)).length > 0;
  const whole = await homeWith(root, notes);
  await report("Typed prompts that get a page", prompts, (prompt) => getsPage(whole, prompt));
  const small: string[] = [];
  for (let seed = 0; seed < 20; seed++) small.push(await homeWith(root, sample(notes, SMALL_WIKI, seed)));
  await report("The same, from five notes", prompts, (prompt, i) => getsPage(small[i % small.length], prompt));
}

async function measureAbout(root: string, notes: Pages, file: string, isChosen: IsChosen): Promise<void> {
  const texts = new Map(notes);
  const all = jsonLines<{ prompt: string; slug: string; style: string }>(file);
  const rows = all.filter(({ slug }) => texts.has(slug) && isChosen(slug));
  const whole = await homeWith(root, notes);
  const getsItsNote = async (row: typeof rows[0]): Promise<boolean> =>
    (await offered(whole, row.prompt)).includes(row.slug);
  await report("Prompts about a note that get it", rows, getsItsNote);
  for (const [style, ofStyle] of Map.groupBy(rows, (row) => row.style)) {
    await report(`  ${style}`, ofStyle, getsItsNote);
  }
  await report("The same, from five notes", rows, async ({ prompt, slug }, i) => {
    const home = await homeWith(root, [[slug, texts.get(slug)!], ...sample(notes, SMALL_WIKI - 1, i)]);
    return (await offered(home, prompt)).includes(slug);
  });
}

function notesIn(folder: string): Pages {
  const files = walk(folder).files.filter((file) => file.endsWith(".md"));
  return files.map((file) => [file.slice(0, -3), Deno.readTextFileSync(`${folder}/${file}`)]);
}

const task = command({
  about: "Measure how well the built program finds pages",
  options: {
    collection: { about: "A search test collection: docs.jsonl and queries.jsonl", value: "dir" },
    notes: { about: "Markdown notes", value: "dir" },
    transcripts: { about: "Claude Code transcripts, whose prompts are not about those notes", value: "dir" },
    about: { about: "Prompts about those notes: JSON lines of prompt, slug and style", value: "file" },
    half: { about: "held-out (the default) or tuning", value: "name" },
  },
  async run(_, { collection, notes, transcripts, about, half = "held-out" }): Promise<void> {
    if (!(collection || notes) || !notes !== !(transcripts || about)) {
      throw new Error("Give --collection, or --notes with --transcripts or --about.");
    }
    const isChosen = HALVES[oneOf("half", half, Object.keys(HALVES))];
    const pages = notes ? notesIn(notes) : [];
    const typed = transcripts ? saidBy("user", transcripts).filter(({ session }) => isChosen(session)) : [];
    const root = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "footnote-bench-" }));
    try {
      if (collection) await measureCollection(root, collection, isChosen);
      if (transcripts) await measureTyped(root, pages, typed.map(({ text }) => text));
      if (about) await measureAbout(root, pages, about, isChosen);
    } finally {
      Deno.removeSync(root, { recursive: true });
    }
  },
});

if (import.meta.main) await runAsTask("bench:lookups", task);
