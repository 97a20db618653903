// What was said in a folder of Claude Code transcripts, and the split that keeps tuning honest.
import { walk } from "../../core/store/tree.ts";
import { fingerprint } from "../../core/text/plain.ts";

export interface Said {
  text: string;
  session: string;
}

/** What the client writes in the user's name: tagged output and commands, interruptions, plans and summaries. */
const NOT_TYPED =
  /^(?:<[a-z]+[-_]|\[Request interrupted|Implement the following plan|Operation stopped by|This session is being continued|Caveat:|Stop hook feedback|Base directory for this skill)/;

/** Whether a session, a note or a query belongs to the half that may be tuned on. */
export function isForTuning(id: string): boolean {
  return fingerprint(id) < "8";
}

function saidIn(line: string, speaker: string): Said | undefined {
  if (!line.includes(`"type":"${speaker}"`)) return undefined;
  let row;
  try {
    row = JSON.parse(line);
  } catch {
    return undefined; // Published transcripts have rows that were cut short or run together.
  }
  if (row.type !== speaker || row.isMeta || row.isSidechain || row.isCompactSummary) return undefined;
  const content = row.message?.content ?? "";
  const blocks: { text?: string }[] = Array.isArray(content) ? content : [{ text: content }];
  const texts = blocks.map(({ text = "" }) => text.trim()).filter((text) => text && !NOT_TYPED.test(text));
  return texts.length ? { text: texts.join("\n"), session: row.sessionId } : undefined;
}

/** The prompts that people typed, or Claude's replies. Each text comes once, however often it was said or saved. */
export function saidBy(speaker: "user" | "assistant", folder: string): Said[] {
  const texts = new Map<string, Said>();
  for (const file of walk(folder).files.filter((name) => name.endsWith(".jsonl"))) {
    for (const line of Deno.readTextFileSync(`${folder}/${file}`).split("\n")) {
      const said = saidIn(line, speaker);
      if (said && !texts.has(said.text)) texts.set(said.text, said);
    }
  }
  return [...texts.values()];
}
