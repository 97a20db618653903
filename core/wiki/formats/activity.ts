// log.md: a line for each change. For what format 1 imported or renamed, it is the only record.
import { oneLine } from "../../text/plain.ts";
import { localTime } from "../../time.ts";

export function activityLine(now: Date, kind: string, subject: string): string {
  return `- ${localTime(now).replace("T", " ")} ${kind}: ${oneLine(subject)}`;
}

/** How many files format 1 copied from folders of that name. Later imports are worded otherwise. */
export function copiedByFormat1(log: string, folder: string): number {
  let total = 0;
  for (const [, amount, name] of log.matchAll(/^- \S+ \S+ import: (\d+) files from (.*)/gm)) {
    if (name === oneLine(folder)) total += Number(amount);
  }
  return total;
}

/** The renames of pages and folders, as slugs and in order. A name with " to " in it gives each possible reading. */
export function renamesIn(log: string): { from: string; to: string }[] {
  const renames = [];
  for (const [, names] of log.matchAll(/^- \S+ \S+ rename: (.*)/gm)) {
    for (const { index } of names.matchAll(/ to /g)) {
      renames.push({ from: names.slice(0, index), to: names.slice(index + " to ".length) });
    }
  }
  return renames;
}
