// Which pages get used: a line a lookup or a read, with its day and pages, and never the prompt.
import { type Day, isDay } from "../../time.ts";

export interface Use {
  day: Day;
  kind: "lookup" | "read";
  paths: string[];
}

export function useLine({ day, kind, paths }: Use): string {
  return [day, kind, ...paths].join("\t");
}

export function parseUses(text: string): Use[] {
  const uses: Use[] = [];
  for (const line of text.split("\n")) {
    const [day, kind, ...paths] = line.split("\t");
    if (isDay(day) && (kind === "lookup" || kind === "read")) uses.push({ day, kind, paths });
  }
  return uses;
}
