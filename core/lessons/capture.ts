// What becomes of a rule in a prompt: an active lesson, a pending one, or nothing yet. The user is told which.
import { explain } from "../errors.ts";
import type { Answer, Session } from "../session.ts";
import { readCache } from "../store/read.ts";
import { jot } from "../store/write.ts";
import { clip } from "../text/plain.ts";
import { addLessons, type Draft } from "./add.ts";
import { addToNotes } from "./notes.ts";
import type { Signal } from "./rules/detect.ts";
import { ALL, isLive, versionOf, wordingOf } from "./rules/lesson.ts";
import { UNSTATED, whyNotStored } from "./rules/limits.ts";
import { captureNotice, type Outcome } from "./rules/notice.ts";
import { resemble } from "./rules/similar.ts";
import { lockLessons } from "./store.ts";

const KEPT_CORRECTIONS = 100;

const STANDING: Record<Signal["kind"], Pick<Draft, "source" | "confidence">> = {
  explicit: { source: "explicit", confidence: "high" },
  correction: { source: "repeated", confidence: "medium" },
  preference: { source: "inferred", confidence: "medium" },
  historical: { source: "inferred", confidence: "medium" },
  reminder: { source: "inferred", confidence: "low" },
};

/** The first wording of this correction, if it has been made before. Otherwise it is noted, on this machine only. */
async function earlierCorrection(session: Session, rule: string): Promise<string | undefined> {
  if (whyNotStored(wordingOf(rule))) return undefined;
  using _lock = await lockLessons(session);
  const path = `${session.paths.cache}/corrections.json`;
  const project = session.project.id;
  const cached = readCache<{ project: string; rule: string }[]>(path);
  const noted = Array.isArray(cached) ? cached : [];
  const earlier = noted.find((note) => note?.project === project && resemble(`${note.rule}`, rule));
  if (!earlier) jot(path, JSON.stringify([...noted, { project, rule }].slice(-KEPT_CORRECTIONS)));
  return earlier?.rule;
}

async function rulesToStore(session: Session, { kind, rules, trigger }: Signal): Promise<Signal["rules"]> {
  if (!rules.length) {
    return [{ text: `${UNSTATED}: "${clip(trigger, 40)}" on ${session.today}`, doubt: "it has no rule in it" }];
  }
  if (kind !== "correction") return rules;
  const first = await earlierCorrection(session, rules[0].text);
  return first ? [{ text: first }] : [];
}

async function answerTo(session: Session, signal: Signal, outcomes: Outcome[], turn: string): Promise<Answer> {
  const kept = outcomes.filter(({ result }) => result !== "refused").map(({ lesson }) => lesson).filter(isLive);
  const active = kept.filter(({ state }) => state === "active");
  const recent = { ids: kept.map(({ id }) => id), prompts: 1 };
  // Claude has the rule in the prompt itself.
  const sent = active.map(versionOf);
  await addToNotes(session, session.session, { recent, sent, handled: signal.rules.length ? [turn] : [] });
  const context = active.length === outcomes.length ? "footnote has stored this rule for later sessions." : "";
  const doubt = signal.rules.find(({ doubt }) => doubt)?.doubt;
  return { message: captureNotice(outcomes, { doubt, leftOut: signal.leftOut }), context };
}

/** `turn` names the prompt. */
export async function capture(session: Session, signal: Signal, turn: string): Promise<Answer> {
  const { kind, everywhere, trigger } = signal;
  const rules = await rulesToStore(session, signal);
  if (!rules.length) return {};
  const drafts = rules.map(({ text, doubt }): Draft => ({
    ...wordingOf(text),
    ...STANDING[kind],
    state: kind === "explicit" && !doubt ? "active" : "pending",
    project: everywhere ? ALL : session.project.id,
    trigger: clip(trigger, 80),
  }));
  let outcomes: Outcome[];
  try {
    outcomes = await addLessons(session, drafts, { author: "user", project: session.project });
  } catch (error) {
    // A lasting fault is reported once, but each request that it defeats needs its own answer.
    if (kind !== "explicit") throw error;
    return { message: `not saved as a lesson: ${explain(error)}` };
  }
  return await answerTo(session, signal, outcomes, turn);
}
