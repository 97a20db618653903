// Claude Code's transcripts: one JSON object a line, read from the end so that their size does not matter.
import { linesBackwards } from "../core/store/backwards.ts";
import { MB } from "../core/store/read.ts";
import { fingerprint } from "../core/text/plain.ts";

interface Row {
  type?: string;
  isSidechain?: boolean;
  isMeta?: boolean;
  isCompactSummary?: boolean;
  isAbortedMidStream?: boolean;
  origin?: { kind?: string };
  promptSource?: string;
  cwd?: string;
  message?: { id?: string; model?: string; content?: unknown };
  attachment?: { type?: string; prompt?: unknown; origin?: { kind?: string } };
}

export interface Reply {
  text: string;
  cwd: string;
}

/** How far back the last turn is looked for. */
const TURN_REACH = 2 * MB;
/** A longer prompt is no control. */
const LONGEST_CONTROL = 500;
const SLASH_COMMAND = /<command-name>(.*?)<\/command-name>[^]*<command-args>([^]*?)<\/command-args>/;

function parse(line: string): Row {
  try {
    const row = JSON.parse(line);
    return row && !row.isSidechain ? row : {};
  } catch {
    return {}; // The client may be half way through writing it.
  }
}

function textOf(content: unknown): string {
  if (!Array.isArray(content)) return typeof content === "string" ? content : "";
  return content.filter((block) => block?.type === "text").map((block) => block.text).join("\n\n");
}

/** What Claude wrote in a row. An error from the API, or a reply that the user cut off, is not Claude's last word. */
function replyIn({ type, message, isAbortedMidStream }: Row): string {
  const isFinished = type === "assistant" && message?.model !== "<synthetic>" && !isAbortedMidStream;
  return isFinished ? textOf(message?.content) : "";
}

/** Whether a row ends the message with this id, reading backwards. */
function isAnotherMessage({ type, message }: Row, id: string | undefined): boolean {
  return type === "user" || type === "assistant" && (!id || message?.id !== id);
}

/** Claude's finished replies, newest first. The text blocks of one message make one reply. */
export function* replies(path: string, reach = Infinity): Generator<Reply> {
  let current: Reply & { id?: string } | undefined;
  for (const line of linesBackwards(path, reach)) {
    // Most rows are neither, and large, so they are not parsed.
    if (!line.includes('"assistant"') && !(current && line.includes('"user"'))) continue;
    const row = parse(line);
    if (current && isAnotherMessage(row, current.id)) {
      yield current;
      current = undefined;
    }
    const text = replyIn(row);
    if (!text) continue;
    current = { id: row.message?.id, cwd: String(row.cwd ?? ""), text: current ? `${text}\n\n${current.text}` : text };
  }
  if (current) yield current;
}

/** The last turn's prompts and tool calls, newest first, down to the prompt that began it. */
function* lastTurn(path: string, reach: number): Generator<{ row: Row; line: string }> {
  for (const line of linesBackwards(path, reach)) {
    if (!/"(?:user|queued_command|tool_use)"/.test(line) || line.includes('"tool_result"')) continue;
    const row = parse(line);
    if (row.isMeta) continue;
    yield { row, line };
    if (row.type === "user") return;
  }
}

/** What a person typed in a row, whether as a prompt or while Claude was working. */
function typedIn(row: Row): string {
  const isQueued = row.attachment?.type === "queued_command";
  if (!isQueued && row.type !== "user" || row.isCompactSummary) return "";
  const { origin } = isQueued ? row.attachment! : row;
  if ((origin?.kind ?? "human") !== "human") return "";
  return textOf(isQueued ? row.attachment?.prompt : row.message?.content);
}

/** The short things that the user typed during the last turn, newest first. `id` tells one such row from another. */
export function* typedThisTurn(path: string): Generator<{ text: string; id: string }> {
  for (const { row, line } of lastTurn(path, TURN_REACH)) {
    const text = typedIn(row);
    if (!text || text.length >= LONGEST_CONTROL) continue;
    const command = SLASH_COMMAND.exec(text);
    yield { text: command ? `${command[1]} ${command[2]}` : text, id: fingerprint(line) };
  }
}

/** The names of the tools that Claude called during the last turn. */
export function toolsUsedThisTurn(path: string): string[] {
  const blocks = [...lastTurn(path, 8 * TURN_REACH)].flatMap(({ row }) => row.message?.content ?? []);
  const calls = (blocks as { type?: string; name?: string }[]).filter((block) => block?.type === "tool_use");
  return calls.map(({ name }) => String(name));
}
