// A simulation, not a study: half a year of the real scheduler with a forgetful learner, who answers or stays silent.
// The learner's memory is FSRS-6 with its default weights. Meeting a term is a failed review, since it was
// unknown; a check succeeds with the model's chance of recall, and otherwise the learner gets the meaning.
// The result leans on that first assumption, so it is also given for a learner who takes a term in at first sight.
import { DefaultScheduler, Rating } from "ts-fsrs";
import { SETTINGS } from "../core/config.ts";
import { say, table } from "../core/output.ts";
import { afterMiss, afterRecall, afterSilence, LEARNED, type Progress, type Term } from "../core/terms/rules/ladder.ts";
import { isReady, queue } from "../core/terms/rules/queue.ts";
import { newTerm } from "../core/terms/rules/schedule.ts";
import { compare } from "../core/text/plain.ts";
import { addDays, type Day } from "../core/time.ts";
import { seeded } from "./random.ts";

type Order = (terms: Term[], today: Day) => Term[];

export interface Use {
  termsPerDay: number;
  sessionsPerDay: number;
  graspsAtOnce?: boolean;
  answers?: boolean;
}

/** A month after the half year: `retained` terms have a 90% chance of recall, and `recalled` is the sum of all chances. */
export type Result = Record<"met" | "learned" | "retained" | "recalled", number>;

export const USES: Record<string, Use> = {
  light: { termsPerDay: 2, sessionsPerDay: 1 },
  usual: { termsPerDay: 6, sessionsPerDay: 2 },
  heavy: { termsPerDay: 15, sessionsPerDay: 5 },
  "usual, quick learner": { termsPerDay: 6, sessionsPerDay: 2, graspsAtOnce: true },
};
export const ORDERS: Record<string, Order> = {
  footnote: (terms, today) => [...queue(terms, today)],
  baseline: (terms, today) => terms.filter((term) => isReady(term, today)).sort((a, b) => compare(a.due, b.due)),
};

const MONDAY = "2027-01-04";
const DAYS = 26 * 7;
const SEEDS = [1, 2, 3, 4, 5];
const model = await DefaultScheduler({ version: "FSRS-6", enableShortTerm: false });

/** Each term's card, and the day on which it was last studied. */
type Memory = Map<string, { card: ReturnType<typeof model.newCard>; day: number }>;

function chanceOfRecall(memory: Memory, key: string, day: number): number {
  const last = memory.get(key)!;
  return model.model.forgettingCurve(last.card, day - last.day);
}

function study(memory: Memory, key: string, day: number, isRecalled: boolean): void {
  const now = new Date(addDays(MONDAY, day));
  const card = memory.get(key)?.card ?? model.newCard({ now });
  memory.set(key, { card: model.review({ card, now, grade: isRecalled ? Rating.Good : Rating.Again }).card, day });
}

function graded(use: Use, term: Term, isRecalled: boolean, today: Day): Progress {
  if (!use.answers) return afterSilence(term, today);
  return isRecalled ? afterRecall(term.stage, today) : afterMiss(term.stage, today);
}

function once(use: Use, order: Order, random: () => number): Result {
  const terms: Term[] = [];
  const memory: Memory = new Map();
  const slots = Math.min(use.sessionsPerDay * SETTINGS["terms-per-check"].fallback, SETTINGS["terms-per-day"].fallback);
  for (let day = 0; day < DAYS; day++) {
    if (day % 7 >= 5) continue;
    const today = addDays(MONDAY, day);
    for (const term of order(terms, today).slice(0, slots)) {
      const isRecalled = random() < chanceOfRecall(memory, term.key, day);
      study(memory, term.key, day, isRecalled);
      Object.assign(term, graded(use, term, isRecalled, today));
      if (term.stage === LEARNED) term.section = "learned";
    }
    for (let i = 0; i < use.termsPerDay; i++) {
      terms.push({ ...newTerm(`${day}.${i}`, "", today), section: "seen" });
      study(memory, `${day}.${i}`, day, !!use.graspsAtOnce);
    }
  }
  const chances = terms.map((term) => chanceOfRecall(memory, term.key, DAYS + 30));
  return {
    met: terms.length,
    learned: terms.filter((term) => term.section === "learned").length,
    retained: chances.filter((chance) => chance >= 0.9).length,
    recalled: chances.reduce((sum, chance) => sum + chance),
  };
}

/** Means over the seeds. */
export function simulate(use: Use, order: Order): Result {
  const runs = SEEDS.map((seed) => once(use, order, seeded(seed)));
  const mean = (name: keyof Result): number => Math.round(runs.reduce((sum, run) => sum + run[name], 0) / runs.length);
  return { met: mean("met"), learned: mean("learned"), retained: mean("retained"), recalled: mean("recalled") };
}

if (import.meta.main) {
  const rows = [["Use", "Answers", "Met", "Learned", "Baseline", "Retained", "Baseline", "Recalled", "Baseline"]];
  for (const [name, use] of Object.entries(USES)) {
    for (const answers of [false, true]) {
      const ours = simulate({ ...use, answers }, ORDERS.footnote);
      const base = simulate({ ...use, answers }, ORDERS.baseline);
      const figures = (["learned", "retained", "recalled"] as const).flatMap((name) => [ours[name], base[name]]);
      rows.push([name, answers ? "yes" : "no", ours.met, ...figures].map(String));
    }
  }
  say("Simulation: 26 weeks of workdays", ...table(rows));
}
