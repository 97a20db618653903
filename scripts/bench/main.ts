// deno task bench: the wait in a whole session, then each hook and command, interleaved with the peers.
import { resolve } from "pathe";
import { command, oneOf } from "../../core/commands/command.ts";
import { SKILLS } from "../../core/commands/setup/skills.ts";
import { say, table } from "../../core/output.ts";
import { runAsTask } from "../script.ts";
import { commandCases } from "./commands.ts";
import { hookCases } from "./hooks.ts";
import { type Case, measure } from "./measure.ts";
import { BIN } from "./process.ts";
import type { Query } from "./retrieval.ts";
import { installed, measureSessions, nodeFootnote, PLUGIN, SCENARIOS } from "./session.ts";
import { type Document, fill, jsonLines, type Size, words, write } from "./stores.ts";

const STORES: Record<string, Size> = {
  empty: { terms: 0, lessons: 0, pages: 0, transcriptMb: 0 },
  "terms-300": { terms: 300, lessons: 0, pages: 0, transcriptMb: 5 },
  "terms-10000": { terms: 10_000, lessons: 0, pages: 0, transcriptMb: 100 },
  "pages-1000": { terms: 0, lessons: 0, pages: 1000, transcriptMb: 0 },
  usual: { terms: 300, lessons: 50, pages: 200, transcriptMb: 5 },
  large: { terms: 10_000, lessons: 1000, pages: 10_000, transcriptMb: 100 },
};
const WITH_COMMANDS = ["usual", "large"];
const PARTS = ["session", "hooks", "commands"];

interface Bench {
  root: string;
  parts: string[];
  rounds?: number;
  node?: string;
  hypomnema?: string;
  baseline?: string;
  documents?: Document[];
  queries: Query[];
}

/** Gives a prompt that one of the store's pages is about, for each round. */
function relatedPrompts({ documents, queries }: Bench, size: Size): (round: number) => string {
  const present = new Set(documents?.slice(0, size.pages).map(({ id }) => id));
  const answerable = queries.filter(({ relevant }) => !size.pages || relevant.some((id) => present.has(id)));
  return (round) => answerable[round % answerable.length]?.text ?? words(10);
}

async function benchSessions(bench: Bench): Promise<void> {
  const { root, node, baseline, documents, rounds = 11 } = bench;
  const contenders = [installed("footnote, installed", BIN), PLUGIN];
  if (baseline) contenders.push(installed("baseline, installed", baseline));
  if (node) contenders.push(nodeFootnote(node));
  for (const [name, scenario] of Object.entries(SCENARIOS)) {
    const setting = { ...scenario, contenders, rounds, documents, related: relatedPrompts(bench, scenario.size) };
    say("", `A session of 8 turns, ${name}`, ...table(await measureSessions(`${root}/${name}`, setting)));
  }
}

async function benchStore(bench: Bench, name: string): Promise<void> {
  const { root, parts, documents, rounds } = bench;
  const withCommands = parts.includes("commands") && WITH_COMMANDS.includes(name);
  if (!parts.includes("hooks") && !withCommands) return;
  const size = STORES[name];
  const home = `${root}/${name}`;
  const importMs = await fill(home, size, documents);
  const related = relatedPrompts(bench, size);
  const command = [Deno.execPath(), "run", "--no-config", write(`${root}/empty.js`, "")];
  const empty: Record<string, Case> = {
    "empty Deno script": () => ({ command, home, env: { DENO_NO_UPDATE_CHECK: "1" } }),
  };
  say("", `${name}: ${JSON.stringify(size)}`);
  if (parts.includes("hooks")) {
    const peers = { node: size.terms ? bench.node : undefined, hypomnema: size.pages ? bench.hypomnema : undefined };
    say(...table(await measure({ ...empty, ...hookCases(home, related, peers) }, rounds ?? 31)));
  }
  if (withCommands) say(...table(await measure({ ...empty, ...commandCases(home, related) }, rounds ?? 5)));
  if (importMs) say(`wiki import, once: ${importMs.toFixed(0)} ms`);
}

function skillCharacters(): number {
  const listed = [...SKILLS].filter(([, text]) => !text.includes("disable-model-invocation"));
  return listed.map(([name, text]) => `- ${name}: ${/^description: (.*)/m.exec(text)![1]}\n`).join("").length;
}

function someOf(what: string, given: string | undefined, all: string[]): string[] {
  return given?.split(",").map((name) => oneOf(what, name, all)) ?? all;
}

const task = command({
  about: "Time the built program",
  options: {
    "node-footnote": { about: "A checkout of the Node footnote", value: "dir" },
    hypomnema: { about: "A checkout of Hypomnema", value: "dir" },
    baseline: { about: "Another build of footnote, for the sessions", value: "program" },
    retrieval: { about: "A search test collection, whose documents serve as pages", value: "dir" },
    parts: { about: `Some of ${PARTS.join()}`, value: "names" },
    stores: { about: `Some of ${Object.keys(STORES).join()}`, value: "names" },
    rounds: { about: "Timed runs (11 sessions, 31 of a hook, 5 of a command)", value: "n" },
  },
  async run(_, options): Promise<void> {
    const { retrieval, rounds } = options;
    const stores = someOf("store", options.stores, Object.keys(STORES));
    const bench: Bench = {
      parts: someOf("part", options.parts, PARTS),
      rounds: rounds ? Number(rounds) : undefined,
      node: options["node-footnote"] && resolve(options["node-footnote"]),
      hypomnema: options.hypomnema && resolve(options.hypomnema),
      baseline: options.baseline && resolve(options.baseline),
      documents: retrieval ? jsonLines<Document>(`${retrieval}/docs.jsonl`) : undefined,
      queries: retrieval ? jsonLines<Query>(`${retrieval}/queries.jsonl`) : [],
      root: Deno.realPathSync(Deno.makeTempDirSync({ prefix: "footnote-bench-" })),
    };
    try {
      if (bench.parts.includes("session")) await benchSessions(bench);
      for (const name of stores) await benchStore(bench, name);
      say("", `Skill descriptions in every request: ${skillCharacters()} characters.`);
    } finally {
      Deno.removeSync(bench.root, { recursive: true });
    }
  },
});

await runAsTask("bench", task);
