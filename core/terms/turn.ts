// What a finished reply does to the terms: the session's check is spent, answers are graded, new terms go in.
import { dayOf } from "../time.ts";
import { takeTerm } from "./add.ts";
import { record } from "./change.ts";
import type { Turn } from "./formats/turn.ts";
import { gradeAnswer, gradeSilence } from "./grade.ts";
import { keyOf } from "./rules/schedule.ts";
import { type Collection, wasTaken } from "./store.ts";

function takeHints(collection: Collection, turn: Turn): void {
  const time = new Date(turn.time);
  const seen = new Set<string>();
  for (const { text, ...sighting } of turn.terms) {
    const had = takeTerm(collection, text, sighting, time);
    if (had?.section === "seen" && !seen.has(had.key) && !wasTaken(collection.run.paths, sighting.mark)) {
      record(collection, { kind: "flagged", term: had.text, ...sighting }, time);
      had.flags++;
      if (dayOf(time) > had.lastFlagged) had.lastFlagged = dayOf(time);
    }
    seen.add(had?.key ?? keyOf(collection.schedule, text));
  }
}

export function applyTurn(collection: Collection, turn: Turn): void {
  const day = dayOf(new Date(turn.time));
  const own = collection.checks.filter((check) => check.session === turn.session && turn.session);
  for (const check of own) if (!check.spent) gradeSilence(collection, check, day);
  for (const text of turn.missed) gradeAnswer(collection, own, text, "missed", day);
  for (const text of turn.recalled) gradeAnswer(collection, own, text, "recalled", day);
  takeHints(collection, turn);
}
