// Rules that Claude has noticed. A reply can be steered by anything that Claude has read, so they only ever wait.
import { debug } from "../debug.ts";
import type { Answer, Session } from "../session.ts";
import { addLessons, type Draft } from "./add.ts";
import { readDigest } from "./cache.ts";
import { proposalsIn } from "./formats/reply.ts";
import { addToNotes, lessonNotes } from "./notes.ts";
import { wordingOf } from "./rules/lesson.ts";
import { captureNotice } from "./rules/notice.ts";
import { applyingIn } from "./rules/scope.ts";

/** With this many lessons waiting in a project, the user is not reading them. */
const MOST_PENDING = 30;

export const PROPOSED = { state: "pending", source: "inferred", confidence: "low" } as const;

/** `turn` names the prompt that the reply answers. */
export async function proposeFromReply(session: Session, reply: string, turn: string): Promise<Answer> {
  const { project } = session;
  const rules = proposalsIn(reply);
  if (!rules.length) return {};
  const { pending } = await readDigest(session);
  const isFull = applyingIn([project], pending, session.paths.user).length >= MOST_PENDING;
  if (isFull || lessonNotes(session, session.session).handled.includes(turn)) {
    debug(isFull ? "too many lessons are pending" : "this turn's rule was taken from the prompt");
    return {};
  }
  const drafts = rules.map((rule): Draft => ({ ...wordingOf(rule), ...PROPOSED, project: project.id }));
  const outcomes = await addLessons(session, drafts, { author: "claude", project });
  const ids = outcomes.filter(({ result }) => result === "added").map(({ lesson }) => lesson.id);
  // The notice may reach the screen only with the next prompt, so "forget that" counts for one more.
  if (ids.length) await addToNotes(session, session.session, { recent: { ids, prompts: 2 } });
  return { message: captureNotice(outcomes.filter(({ result }) => result === "added" || result === "refused"), {}) };
}
