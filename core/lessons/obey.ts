// Carrying out a command that the user has typed to Claude.
import { Fault } from "../errors.ts";
import type { Answer, Session } from "../session.ts";
import { changeLessons } from "./change.ts";
import type { TypedCommand } from "./formats/typed_command.ts";
import { addToNotes } from "./notes.ts";
import { idsOf, named } from "./rules/notice.ts";

const DONE = "That is done: acknowledge it in a few words.";

/** `turn` names the prompt. */
export async function obey(
  session: Session,
  state: TypedCommand["state"],
  ids: string[],
  turn: string,
): Promise<Answer> {
  await addToNotes(session, session.session, { handled: [turn], recent: { ids: [], prompts: 0 } });
  try {
    const lessons = await changeLessons(session, ids, { state });
    if (state === "active") {
      const message = `accepted: ${named(lessons)}. To undo: footnote lessons reject ${idsOf(lessons)}`;
      return { message, context: `The user has accepted a lesson. ${DONE}` };
    }
    const message = `dropped: ${named(lessons)}. To bring it back: footnote lessons accept ${idsOf(lessons)}`;
    return { message, context: `The user has withdrawn ${named(lessons)}; it no longer applies. ${DONE}` };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const context = "footnote could not do that, and has told the user why. Say so in a few words.";
    return { message: error.message, context };
  }
}
