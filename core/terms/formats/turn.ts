// What a finished reply brings. It is all that is needed to do that work later, so it is also the inbox's format.
import type { Sighting } from "../rules/events.ts";
import type { Verdict } from "./verdicts.ts";

export interface Turn {
  session: string;
  time: number;
  /** The terms of its "Learn next" line. */
  terms: ({ text: string } & Sighting)[];
  verdicts: (Verdict & Sighting)[];
  /** The keys of the check's terms that it names. */
  named: string[];
}

/** A file of the inbox. Format 1 listed the answers by name, and had no meanings. */
export type SavedTurn = Turn & { recalled?: string[]; missed?: string[] };

export function turnIn(saved: SavedTurn): Turn {
  const answers = (["missed", "recalled"] as const).flatMap((label) =>
    (saved[label] ?? []).map((text) => ({ label, text, meaning: "", mark: "", project: "", sentence: "" }))
  );
  return { ...saved, verdicts: saved.verdicts ?? answers, named: saved.named ?? [] };
}
