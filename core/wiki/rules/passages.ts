// The parts of a prompt that are looked up, each by itself, so that an error is not drowned by the log around it.
import { MASK } from "../../text/markdown.ts";
import { typedPart } from "../../text/typed.ts";

const LONGEST_TYPED = 4000;
/** Of a longer paste only the two ends are read, which is where programs say what went wrong. */
const PASTE_END = 10_000;
const LONGEST_LINE = 300;
/** A paste of this many lines or fewer was picked out by the user, so it counts whatever it says. */
const SHORT_PASTE = 3;

const SLASH_COMMAND = /^\s*\/[\w:-]+(?!\S)/;
/** What stands around a paste or a code block. */
const WRAPPING = /<\/?pasted_content[^<>]{0,80}>|^[ \t]*(?:```|~~~)\w*/gm;
/** How programs say that something went wrong. */
const COMPLAINT = /error|exception|fatal|panic|fail|denied|refused|invalid|unable|warning|cannot|n't|\bnot?\b/i;
/** A line that opens as "TypeError: …" or "fatal: …" does is the error itself, and the others are about it. */
const HEADLINE = /^.{0,60}(?:error|exception|fatal|panic)[^:]{0,20}: /i;
const STACK_FRAME = /^(?:at|from|File) /;
/** The folders of a path or an address, which say where something is and not what. */
const FOLDERS = /(?<![^\s"'`(])[^\s/\\]*[/\\]\S*[/\\]/g;

function linesOf(prompt: string): string[] {
  const ends = [prompt.slice(0, PASTE_END), prompt.slice(PASTE_END).slice(-PASTE_END)].join("\n");
  const lines = ends.replace(WRAPPING, "\n").split(/[\r\n]+/).map((line) => line.trim().slice(0, LONGEST_LINE));
  return [...new Set(lines)].filter(Boolean);
}

/** Most programs give the cause first, and Python gives it last. */
function errorsAmong(lines: string[]): string[] {
  const complaints = lines.filter((line) => COMPLAINT.test(line) && !STACK_FRAME.test(line));
  const headlines = complaints.filter((line) => HEADLINE.test(line));
  return [...headlines.slice(0, 2), ...headlines.slice(-1), ...complaints.slice(0, 1), ...complaints.slice(-1)];
}

/** What was typed, and then the errors that were pasted, with or without a fence. */
export function passagesOf(prompt: string): string[] {
  const typed = typedPart(prompt, LONGEST_TYPED);
  if (!typed) return [];
  const passages = [typed.replace(SLASH_COMMAND, "")];
  const lines = linesOf(prompt);
  const pasted = lines.filter((line) => !typed.includes(line));
  if (pasted.length <= SHORT_PASTE) passages.push(pasted.join("\n"));
  const errors = lines.length > 1 ? errorsAmong(lines) : [];
  // A paste with no word beside it is a complaint however it is worded, and programs say what is wrong at one end.
  const isBare = !typed.replaceAll(MASK, "").trim();
  if (isBare && !errors.length) errors.push(...pasted.slice(0, 1), ...pasted.slice(-1));
  passages.push(...errors);
  return [...new Set(passages)].filter(Boolean).map((passage) => passage.replace(FOLDERS, " "));
}
