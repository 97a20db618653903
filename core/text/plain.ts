// deno-lint-ignore-file no-control-regex
const ESCAPES = /(?:\x1b\[|\x9b)[0-?]{0,32}[ -/]{0,4}[@-~]|\x1b\][^\x07\x1b\n]{0,2048}(?:\x07|\x1b\\)/g;
// Controls, invisible and direction-changing marks, and the tag characters that can hide a whole sentence.
const HIDDEN =
  /[\0-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]|\udb40[\udc00-\udc7f]/g;

/** Text that is safe on a screen or in a prompt: well-formed, with no control but tab and newline. */
export function printable(text: string): string {
  const whole = text.toWellFormed();
  return whole.search(HIDDEN) < 0 ? whole : whole.replace(ESCAPES, "").replace(HIDDEN, "");
}

export function oneLine(text: string): string {
  return printable(text.replace(/\r/g, " ")).replace(/\s+/g, " ").trim();
}

/** At most `length` UTF-16 units, ending in an ellipsis if cut, and never in half a character. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  return text.slice(0, Math.max(0, length - 1)).replace(/[\ud800-\udbff]$/, "") + "…";
}

/** "1 term", "2 terms". */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** An order for sorting text that needs no locale data, which is slow to load. */
export function compare(a: string, b: string): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}

/** Eight hex digits that tell texts apart (FNV-1a). The runtime's own digests are slow to load and not needed here. */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/** Lower case with no accents and plain quotes, at the same length, so that offsets carry back to the original. */
export function fold(text: string): string {
  return text.replace(/[À-ɏ]/g, (letter) => letter.normalize("NFD")[0]).replace(/[‘’]/g, "'").replace(/[“”„]/g, '"')
    .toLowerCase();
}

/** Text as a regular expression that matches just it. */
export function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
