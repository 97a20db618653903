// How often the wiki finds the right page, on a collection of docs.jsonl, queries.jsonl and unrelated-prompts.txt.
import { say } from "../../core/output.ts";
import { BIN, type Launch, launch } from "./process.ts";
import { type Document, jsonLines, writeVault } from "./stores.ts";

export interface Query {
  text: string;
  relevant: string[];
}

export async function measureRetrieval(home: string, folder: string): Promise<void> {
  const [documents, queries] = [
    jsonLines<Document>(`${folder}/docs.jsonl`),
    jsonLines<Query>(`${folder}/queries.jsonl`),
  ];
  const unrelated = Deno.readTextFileSync(`${folder}/unrelated-prompts.txt`).trim().split("\n");
  writeVault(`${home}/vault`, documents.length, documents);
  await launch({ command: [BIN, "wiki", "import", "vault"], home });
  const search = (text: string): Launch => ({ command: [BIN, "wiki", "search", "--limit", "3", "--", text], home });
  const prompt = (text: string): Launch => ({
    command: [BIN, "--event=prompt"],
    home,
    input: JSON.stringify({ prompt: text }),
  });
  const share = async (ask: (text: string) => Launch, asked: Query[]): Promise<string> => {
    let hits = 0;
    for (const { text, relevant } of asked) {
      hits += Number(new RegExp(`--(?:${relevant.join("|")})\\]\\]`).test((await launch(ask(text))).out));
    }
    return `${(100 * hits / asked.length).toFixed(1)}%`;
  };
  say(`Right page in the top 3: search ${await share(search, queries)}, prompt hook ${await share(prompt, queries)}.`);
  say(
    `Unrelated prompts that get a page: ${await share(prompt, unrelated.map((text) => ({ text, relevant: [".+"] })))}.`,
  );
}
