import { MASK, maskBlocks } from "../../text/markdown.ts";
import { clip, oneLine } from "../../text/plain.ts";
import { withoutSecrets } from "../../text/secrets.ts";

const GIST_LENGTH = 320;
/** A line that Claude writes for footnote, and not about the work. */
const FOR_FOOTNOTE = /^\W{0,8}(?:Learn next|Recalled|Missed|Explained|Known|Skipped|Lesson)\W{0,4}:/i;

/** How a reply opens, on one line and without its code blocks or any credential. */
export function gistOf(reply: string): string {
  const lines = maskBlocks(reply, "hides").split("\n");
  const prose = lines.filter((line) => !line.includes(MASK) && !FOR_FOOTNOTE.test(line));
  return clip(oneLine(withoutSecrets(prose.join("\n"))), GIST_LENGTH);
}
