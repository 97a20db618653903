// The one way to print. Whatever reaches a screen has been stripped of control characters.
import { writeAll } from "./store/write.ts";
import { printable } from "./text/plain.ts";

// Private-use characters carry styles through `printable`, so that no text from a file can be an escape sequence.
const STYLES = {
  bold: ["\ue000", "1"],
  dim: ["\ue001", "2"],
  red: ["\ue002", "31"],
  green: ["\ue003", "32"],
  yellow: ["\ue004", "33"],
};
const PLAIN = "\ue005";

export function paint(style: keyof typeof STYLES, text: string): string {
  return wantsColour() ? STYLES[style][0] + text + PLAIN : text;
}

function wantsColour(): boolean {
  return Deno.stdout.isTerminal() && !Deno.noColor && Deno.env.get("TERM") !== "dumb";
}

/** Exact bytes, for data and for the terminal's own controls. */
export function emit(text: string): void {
  try {
    writeAll(Deno.stdout, text);
  } catch (error) {
    // The reader has seen enough, as with `footnote list | head`.
    if (!(error instanceof Deno.errors.BrokenPipe)) throw error;
  }
}

export function say(...lines: string[]): void {
  const text = printable(lines.join("\n")) + "\n";
  const code = (mark: string): string => `\x1b[${Object.values(STYLES).find(([own]) => own === mark)?.[1] ?? 0}m`;
  emit(wantsColour() ? text.replace(/[\ue000-\ue005]/g, code) : text);
}

export function warn(text: string): void {
  writeAll(Deno.stderr, `footnote: ${printable(text)}\n`);
}

export function sayJson(value: unknown): void {
  emit(JSON.stringify(value, (_, item) => typeof item === "string" ? printable(item) : item, 2) + "\n");
}

/** Rows with their columns lined up. */
export function table(rows: string[][]): string[] {
  const width = (cell: string): number =>
    cell.replace(/[\ue000-\ue005]/g, "").replace(/[\u2e80-\ud7af\uff00-\uff60]/g, "xx").length;
  const widths = rows.reduce<number[]>((most, row) => row.map((cell, i) => Math.max(most[i] ?? 0, width(cell))), []);
  return rows.map((row) =>
    row.map((cell, i) => cell + " ".repeat(Math.max(0, Math.min(widths[i], 48) - width(cell)))).join("  ").trimEnd()
  );
}
