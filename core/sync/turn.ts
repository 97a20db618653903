// Sync's hook and footnote's own Stop hook start side by side. Sync waits for Stop, or it would leave the turn unsent.
import type { Paths } from "../store/paths.ts";
import { clearNotes, readNotes, saveNotes } from "../store/session_notes.ts";
import { fingerprint } from "../text/plain.ts";

/** Stop takes a fraction of this. If it is later still, or never runs, the next sync sends the turn. */
const PATIENCE_MS = 3000;
const POLL_MS = 50;

/** The part of Stop's input that tells one turn from another. */
export interface Turn {
  session_id?: string;
  prompt_id?: string;
  last_assistant_message?: string;
}

function markOf({ prompt_id, last_assistant_message }: Turn): string {
  return fingerprint([prompt_id, last_assistant_message].join());
}

export function noteTurnSaved(paths: Paths, turn: Turn): void {
  if (turn.session_id) saveNotes(paths, turn.session_id, "saved", { mark: markOf(turn) });
}

export async function untilTurnSaved(paths: Paths, turn: Turn): Promise<void> {
  if (!turn.session_id) return;
  const mark = markOf(turn);
  for (let waited = 0; waited < PATIENCE_MS; waited += POLL_MS) {
    if (readNotes<{ mark: string }>(paths, turn.session_id, "saved").mark === mark) break;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  // An older client sends nothing that tells the next turn from this one.
  clearNotes(paths, turn.session_id, "saved");
}
