// Merging two versions of a text, and telling a text that was cut off from one that was edited.
import { diff3Merge } from "node-diff3";

/** Past this the comparison of lines could take minutes, and the two versions count as a clash. */
const MOST_LINES = 20_000;

interface Clash {
  a: string[];
  o: string[];
  b: string[];
}

function linesOf(text: string): string[] {
  return text ? text.replace(/^\ufeff|\r?\n$/g, "").split(/\r?\n/) : [];
}

function sharedOpening(a: string[], b: string[]): string[] {
  const differsAt = a.findIndex((line, row) => line !== b[row]);
  return differsAt < 0 ? a : a.slice(0, differsAt);
}

/** The texts as stretches that merge cleanly and stretches that do not. With no base, what both open with serves. */
function stretchesOf(base: string | undefined, first: string, second: string): { ok?: string[]; conflict?: Clash }[] {
  const a = linesOf(first);
  const b = linesOf(second);
  const o = base === undefined ? sharedOpening(a, b) : linesOf(base);
  if (Math.max(a.length, b.length, o.length) > MOST_LINES) return [{ conflict: { a, o, b } }];
  return diff3Merge(a, o, b);
}

function textFrom(lines: string[], like: string): string {
  const end = like.includes("\r\n") ? "\r\n" : "\n";
  return lines.map((line) => line + end).join("");
}

/** Both sides' changes together, or undefined if they changed the same lines. */
export function mergeCleanly(base: string | undefined, a: string, b: string): string | undefined {
  const stretches = stretchesOf(base, a, b);
  if (stretches.some(({ conflict }) => conflict)) return undefined;
  return textFrom(stretches.flatMap(({ ok }) => ok ?? []), a);
}

function bothSides({ a, o, b }: Clash): string[] {
  const before = new Set(o);
  const inB = new Set(b);
  return [...a.filter((line) => !before.has(line) || inB.has(line)), ...b.filter((line) => !before.has(line))];
}

/** For lists, whose lines stand alone: each line that either side added is kept, and each that one removed is gone. */
export function mergeLines(base: string | undefined, a: string, b: string): string {
  return textFrom(stretchesOf(base, a, b).flatMap(({ ok, conflict }) => conflict ? bothSides(conflict) : ok ?? []), a);
}

/** One page that holds both versions whole. Under a second name, one could escape the ignore file. */
export function bothVersions(a: string, b: string): string {
  return `${a.trimEnd()}\n\n## Sync conflict: the other version of this page\n\n${b.replace(/^\ufeff/, "")}`;
}

/** Whether `now` is just the start of `before`, and has lost most of it or stops in the middle of a line. */
export function looksCutOff(before: string, now: string): boolean {
  if (!before.startsWith(now) || !before.slice(now.length).trim()) return false;
  const stopsMidLine = before.endsWith("\n") && !now.endsWith("\n") && !/[\r\n]/.test(before[now.length]);
  return stopsMidLine || now.length * 2 <= before.length;
}
