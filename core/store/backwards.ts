import { MB, NEWLINE, readAt } from "./read.ts";

/** A longer line is passed over. */
const LONGEST_LINE = 16 * MB;
const FIRST_READ = 1 << 15;

/** The lines in the last `reach` bytes of a file, last first. It reads only as far back as lines are asked for. */
export function* linesBackwards(path: string, reach: number): Generator<string> {
  using file = Deno.openSync(path);
  let end = file.seekSync(0, Deno.SeekMode.End);
  const limit = Math.max(0, end - reach);
  let size = FIRST_READ;
  let endsInLongLine = false;
  while (end > limit) {
    const start = Math.max(limit, end - size);
    const bytes = readAt(file, start, end - start);
    const firstWholeLine = start === 0 ? 0 : bytes.indexOf(NEWLINE) + 1;
    if (start === 0 || firstWholeLine > 0) {
      const lines = new TextDecoder().decode(bytes.subarray(firstWholeLine)).split("\n");
      if (endsInLongLine) lines.pop();
      yield* lines.reverse();
      end = start + firstWholeLine - 1;
      endsInLongLine = false;
      size = Math.min(size * 2, MB);
    } else if (size < LONGEST_LINE && start > limit) {
      size *= 4;
    } else {
      end = start;
      endsInLongLine = true;
    }
  }
}
