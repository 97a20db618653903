// Which pages get used: a line a lookup, with its day and pages, and never the prompt.
import type { Run } from "../run.ts";
import { MB, readTail } from "../store/read.ts";
import { appendBounded } from "../store/write.ts";
import type { Day } from "../time.ts";

export interface Use {
  day: Day;
  kind: "lookup" | "read";
  paths: string[];
}

export function noteUse(run: Run, kind: Use["kind"], paths: string[]): void {
  appendBounded(`${run.paths.cache}/wiki-usage.tsv`, [run.today, kind, ...paths].join("\t"), 4 * MB);
}

export function readUses(run: Run): Use[] {
  return readTail(`${run.paths.cache}/wiki-usage.tsv`, 5 * MB).split("\n").filter((line) =>
    /^\d{4}-\d\d-\d\d\t/.test(line)
  )
    .map((line) => line.split("\t")).map(([day, kind, ...paths]) => ({ day, kind: kind as Use["kind"], paths }));
}
