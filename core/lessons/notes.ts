// What this lane notes about a session. It is all that an ordinary prompt needs.
import type { Project } from "../project.ts";
import type { Run } from "../run.ts";
import type { Session } from "../session.ts";
import { list, stampOf } from "../store/read.ts";
import { lockNotes, readNotes, saveNotes } from "../store/session_notes.ts";
import { fingerprint } from "../text/plain.ts";

export interface Visit extends Session {
  /** The project that Claude is in now. */
  visited: Project;
  /** The globs for which the tool hook is registered. Undefined if it runs for every file. */
  watched?: string[];
}

interface Notes {
  /** The versions of the lessons that the session has had. */
  sent: string[];
  /** Those that it had no room for. They may yet come with a file, but do not trickle in with later prompts. */
  leftOut: string[];
  /** The files, projects and watched globs when lessons were last given. While these stay, there is nothing new. */
  checked: string;
  /** The prompts at which the user's own words were taken, so that Claude's `Lesson:` line would be a second copy. */
  handled: string[];
  /** The lessons that "forget that" means, and for how many more prompts it does. */
  recent: { ids: string[]; prompts: number };
}

/** Stands for the latest prompt, where the client gives prompts no ids. */
const UNNAMED_TURN = "";

const EMPTY: Notes = { sent: [], leftOut: [], checked: "", handled: [], recent: { ids: [], prompts: 0 } };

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
  const sent = [...new Set([...notes.sent, ...more.sent ?? []])];
  const leftOut = [...new Set([...notes.leftOut, ...more.leftOut ?? []])];
  const handled = [...notes.handled, ...more.handled ?? []].slice(-20);
  saveLessonNotes(run, session, { ...notes, ...more, sent, leftOut, handled });
}

/** Changes whenever a file of lessons does. */
export function lessonsStamp({ paths }: Run): string {
  const names = list(paths.lessons).map(({ name }) => name).filter((name) => name.endsWith(".md")).sort();
  return fingerprint(names.map((name) => name + stampOf(`${paths.lessons}/${name}`)).join());
}

export function checkedMark(visit: Visit): string {
  return JSON.stringify([lessonsStamp(visit), visit.project.id, visit.visited.id, visit.watched]);
}

/** Whether there may be lessons that the session has not been offered. */
export function hasNews(visit: Visit): boolean {
  return lessonNotes(visit, visit.session).checked !== checkedMark(visit);
}

export function wasHandled(session: Session, turn: string): boolean {
  return lessonNotes(session, session.session).handled.includes(turn);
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
