// What an import does with one file. It never overwrites an edit made here, nor brings back what was taken away here.
import { within } from "../../store/paths.ts";

/** Digests of a file: as the vault has it, as the wiki has it, and as it was last imported. */
export interface Versions {
  vault: string;
  here?: string;
  imported?: string;
}

export type Action = "copied" | "updated" | "unchanged";
type Verdict = Action | "edited here" | "of unknown origin" | "gone";

export function verdictOn({ vault, here, imported }: Versions): Verdict {
  if (here === vault) return "unchanged";
  if (here === undefined) return imported === undefined ? "copied" : "gone";
  if (imported === undefined) return "of unknown origin";
  return here === imported ? "updated" : "edited here";
}

/** Where a page would be by now, had it been there for all these renames of pages and folders. */
export function afterRenames(slug: string, renames: { from: string; to: string }[]): string {
  let current = slug;
  for (const { from, to } of renames) {
    if (within(current, from)) current = to + current.slice(from.length);
  }
  return current;
}
