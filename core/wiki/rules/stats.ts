// How much the wiki is used, week by week.
import { compare } from "../../text/plain.ts";
import { type Day, weekOf } from "../../time.ts";
import type { Use } from "../formats/usage.ts";
import { slugOf } from "./names.ts";

export interface Stats {
  pages: number;
  weeks: { week: Day; lookups: number; hits: number; reads: number; neverUsed: number }[];
  neverUsed: string[];
}

export function statsOf(notes: string[], uses: Use[]): Stats {
  const unused = new Set(notes);
  const inOrder = uses.toSorted((a, b) => compare(a.day, b.day));
  const weeks: Stats["weeks"] = [];
  for (const [week, used] of Map.groupBy(inOrder, ({ day }) => weekOf(day))) {
    for (const path of used.flatMap(({ paths }) => paths)) unused.delete(path);
    const lookups = used.filter(({ kind }) => kind === "lookup");
    const hits = lookups.filter(({ paths }) => paths.length).length;
    weeks.push({ week, lookups: lookups.length, hits, reads: used.length - lookups.length, neverUsed: unused.size });
  }
  return { pages: notes.length, weeks, neverUsed: [...unused].map(slugOf) };
}
