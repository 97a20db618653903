// What this lane notes about a session.
import type { Run } from "../run.ts";
import { lockNotes, readNotes, saveNotes } from "../store/session_notes.ts";

export interface Notes {
  /** The versions of the lessons that the session has had, or had no room for. */
  offered: string[];
  /** The files, projects and watched globs when lessons were last given. While these stay, there is nothing new. */
  checked: string;
  /** The prompts at which the user's own words were taken, so that Claude's `Lesson:` line would be a second copy. */
  handled: string[];
  /** The lessons that "forget that" means, and for how many more prompts it does. */
  recent: { ids: string[]; prompts: number };
}

/** Stands for the latest prompt, where the client gives prompts no ids. */
export const UNNAMED_TURN = "";

const EMPTY: Notes = { offered: [], checked: "", handled: [], recent: { ids: [], prompts: 0 } };

export function lessonNotes({ paths }: Run, session: string): Notes {
  return { ...EMPTY, ...readNotes<Notes>(paths, session, "lessons") };
}

/** For a caller that has read the notes under `lockNotes`. */
export function saveLessonNotes({ paths }: Run, session: string, notes: Notes): void {
  saveNotes(paths, session, "lessons", notes);
}

/** Sets some of the notes. Lists are added to. */
export async function addToNotes(run: Run, session: string, more: Partial<Notes>): Promise<void> {
  using _lock = await lockNotes(run.paths);
  const notes = lessonNotes(run, session);
  const offered = [...new Set([...notes.offered, ...more.offered ?? []])];
  const handled = [...notes.handled, ...more.handled ?? []].slice(-20);
  saveLessonNotes(run, session, { ...notes, ...more, offered, handled });
}

/** Called at each prompt. Returns the lessons that "forget that" would mean in it. */
export async function beginTurn(run: Run, session: string): Promise<string[]> {
  const { recent, handled } = lessonNotes(run, session);
  if (!recent.prompts && !handled.includes(UNNAMED_TURN)) return [];
  using _lock = await lockNotes(run.paths);
  const notes = lessonNotes(run, session);
  const { ids, prompts } = notes.recent;
  saveLessonNotes(run, session, {
    ...notes,
    recent: { ids, prompts: Math.max(0, prompts - 1) },
    handled: notes.handled.filter((turn) => turn !== UNNAMED_TURN),
  });
  return prompts ? ids : [];
}
