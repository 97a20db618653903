// Claude Code's transcripts: one JSON object a line, read from the end so that their size does not matter.
import { MB, readAt } from "../core/store/read.ts";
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

/** A longer row is a file or an image, not a reply, and is passed over. */
const LONGEST_ROW = 16 * MB;
const CHUNK = 1 << 15;

/** The lines in the last `reach` bytes of a file, last first. */
function* linesBackwards(path: string, reach: number): Generator<string> {
  const file = Deno.openSync(path);
  try {
    const decoder = new TextDecoder();
    let end = file.seekSync(0, Deno.SeekMode.End);
    const limit = Math.max(0, end - reach);
    let inLongRow = false;
    for (let size = CHUNK; end > limit;) {
      const start = Math.max(limit, end - size);
      const bytes = readAt(file, start, end - start);
      const cut = start === 0 ? 0 : bytes.indexOf(10) + 1;
      if (start === 0 || cut) {
        const lines = decoder.decode(bytes.subarray(cut)).split("\n");
        if (inLongRow) lines.pop();
        yield* lines.reverse();
        [end, inLongRow, size] = [start + cut - 1, false, Math.min(size * 2, MB)];
      } else if (size >= LONGEST_ROW || start === limit) [end, inLongRow] = [start, true];
      else size *= 4;
    }
  } finally {
    file.close();
  }
}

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

/** Claude's finished replies, newest first. The text blocks of one message make one reply. */
export function* replies(path: string, reach = Infinity): Generator<Reply> {
  let current: Reply & { id?: string } | undefined;
  for (const line of linesBackwards(path, reach)) {
    if (!line.includes('"assistant"') && !(current && line.includes('"user"'))) continue;
    const { type, message, isAbortedMidStream, cwd = "" } = parse(line);
    if (current && (type === "user" || type === "assistant" && (!current.id || message?.id !== current.id))) {
      yield current;
      current = undefined;
    }
    const text = type === "assistant" && message?.model !== "<synthetic>" && !isAbortedMidStream &&
      textOf(message?.content);
    if (text) current = { id: message?.id, cwd: String(cwd), text: current ? `${text}\n\n${current.text}` : text };
  }
  if (current) yield current;
}

/** What the user typed during the last turn, newest first. `id` tells one such row from another. */
export function* typedThisTurn(path: string): Generator<{ text: string; id: string }> {
  for (const line of linesBackwards(path, 2 * MB)) {
    if (!line.includes('"user"') && !line.includes('"queued_command"') || line.includes('"tool_result"')) continue;
    const row = parse(line);
    const queued = row.attachment?.type === "queued_command";
    if (!queued && (row.type !== "user" || row.isMeta)) continue;
    const text = textOf(queued ? row.attachment?.prompt : row.message?.content);
    const kind = (queued ? row.attachment : row)?.origin?.kind ?? "human";
    if (kind === "human" && !row.isCompactSummary && text.length < 500) {
      const command = /<command-name>(.*?)<\/command-name>[^]*<command-args>([^]*?)<\/command-args>/.exec(text);
      yield { text: command ? `${command[1]} ${command[2]}` : text, id: fingerprint(line) };
    }
    if (!queued) return;
  }
}
