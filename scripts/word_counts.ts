// deno run -A scripts/word_counts.ts DIR: makes the table of word counts from the tuning half of DIR's transcripts.
import { stemsOf } from "../core/wiki/rules/words.ts";
import { isForTuning, type Said, saidBy } from "./bench/transcripts.ts";

/** A word gets in only if this many sessions have it in plain prose, which keeps out people's names, paths and keys. */
const FEWEST_SESSIONS = 3;
/** A word in lower case that stands by itself. */
const PROSE_WORD = /(?<!\S)[a-z']+(?=[.,:;?!]*(?!\S))/g;

/** Replies add the ordinary words that so few prompts happen to lack. They are longer, so they count for less. */
const REPLY_WEIGHT = 0.5;

function sessionsByStem(said: Said[], partOf: (text: string) => string): Map<string, number> {
  const sessions = new Map<string, Set<string>>();
  for (const { text, session } of said) {
    for (const stem of stemsOf(partOf(text))) sessions.set(stem, (sessions.get(stem) ?? new Set()).add(session));
  }
  return new Map([...sessions].map(([stem, ids]) => [stem, ids.size]));
}

function proseOf(text: string): string {
  return text.match(PROSE_WORD)?.join(" ") ?? "";
}

const prompts = saidBy("user", Deno.args[0]).filter(({ session }) => isForTuning(session));
const replies = saidBy("assistant", Deno.args[0]).filter(({ session }) => isForTuning(session));
const inPrompts = sessionsByStem(prompts, (text) => text);
const inReplies = sessionsByStem(replies, proseOf);
const counts: [string, number][] = [];
for (const [stem, sessions] of sessionsByStem([...prompts, ...replies], proseOf)) {
  const count = Math.max(inPrompts.get(stem) ?? 0, Math.round((inReplies.get(stem) ?? 0) * REPLY_WEIGHT));
  if (sessions >= FEWEST_SESSIONS) counts.push([stem, count]);
}
const entries = counts.sort(([, a], [, b]) => b - a).map(([stem, count]) => ` ${stem}:${count}`).join("");

Deno.writeTextFileSync(
  new URL("../core/wiki/rules/word_counts.ts", import.meta.url),
  `// Made by scripts/word_counts.ts from the Claude Code transcripts that github.com/entireio/cli publishes
// (MIT licence, copyright 2026 Entire Inc.).

export const SESSIONS = ${new Set(prompts.map(({ session }) => session)).size};

/** In how many of those sessions each stem was used. It is searched as it stands, so it costs nothing to load. */
export const WORD_COUNTS = \`
${entries.match(/.{1,118}(?= |$)/g)!.join("\n")}
\`;
`,
);
