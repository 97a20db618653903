// What a finished reply does to the terms: verdicts and meanings are kept, named terms are reviewed, hints go in.
import { dayOf } from "../time.ts";
import { logTerm, takeTerm } from "./add.ts";
import { advance, record } from "./change.ts";
import type { Turn } from "./formats/turn.ts";
import { gradeAnswer, gradeSilence, gradeSkip } from "./grade.ts";
import { type Asked, askedIn } from "./rules/checks.ts";
import { hasTag } from "./rules/choose.ts";
import { currentKey, keyOf } from "./rules/events.ts";
import { findAnyTerm } from "./rules/find.ts";
import { afterMiss, DONE, NEVER, type Term } from "./rules/ladder.ts";
import { splitTag } from "./rules/name.ts";
import { isListed, listed } from "./rules/schedule.ts";
import { type Collection, recentRows } from "./store.ts";

type Verdict = Turn["verdicts"][number];

/** Whether a line is meant for footnote. A summary has the same words: `Known: race in uploader (unfixed)`. */
function isMeant({ schedule }: Collection, verdict: Verdict, term: Term | undefined, isAsked: boolean): boolean {
  const { label, meaning } = verdict;
  const { name, tag } = splitTag(verdict.text);
  if (label === "recalled" || term && splitTag(term.text).tag === tag) return true;
  const isAnswer = isAsked && (label === "missed" || label === "skipped");
  if (verdict.isInPassing && !isAnswer) return false;
  if (!tag || listed(schedule).some(({ text }) => hasTag(text, tag))) return true;
  // A bracket that is no tag in the log may be a remark, so the rest of the line has to show that this is a term.
  const isWord = !tag.includes(" ");
  const isNamedAsTerm = isWord && (!!term || name.split(" ").length <= 2);
  if (label === "known") return isNamedAsTerm;
  if (label === "missed") return isWord && isAsked;
  return label !== "skipped" && (!!meaning || isNamedAsTerm);
}

/** The term that a verdict is about. One that the user has asked about, or knows, is logged if it is new. */
function termOf(collection: Collection, verdict: Verdict, check: Map<string, Asked>, time: Date): Term | undefined {
  const term = findAnyTerm(collection.schedule, verdict.text);
  if (!isMeant(collection, verdict, term, !!term && check.has(term.key))) return undefined;
  if (term) return isListed(term) ? term : undefined;
  const mayBeNew = verdict.label === "explained" || verdict.label === "known";
  return mayBeNew && splitTag(verdict.text).tag ? logTerm(collection, verdict.text, verdict, time) : undefined;
}

function bringBackTomorrow(collection: Collection, term: Term, time: Date): void {
  const next = afterMiss(term.stage, dayOf(time));
  const hasJustLapsed = term.due === next.due && (term.lastChange === "missed" || term.lastChange === "explained");
  if (!hasJustLapsed && term.due !== NEVER) advance(collection, term, "explained", next, time);
}

function keepMeaning(collection: Collection, term: Term, meaning: string, time: Date): void {
  const last = recentRows(collection.run.paths).split("\n").findLast((row) =>
    row.includes(`\tdescribed\t${term.text}\t`)
  );
  if (!last?.includes(`\t${meaning}\t`)) record(collection, { kind: "described", term: term.text, meaning }, time);
}

function takeVerdict(collection: Collection, verdict: Verdict, check: Map<string, Asked>, time: Date): void {
  const { label, meaning } = verdict;
  const term = termOf(collection, verdict, check, time);
  if (!term) return;
  const asked = check.get(term.key);
  if (asked && (label === "recalled" || label === "missed")) gradeAnswer(collection, term, asked, label, time);
  if (asked && label === "skipped") gradeSkip(collection, term, asked, time);
  if (label === "explained") bringBackTomorrow(collection, term, time);
  if (label === "known" && term.section === "seen") advance(collection, term, "known", DONE, time);
  // What follows a term that was skipped or is known is a remark, such as "as you asked".
  if (meaning && label !== "skipped" && label !== "known") keepMeaning(collection, term, meaning, time);
}

function takeHints(collection: Collection, turn: Turn, time: Date): void {
  const seen = new Set<string>();
  for (const { text, ...sighting } of turn.terms) {
    const had = takeTerm(collection, text, sighting, time);
    if (had && !seen.has(had.key) && !recentRows(collection.run.paths).includes(sighting.mark)) {
      record(collection, { kind: "flagged", term: had.text, ...sighting }, time);
    }
    seen.add(had?.key ?? keyOf(collection.schedule, text));
  }
}

export function applyTurn(collection: Collection, turn: Turn): void {
  const { schedule, checks } = collection;
  const time = new Date(turn.time);
  const check = new Map(askedIn(turn.session, checks).map((asked) => [currentKey(schedule, asked.key), asked]));
  for (const own of checks) if (own.session === turn.session) own.isHolding = false;
  for (const verdict of turn.verdicts) takeVerdict(collection, verdict, check, time);
  for (const [key, asked] of check) {
    const term = schedule.terms.get(key);
    if (term && turn.named.includes(asked.key)) gradeSilence(collection, term, asked, time);
  }
  takeHints(collection, turn, time);
}
