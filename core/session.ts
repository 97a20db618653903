// What a hook tells a lane about the session, and what the lane answers.
import type { Project } from "./project.ts";
import type { Run } from "./run.ts";
import type { Paths } from "./store/paths.ts";
import { readNotes, saveNotes } from "./store/session_notes.ts";

export interface Session extends Run {
  /** The session's id; empty in a run by hand. */
  session: string;
  /** Whether a person is there, as opposed to `claude -p` or the SDK. */
  attended: boolean;
  /** The project that the session was started in. */
  project: Project;
}

export interface Answer {
  /** For Claude. */
  context?: string;
  /** For the user: a line on screen. */
  message?: string;
  /** The prompt was a command, and has been obeyed: no other lane need look at it. */
  isFinal?: boolean;
}

/** Lets the commands that Claude runs find the session's project, wherever Claude has moved to since. */
export function noteStartFolder({ paths, session, project }: Session): void {
  saveNotes(paths, session, "start", { folder: project.folder });
}

export function startFolderOf(paths: Paths, session: string): string | undefined {
  return readNotes<{ folder: string }>(paths, session, "start").folder;
}
