// Telling what a person typed in a prompt from what they pasted, quoted or fenced.
import { MASK, maskBlocks } from "./markdown.ts";

/** A prompt that opens with a tag such as <task-notification> comes from the client. */
const NOTIFICATION = /^\s*<(?!pasted_content)[a-z]+[-_][\w-]+[ >]/;
const PASTE_TAG = /(<\/?pasted_content[^<>]{0,80}>)/;
/** No reader needs more of one paste, or of a whole prompt. */
const LONGEST_PASTE = 25_000;
const LONGEST_PROMPT = 200_000;

export interface TypedPrompt {
  /** The prompt, without the client's tags around pastes. */
  text: string;
  /** The same at the same offsets, with pasted and quoted text masked. */
  own: string;
  /** Likewise, with code blocks masked too. */
  prose: string;
}

function masked(text: string): string {
  return text.replace(/\S/g, MASK);
}

export function readTyped(prompt: string): TypedPrompt {
  const pieces = NOTIFICATION.test(prompt) ? [] : prompt.replace(/\r\n?/g, "\n").split(PASTE_TAG);
  let text = "";
  let unpasted = "";
  let openTag = "";
  for (const [i, whole] of pieces.entries()) {
    if (text.length > LONGEST_PROMPT) break;
    // A paste can hold what looks like its own end, so only the end that bears its id counts, or the last of all.
    const isEnd = whole === openTag.replace("<", "</") || (whole === "</pasted_content>" && i === pieces.length - 2);
    const isTag = openTag ? isEnd : whole.startsWith("<pasted_content");
    if (isTag) openTag = openTag ? "" : whole;
    const piece = isTag ? "\n" : whole.slice(0, openTag ? LONGEST_PASTE : LONGEST_PROMPT).normalize("NFC");
    text += piece;
    unpasted += openTag ? masked(piece) : piece;
  }
  const uncoded = maskBlocks(unpasted, "hides");
  const own = unpasted.replace(
    /^[ \t]*>.*/gm,
    (line, at) => uncoded[at + line.indexOf(">")] === ">" ? masked(line) : line,
  );
  return { text, own, prose: uncoded.replace(/^[ \t]*>.*/gm, masked) };
}

/** The typed prose alone. Each thing left out leaves a line holding only MASK, so that its neighbours are not joined. */
export function typedPart(prompt: string, limit: number): string {
  return readTyped(prompt).prose.replace(/\0[\s\0]*\0/g, MASK).slice(0, limit);
}
