// The data that is timed: generated from a seed, with wiki pages from a public collection if one is given.
import { dirname } from "pathe";
import { appendLessons, type Lesson } from "../../core/lessons/format.ts";
import { rowOf } from "../../core/terms/history.ts";
import { LEARNED, passed } from "../../core/terms/ladder.ts";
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

/** Terms at every stage, each with a history row for every review that it has had. */
function writeTerms(data: string, amount: number): void {
  const log = { seen: [] as string[], learned: [] as string[] };
  const history: string[] = [];
  for (let i = 0; i < amount; i++) {
    const [term, met, reviews] = [newTerm(), addDays(TODAY, -100 - Math.floor(random() * 300)), i % 6];
    history.push(rowOf({ time: met, kind: "met", term, mark: "0123abcd", project: "app", sentence: words(15) }));
    for (let stage = 0; stage < reviews; stage++) {
      history.push(
        rowOf({ time: met, kind: "shown", term, changes: stage + 1, met, ...passed(stage, addDays(met, stage * 20)) }),
      );
    }
    log[reviews === LEARNED ? "learned" : "seen"].push(`- ${term} · ${reviews === LEARNED ? "learned " : ""}${met}\n`);
  }
  write(
    `${data}/learning-log.md`,
    `# Learning log\n\n## Seen once\n${log.seen.join("")}\n## Learned\n${log.learned.join("")}`,
  );
  write(`${data}/learning-history.tsv`, history.join("\n") + "\n");
}

function writeLessons(data: string, amount: number): void {
  const domains = ["general", "backend", "frontend", "database", "testing"];
  for (const [d, domain] of domains.entries()) {
    const lessons = Array.from({ length: amount / domains.length }, (_, i): Lesson => ({
      id: `${d}x${i}`,
      title: `${pick(["Always", "Never"])} ${words(10)}`,
      description: "",
      example: "",
      tags: [],
      state: "active",
      project: pick(["all", "~/app", "~/other"]),
      paths: d ? [`${domain}/**`] : [],
      discovered: TODAY,
      source: "explicit",
      confidence: "high",
      reinforced: i % 4,
      trigger: "remember that",
    }));
    write(`${data}/lessons/${domain}.md`, appendLessons("", domain, lessons));
  }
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
