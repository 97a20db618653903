// The data that is timed: generated from a seed, with wiki pages from a public collection if one is given.
import { dirname } from "pathe";
import { addDays, dayOf } from "../../core/time.ts";
import { seeded } from "../random.ts";
import { BIN, launch } from "./process.ts";

export interface Size {
  terms: number;
  lessons: number;
  pages: number;
  transcriptMb: number;
}

export interface Document {
  id: string;
  title: string;
  text: string;
}

export const TODAY = dayOf(new Date());
const random = seeded(1);
const pick = <T>(items: T[]): T => items[Math.floor(random() * items.length)];
const SYLLABLES = [..."bcdfgklmnprstvz"].flatMap((first) => [..."aeiou"].map((vowel) => first + vowel));
const WORDS = Array.from(
  { length: 20_000 },
  () => Array.from({ length: 2 + random() * 3 }, () => pick(SYLLABLES)).join(""),
);

/** Made-up words, a few of them common and most of them rare. */
export function words(amount: number): string {
  return Array.from({ length: amount }, () => WORDS[Math.floor(WORDS.length ** random())]).join(" ");
}

export function newTerm(): string {
  return `${pick(WORDS)} ${pick(WORDS)} (${pick(["js", "git", "sql", "web", "shell"])})`;
}

export function write(path: string, text: string): string {
  Deno.mkdirSync(dirname(path), { recursive: true });
  Deno.writeTextFileSync(path, text);
  return path;
}

export function jsonLines<T>(path: string): T[] {
  return Deno.readTextFileSync(path).trim().split("\n").map((line) => JSON.parse(line));
}

export function transcriptTurn(reply: string): string {
  return [
    { type: "user", origin: { kind: "human" }, message: { role: "user", content: "Go on" } },
    { type: "api-request-blob", data: "lorem ipsum ".repeat(4000) },
    {
      type: "user",
      message: { role: "user", content: [{ type: "tool_result", content: "a line of output\n".repeat(1000) }] },
    },
    { type: "assistant", message: { role: "assistant", content: [{ type: "text", text: reply }] } },
  ].map((row) => JSON.stringify(row) + "\n").join("");
}

/** The days from each review to the next, for a term that is never answered. */
const GAPS = [3, 7, 21, 60];

/** Terms at every stage, each with a history row for every review that it has had. */
function writeTerms(data: string, amount: number): void {
  const seen: string[] = [];
  const learned: string[] = [];
  const history: string[] = [];
  for (let i = 0; i < amount; i++) {
    const term = newTerm();
    const met = addDays(TODAY, -100 - Math.floor(random() * 300));
    const reviews = i % 6;
    history.push(`${met}T09:00:00\tmet\t${term}\t0123abcd\tapp\t${words(15)}\t.\n`);
    for (let stage = 1; stage <= reviews; stage++) {
      const day = addDays(met, (stage - 1) * 20);
      const due = stage > GAPS.length ? "" : addDays(day, GAPS[stage - 1]);
      history.push(`${day}T10:00:00\tshown\t${term}\t${stage}\t${stage}\t${due}\t${met}\t.\n`);
    }
    if (reviews > GAPS.length) learned.push(`- ${term} · learned ${met}\n`);
    else seen.push(`- ${term} · ${met}\n`);
  }
  write(`${data}/learning-log.md`, `# Learning log\n\n## Seen once\n${seen.join("")}\n## Learned\n${learned.join("")}`);
  write(`${data}/learning-history.tsv`, history.join(""));
}

/** A quarter of them are for SQL files, and speak of migrations. */
function writeLessons(data: string, amount: number): void {
  const files: Record<string, string> = {};
  for (let i = 0; i < amount; i++) {
    const domain = ["database", "general", "frontend", "testing"][i % 4];
    const isForSql = domain === "database";
    const fields = {
      Id: `x${i}`,
      State: "active",
      Project: pick(["all", "~/app"]),
      Paths: isForSql ? "*.sql" : "any",
      Discovered: TODAY,
      Reinforced: i % 3,
    };
    const line = Object.entries(fields).map(([name, value]) => `**${name}**: ${value}`).join(" | ");
    const text = `${pick(["Always", "Never"])} ${words(7)}${isForSql ? " in a migration" : ""}`;
    files[domain] = `${files[domain] ?? ""}### ${text}\n${line}\n\n`;
  }
  for (const [domain, text] of Object.entries(files)) write(`${data}/lessons/${domain}.md`, text);
}

/** A Hypomnema vault, which footnote imports and the peer reads as it is. A page's slug ends in its document's id. */
export function writeVault(vault: string, pages: number, documents?: Document[]): void {
  const index = Array.from({ length: pages }, (_, i) => {
    const { id, title, text } = documents?.[i % documents.length] ?? { id: `${i}`, title: words(6), text: words(200) };
    const slug = `${title.toLowerCase().match(/[a-z0-9]+/g)?.slice(0, 5).join("-")}-${i}--${id}`;
    write(
      `${vault}/pages/${slug}.md`,
      `---\ntitle: ${JSON.stringify(title)}\ntype: concept\n---\n\n# ${title}\n\n${text}\n`,
    );
    return `- [[${slug}]] — ${title}\n`;
  });
  write(`${vault}/index.md`, index.join(""));
  write(`${vault}/hypo-config.md`, "");
}

/** Fills a home folder, and returns how long the wiki's import took. */
export async function fill(home: string, size: Size, documents?: Document[]): Promise<number> {
  Deno.mkdirSync(`${home}/app/.git`, { recursive: true });
  const turn = transcriptTurn("Done.");
  write(`${home}/transcript.jsonl`, turn.repeat(size.transcriptMb * 1e6 / turn.length));
  if (size.terms) writeTerms(`${home}/.claude/footnote`, size.terms);
  if (size.lessons) writeLessons(`${home}/.claude/footnote`, size.lessons);
  if (!size.pages) return 0;
  writeVault(`${home}/vault`, size.pages, documents);
  const { ms } = await launch({ command: [BIN, "wiki", "import", "vault"], home });
  await launch({
    command: [BIN, "wiki", "wrap-up"],
    home,
    cwd: `${home}/app`,
    input: `## Done\n${words(60)}\n## Next\n${words(30)}`,
  });
  return ms;
}
