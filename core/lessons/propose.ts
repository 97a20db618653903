// Rules that Claude has noticed. A reply can be steered by anything that Claude has read, so they only ever wait.
import { debug } from "../debug.ts";
import type { Answer, Session } from "../session.ts";
import { addLessons, type Draft, PROPOSED } from "./add.ts";
import { readDigest } from "./cache.ts";
import { proposalsIn } from "./formats/reply.ts";
import { addToNotes, wasHandled } from "./notes.ts";
import { wordingOf } from "./rules/lesson.ts";
import { captureNotice } from "./rules/notice.ts";
import { applyingIn } from "./rules/scope.ts";
import { lockLessons } from "./store.ts";

/** With this many lessons waiting in a project, the user is not reading them. */
const MOST_PENDING = 30;

/** `turn` names the prompt that the reply answers. */
export async function proposeFromReply(session: Session, reply: string, turn: string): Promise<Answer> {
  const { project } = session;
  // Also when there is no proposal: after a capture, this spares the next session's start from parsing the files.
  const { pending } = await readDigest(session);
  const rules = proposalsIn(reply);
  const isFull = applyingIn([project], pending, session.paths.user).length >= MOST_PENDING;
  if (!rules.length || isFull || wasHandled(session, turn)) {
    debug("the reply proposes no lesson, too many are pending, or this turn's rule was taken from the prompt");
    return {};
  }
  using _lock = await lockLessons(session);
  const drafts = rules.map((rule): Draft => ({ ...wordingOf(rule), ...PROPOSED, project: project.id }));
  const outcomes = await addLessons(session, drafts, { author: "claude", project });
  const ids = outcomes.filter(({ result }) => result === "added").map(({ lesson }) => lesson.id);
  // The notice may reach the screen only with the next prompt, so "forget that" counts for one more.
  if (ids.length) await addToNotes(session, session.session, { recent: { ids, prompts: 2 } });
  return { message: captureNotice(outcomes.filter(({ result }) => result === "added" || result === "refused"), {}) };
}
