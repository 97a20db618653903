// deno task bench: whole-process times, interleaved with an empty Deno script and with the peers.
import { resolve } from "pathe";
import { command, oneOf } from "../../core/commands/command.ts";
import { SKILLS } from "../../core/commands/setup/skills.ts";
import { say, table } from "../../core/output.ts";
import { runAsTask } from "../script.ts";
import { type Case, commandCases, hookCases, type Setting } from "./cases.ts";
import { launch, median, peakMb } from "./process.ts";
import { measureRetrieval, type Query } from "./retrieval.ts";
import { type Document, fill, jsonLines, type Size, words, write } from "./stores.ts";

const STORES: Record<string, Size> = {
  empty: { terms: 0, lessons: 0, pages: 0, transcriptMb: 0 },
  "terms-300": { terms: 300, lessons: 0, pages: 0, transcriptMb: 5 },
  "terms-10000": { terms: 10_000, lessons: 0, pages: 0, transcriptMb: 100 },
  "pages-1000": { terms: 0, lessons: 0, pages: 1000, transcriptMb: 0 },
  usual: { terms: 300, lessons: 50, pages: 200, transcriptMb: 5 },
  large: { terms: 10_000, lessons: 1000, pages: 10_000, transcriptMb: 100 },
};
const WITH_COMMANDS = ["empty", "usual", "large"];
const WARM_UP = 2;

/** The first case is the one that the others are compared with. */
async function measure(cases: Record<string, Case>, rounds: number): Promise<string[][]> {
  const results = Object.entries(cases).map(([name, make]) => ({ name, make, times: [] as number[], context: 0 }));
  for (let round = 0; round < WARM_UP + rounds; round++) {
    for (const result of results) {
      const what = result.make(round);
      const { ms, out } = await launch(what);
      if (!(what.file ? Deno.readTextFileSync(what.file) : out).includes(what.expect ?? "")) {
        throw new Error(`${result.name} did not do its work.`);
      }
      if (round >= WARM_UP) result.times.push(ms);
      if (out.includes('"additionalContext"')) {
        result.context = Math.max(result.context, JSON.parse(out).hookSpecificOutput?.additionalContext.length ?? 0);
      }
    }
  }
  const rows: string[][] = [];
  for (const { name, make, times, context } of results) {
    const [ms, mb] = [median(times), await peakMb(make(WARM_UP + rounds))];
    rows.push([name, ms.toFixed(1), (ms / median(results[0].times)).toFixed(2), `${mb}`, `${context || ""}`]);
  }
  return rows;
}

interface Options {
  nodeFootnote?: string;
  hypomnema?: string;
  retrieval?: string;
  stores: string[];
  rounds: number;
  commands: boolean;
}

async function bench(root: string, options: Options): Promise<void> {
  const documents = options.retrieval ? jsonLines<Document>(`${options.retrieval}/docs.jsonl`) : undefined;
  const queries = options.retrieval ? jsonLines<Query>(`${options.retrieval}/queries.jsonl`) : [];
  const script = write(`${root}/empty.js`, "");
  const empty: Case = () => ({
    command: [Deno.execPath(), "run", "--no-config", "--no-code-cache", script],
    home: root,
    env: { DENO_NO_UPDATE_CHECK: "1" },
  });
  for (const name of options.stores) {
    const [size, home, peerHome] = [STORES[name], `${root}/${name}`, `${root}/${name}-peer`];
    const importMs = await fill(home, size, documents);
    write(
      `${peerHome}/.claude/footnote/learning-log.md`,
      size.terms ? Deno.readTextFileSync(`${home}/.claude/footnote/learning-log.md`) : "## Seen once\n",
    );
    const present = new Set(documents?.slice(0, size.pages).map(({ id }) => id));
    const answerable = queries.filter(({ relevant }) => !size.pages || relevant.some((id) => present.has(id)));
    const setting: Setting = {
      home,
      peerHome,
      nodeFootnote: options.nodeFootnote && size.terms ? resolve(options.nodeFootnote) : undefined,
      hypomnema: options.hypomnema && size.pages ? resolve(options.hypomnema) : undefined,
      related: (round) => answerable[round % answerable.length]?.text ?? words(10),
    };
    const rows = await measure({ "empty Deno script": empty, ...hookCases(setting) }, options.rounds);
    if (options.commands && WITH_COMMANDS.includes(name)) {
      rows.push(...(await measure({ empty, ...commandCases(setting) }, 5)).slice(1));
    }
    if (importMs) rows.push(["wiki import (once)", importMs.toFixed(0)]);
    say(
      "",
      `${name}: ${JSON.stringify(size)}`,
      ...table([["", "median ms", "× empty", "peak MB", "most context"], ...rows]),
    );
  }
  const listed = [...SKILLS].filter(([, text]) => !text.includes("disable-model-invocation"))
    .map(([name, text]) => `- ${name}: ${/^description: (.*)/m.exec(text)![1]}\n`);
  say("", `Skill descriptions in every request: ${listed.join("").length} characters.`);
  if (options.retrieval && options.commands) await measureRetrieval(`${root}/retrieval`, options.retrieval);
}

const task = command({
  about: "Time the built program",
  options: {
    "node-footnote": { about: "A checkout of the Node footnote", value: "dir" },
    hypomnema: { about: "A checkout of Hypomnema", value: "dir" },
    retrieval: { about: "A search test collection: real pages, and how well they are found", value: "dir" },
    stores: { about: `Some of ${Object.keys(STORES).join()}`, value: "names" },
    rounds: { about: "Timed runs of each hook (default 31)", value: "n" },
    "no-commands": { about: "Time the hooks alone" },
  },
  async run(_, options): Promise<void> {
    const root = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "footnote-bench-" }));
    const names = Object.keys(STORES);
    try {
      await bench(root, {
        ...options,
        nodeFootnote: options["node-footnote"],
        stores: options.stores?.split(",").map((name) => oneOf("store", name, names)) ?? names,
        rounds: Number(options.rounds ?? 31),
        commands: !options["no-commands"],
      });
    } finally {
      Deno.removeSync(root, { recursive: true });
    }
  },
});

await runAsTask("bench", task);
