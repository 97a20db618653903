// The one way to print. Whatever reaches a screen has been stripped of control characters.
import { writeAll } from "./store/write.ts";
import { printable } from "./text/plain.ts";

// Private-use characters carry styles through `printable`, so that no text from a file can be an escape sequence.
const STYLES = { bold: "\ue000", dim: "\ue001", red: "\ue002", green: "\ue003", yellow: "\ue004" };
const PLAIN = "\ue005";
const ANSI_CODES = {
  [STYLES.bold]: 1,
  [STYLES.dim]: 2,
  [STYLES.red]: 31,
  [STYLES.green]: 32,
  [STYLES.yellow]: 33,
  [PLAIN]: 0,
};
const STYLE_MARKS = /[\ue000-\ue005]/g;
/** Chinese, Japanese and Korean characters take two columns. */
const WIDE = /[\u2e80-\ud7af\uff00-\uff60]/g;
const WIDEST_COLUMN = 48;

export function paint(style: keyof typeof STYLES, text: string): string {
  return wantsColour() ? STYLES[style] + text + PLAIN : text;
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
  emit(wantsColour() ? text.replace(STYLE_MARKS, (mark) => `\x1b[${ANSI_CODES[mark]}m`) : text);
}

export function warn(text: string): void {
  writeAll(Deno.stderr, `footnote: ${printable(text)}\n`);
}

export function sayJson(value: unknown): void {
  emit(JSON.stringify(value, (_, item) => typeof item === "string" ? printable(item) : item, 2) + "\n");
}

function widthOf(cell: string): number {
  return cell.replace(STYLE_MARKS, "").replace(WIDE, "xx").length;
}

/** Rows with their columns lined up. */
export function table(rows: string[][]): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, widthOf(cell));
  }
  function padded(cell: string, column: number): string {
    const width = Math.min(widths[column], WIDEST_COLUMN);
    return cell + " ".repeat(Math.max(0, width - widthOf(cell)));
  }
  return rows.map((row) => row.map(padded).join("  ").trimEnd());
}
