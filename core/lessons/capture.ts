// What becomes of a rule in a prompt: an active lesson, a pending one, or nothing yet. The user is told which.
import { explain } from "../errors.ts";
import type { Answer, Session } from "../session.ts";
import { readCache } from "../store/read.ts";
import { jot } from "../store/write.ts";
import { clip } from "../text/plain.ts";
import { addLessons, type Draft } from "./add.ts";
import { addToNotes, checkedMark, hasNews, type Visit } from "./notes.ts";
import type { Signal } from "./rules/detect.ts";
import { ALL, isLive, versionOf, wordingOf } from "./rules/lesson.ts";
import { UNSTATED, whyNotStored } from "./rules/limits.ts";
import { captureNotice } from "./rules/notice.ts";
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
function earlierCorrection(session: Session, rule: string): string | undefined {
  if (whyNotStored(wordingOf(rule))) return undefined;
  const path = `${session.paths.cache}/corrections.json`;
  const project = session.project.id;
  const cached = readCache<{ project: string; rule: string }[]>(path);
  const noted = Array.isArray(cached) ? cached : [];
  const earlier = noted.find((note) => note?.project === project && resemble(`${note.rule}`, rule));
  if (!earlier) jot(path, JSON.stringify([...noted, { project, rule }].slice(-KEPT_CORRECTIONS)));
  return earlier?.rule;
}

function rulesToStore(session: Session, { kind, rules, trigger }: Signal): Signal["rules"] {
  if (!rules.length) {
    return [{ text: `${UNSTATED}: "${clip(trigger, 40)}" on ${session.today}`, doubt: "it has no rule in it" }];
  }
  if (kind !== "correction") return rules;
  const first = earlierCorrection(session, rules[0].text);
  return first ? [{ text: first }] : [];
}

async function store(visit: Visit, signal: Signal, turn: string): Promise<Answer> {
  const { kind, rules, everywhere, trigger, leftOut } = signal;
  using _lock = await lockLessons(visit);
  const drafts = rulesToStore(visit, signal).map(({ text, doubt }): Draft => ({
    ...wordingOf(text),
    ...STANDING[kind],
    state: kind === "explicit" && !doubt ? "active" : "pending",
    project: everywhere ? ALL : visit.project.id,
    trigger: clip(trigger, 80),
  }));
  if (!drafts.length) return {};
  const hadNews = hasNews(visit);
  const outcomes = await addLessons(visit, drafts, { author: "user", project: visit.project });

  const kept = outcomes.filter(({ result }) => result !== "refused").map(({ lesson }) => lesson).filter(isLive);
  const active = kept.filter(({ state }) => state === "active");
  // Claude has the rule in the prompt itself, so this change to the files is no news to the session.
  await addToNotes(visit, visit.session, {
    sent: active.map(versionOf),
    checked: hadNews ? "" : checkedMark(visit),
    recent: { ids: kept.map(({ id }) => id), prompts: 1 },
    handled: rules.length ? [turn] : [],
  });
  const context = active.length === outcomes.length ? "footnote has stored this rule for later sessions." : "";
  const doubt = rules.find(({ doubt }) => doubt)?.doubt;
  return { message: captureNotice(outcomes, { doubt, leftOut }), context };
}

/** `turn` names the prompt. */
export async function capture(visit: Visit, signal: Signal, turn: string): Promise<Answer> {
  try {
    return await store(visit, signal, turn);
  } catch (error) {
    // A lasting fault is reported once, but each request that it defeats needs its own answer.
    if (signal.kind !== "explicit") throw error;
    return { message: `not saved as a lesson: ${explain(error)}` };
  }
}
