// How often the wiki finds the right page, on a collection of docs.jsonl, queries.jsonl and unrelated-prompts.txt.
import { say } from "../../core/output.ts";
import { BIN, launch } from "./process.ts";
import { type Document, jsonLines, writeVault } from "./stores.ts";

export interface Query {
  text: string;
  relevant: string[];
}

export function measureRetrieval(home: string, folder: string): void {
  const [documents, queries] = [
    jsonLines<Document>(`${folder}/docs.jsonl`),
    jsonLines<Query>(`${folder}/queries.jsonl`),
  ];
  const unrelated = Deno.readTextFileSync(`${folder}/unrelated-prompts.txt`).trim().split("\n");
  writeVault(`${home}/vault`, documents.length, documents);
  launch({ command: [BIN, "wiki", "import", "vault"], home });
  const search = (text: string): string =>
    launch({ command: [BIN, "wiki", "search", "--limit", "3", "--", text], home }).out;
  const prompt = (text: string): string =>
    launch({ command: [BIN, "--event=prompt"], home, input: JSON.stringify({ prompt: text }) }).out;
  const share = <T>(items: T[], test: (item: T) => boolean): string =>
    `${(100 * items.filter(test).length / items.length).toFixed(1)}%`;
  const finds = (ask: (text: string) => string): string =>
    share(queries, ({ text, relevant }) => new RegExp(`--(?:${relevant.join("|")})\\]\\]`).test(ask(text)));
  say(`Right page in the top 3: search ${finds(search)}, prompt hook ${finds(prompt)}.`);
  say(`Unrelated prompts that get a page: ${share(unrelated, (text) => prompt(text).includes("[["))}.`);
}
