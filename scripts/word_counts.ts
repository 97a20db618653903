// deno run -A scripts/word_counts.ts DIR...: makes the table of word counts from the tuning half of each project's transcripts.
import { stemsOf } from "../core/wiki/rules/words.ts";
import { isForTuning, type Said, saidBy } from "./bench/transcripts.ts";

/** A word gets in only if this many projects use it, which keeps out people's names, keys and one project's jargon. */
const FEWEST_PROJECTS = 3;
const LETTERS_ONLY = /^[a-z]+$/;
/** Replies add the ordinary words that so few prompts happen to lack. They are longer, so they count for less. */
const REPLY_WEIGHT = 0.25;

function forTuning(speaker: "user" | "assistant", folder: string): Said[] {
  return saidBy(speaker, folder).filter(({ session }) => isForTuning(session));
}

function sessionsByStem(said: Said[]): Map<string, number> {
  const sessions = new Map<string, Set<string>>();
  for (const { text, session } of said) {
    for (const stem of stemsOf(text)) sessions.set(stem, (sessions.get(stem) ?? new Set()).add(session));
  }
  return new Map([...sessions].map(([stem, ids]) => [stem, ids.size]));
}

const projects = Deno.args.map((folder) => ({
  prompts: forTuning("user", folder),
  replies: forTuning("assistant", folder),
}));
const prompts = projects.flatMap((project) => project.prompts);
const sessions = new Set(prompts.map(({ session }) => session)).size;
const inPrompts = sessionsByStem(prompts);
const inReplies = sessionsByStem(projects.flatMap((project) => project.replies));
const vocabularies = projects.map(({ prompts, replies }) => sessionsByStem([...prompts, ...replies]));

const counts: [string, number][] = [];
for (const stem of new Set([...inPrompts.keys(), ...inReplies.keys()])) {
  if (!LETTERS_ONLY.test(stem) || vocabularies.filter((words) => words.has(stem)).length < FEWEST_PROJECTS) continue;
  const count = Math.max(inPrompts.get(stem) ?? 0, (inReplies.get(stem) ?? 0) * REPLY_WEIGHT);
  counts.push([stem, Math.round(1000 * count / sessions)]);
}
const entries = counts.sort(([, a], [, b]) => b - a).map(([stem, count]) => ` ${stem}:${count}`).join("");

Deno.writeTextFileSync(
  new URL("../core/wiki/rules/word_counts.ts", import.meta.url),
  `// Made by scripts/word_counts.ts from ${sessions} Claude Code sessions that ${projects.length} projects publish.
// They are credited in docs/lookups.md.

/** In how many of 1,000 sessions each stem is used. It is searched as it stands, so it costs nothing to load. */
export const WORD_COUNTS = \`
${entries.match(/.{1,118}(?= |$)/g)!.join("\n")}
\`;
`,
);
