// The prompt hook's note of a session's last turn. A Stop in the background may come after the next prompt.
import { readNotes, saveNotes } from "../core/store/session_notes.ts";
import type { Call } from "./call.ts";

interface Turn {
  id: string;
  /** The turn before this one, if this one muted footnote. */
  beforeMute?: string;
}

function lastTurn({ paths, session }: Call): Partial<Turn> {
  return readNotes<Turn>(paths, session, "turn");
}

export function noteTurn(call: Call, mutes: boolean): void {
  const id = call.payload.prompt_id;
  if (!id) return;
  const earlier = mutes ? lastTurn(call).id : undefined;
  // What is typed while Claude works has the running turn's id.
  const beforeMute = earlier === id ? undefined : earlier;
  try {
    saveNotes(call.paths, call.session, "turn", { id, beforeMute });
  } catch { /* On a disk that takes no writes, the prompt is still answered. */ }
}

export function hasPromptHook(call: Call): boolean {
  return !!lastTurn(call).id;
}

/** Whether this Stop is for a reply that was finished before the user typed the mute. */
export function cameBeforeMute(call: Call): boolean {
  const { beforeMute } = lastTurn(call);
  return !!beforeMute && beforeMute === call.payload.prompt_id;
}
