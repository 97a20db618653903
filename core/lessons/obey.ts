// Carrying out a command that the user has typed to Claude.
import { Fault } from "../errors.ts";
import type { Answer, Session } from "../session.ts";
import { type Change, changeLessons, pendingLessons } from "./change.ts";
import type { TypedCommand } from "./formats/typed_command.ts";
import { addToNotes } from "./notes.ts";
import { ALL } from "./rules/lesson.ts";
import { idsOf, named } from "./rules/notice.ts";

async function idsFor(session: Session, { which, state }: TypedCommand, recent: string[]): Promise<string[]> {
  if (which === "recent") return recent;
  if (which !== "pending") return which;
  const { ready } = await pendingLessons(session, state);
  return ready.map(({ id }) => id);
}

async function carryOut(session: Session, command: TypedCommand, ids: string[]): Promise<Answer> {
  const change: Change = command.isGlobal ? { state: command.state, project: ALL } : { state: command.state };
  if (!ids.length) throw new Fault("There is no such lesson waiting.");
  const lessons = await changeLessons(session, ids, change);
  const done = "That is done: acknowledge it in a few words.";
  if (command.state === "active") {
    const message = `accepted: ${named(lessons)}. To undo: footnote lessons reject ${idsOf(lessons)}`;
    return { message, context: `The user has accepted a lesson. ${done}` };
  }
  const message = `dropped: ${named(lessons)}. To bring it back: footnote lessons accept ${idsOf(lessons)}`;
  return { message, context: `The user has withdrawn ${named(lessons)}; it no longer applies. ${done}` };
}

/** `recent` is what was captured just before. With none, "forget that" is about something else, and gets no answer. */
export async function obey(session: Session, command: TypedCommand, recent: string[], turn: string): Promise<Answer> {
  if (command.which === "recent" && !recent.length) return {};
  await addToNotes(session, session.session, { handled: [turn], recent: { ids: [], prompts: 0 } });
  try {
    const ids = await idsFor(session, command, recent);
    return { ...await carryOut(session, command, ids), isFinal: true };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const context = "footnote could not do that, and has told the user why. Say so in a few words.";
    return { message: error.message, context, isFinal: true };
  }
}
