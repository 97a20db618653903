// Where two machines changed neighbouring lines of a file, git keeps both sides whole. A lesson's line of fields
// can then stand twice, the second time perhaps under another lesson.
import { maskBlocks } from "../../text/markdown.ts";

/** Of two versions of the line, the later has had a decision made on it, or has been reinforced more. */
function progressOf(line: string): number {
  const decided = ["pending", "active", "archived", "rejected"].findIndex((state) =>
    line.includes(`**State**: ${state}`)
  );
  return decided * 1e6 + Number(/\*\*Reinforced\*\*: (\d+)/.exec(line)?.[1] ?? 0);
}

/** The file with each such line once, in its own lesson, in its later version. */
export function settled(file: string): string {
  const masked = maskBlocks(file).split("\n");
  const lines: (string | undefined)[] = file.split("\n");
  const owners = new Map<string, number>();
  let hasFields = false;
  masked.forEach((line, row) => {
    if (line.startsWith("### ")) hasFields = false;
    const id = /^\*\*Id\*\*: (\w+) \| \*\*State\*\*/.exec(line)?.[1];
    if (!id) return;
    const owner = hasFields ? owners.get(id) : undefined;
    if (owner === undefined) owners.set(id, row);
    else {
      if (progressOf(line) > progressOf(lines[owner]!)) lines[owner] = lines[row];
      lines[row] = undefined;
    }
    hasFields = true;
  });
  return lines.includes(undefined) ? lines.filter((line) => line !== undefined).join("\n") : file;
}
