import { MASK, maskBlocks } from "./markdown.ts";

/**
 * The part of a prompt that a person typed: no pasted blocks, code blocks, quoted lines or notifications.
 * Each thing left out leaves a line holding only MASK, so that text on either side of it is not joined.
 */
export function typedPart(prompt: string, limit: number): string {
  if (/^\s*<(?!pasted_content)[a-z]+[-_][\w-]+[ >]/.test(prompt)) return "";
  const pieces = prompt.split(/(<\/?pasted_content[^<>]{0,80}>)/);
  // A paste can hold what looks like its own end, so only the end that bears its id counts.
  let open: string | undefined;
  let typed = "";
  for (const piece of pieces) {
    if (open) {
      open = piece === open.replace("<", "</") || piece === "</pasted_content>" && piece === pieces.at(-2)
        ? undefined
        : open;
    } else if (piece.startsWith("<pasted_content")) [open, typed] = [piece, `${typed}\n${MASK}\n`];
    else typed += piece;
  }
  return maskBlocks(typed.slice(0, 50 * limit).replace(/\r\n?/g, "\n"), "hides")
    .replace(/^[ \t]*[>\0].*/gm, MASK).replace(/\0(?:\s*\0)+/g, MASK).slice(0, limit);
}
