// Files that git has merged by keeping both sides. A lesson's line of fields can stand twice in one, the second time
// perhaps under another lesson.
import { maskBlocks } from "../../text/markdown.ts";

const FIELDS_LINE = /^\*\*Id\*\*: (\w+) \| \*\*State\*\*/;
const DECISIONS = ["pending", "active", "archived", "rejected"];

/** Of two versions of the line, the later has had a decision made on it, or has been reinforced more. */
function progressOf(line: string): number {
  const decided = DECISIONS.findIndex((state) => line.includes(`**State**: ${state}`));
  return decided * 1e6 + Number(/\*\*Reinforced\*\*: (\d+)/.exec(line)?.[1] ?? 0);
}

/** The file with each such line once, in its own lesson, in its later version. */
export function settled(file: string): string {
  const lines = file.split("\n");
  const rowOfId = new Map<string, number>();
  const doubled = new Set<number>();
  let hasFields = false;
  for (const [row, line] of maskBlocks(file).split("\n").entries()) {
    if (line.startsWith("### ")) hasFields = false;
    const id = FIELDS_LINE.exec(line)?.[1];
    if (!id) continue;
    const first = hasFields ? rowOfId.get(id) : undefined;
    hasFields = true;
    if (first === undefined) {
      rowOfId.set(id, row);
      continue;
    }
    if (progressOf(line) > progressOf(lines[first])) lines[first] = lines[row];
    doubled.add(row);
  }
  return doubled.size ? lines.filter((_, row) => !doubled.has(row)).join("\n") : file;
}
