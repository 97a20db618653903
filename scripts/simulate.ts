// A simulation, not a study: half a year of the real scheduler with a forgetful learner who never answers.
// The learner's memory is FSRS-6 with its default weights. Meeting a term is a failed review, since it was
// unknown; a check succeeds with the model's chance of recall, and otherwise the learner looks the term up.
// The result leans on that first assumption, so it is also given for a learner who takes a term in at first sight.
import { DefaultScheduler, Rating } from "ts-fsrs";
import { SETTINGS } from "../core/config.ts";
import { say, table } from "../core/output.ts";
import { isDue, LEARNED, passed, queue, type Term } from "../core/terms/rules/ladder.ts";
import { newTerm } from "../core/terms/rules/schedule.ts";
import { compare } from "../core/text/plain.ts";
import { addDays, type Day } from "../core/time.ts";
import { seeded } from "./random.ts";

type Order = (terms: Term[], today: Day) => Term[];

export interface Use {
  termsPerDay: number;
  sessionsPerDay: number;
  graspsAtOnce?: boolean;
}

export const USES: Record<string, Use> = {
  light: { termsPerDay: 2, sessionsPerDay: 1 },
  usual: { termsPerDay: 6, sessionsPerDay: 2 },
  heavy: { termsPerDay: 15, sessionsPerDay: 5 },
  "usual, quick learner": { termsPerDay: 6, sessionsPerDay: 2, graspsAtOnce: true },
};
export const ORDERS: Record<string, Order> = {
  footnote: (terms, today) => queue(terms, today),
  baseline: (terms, today) => terms.filter((term) => isDue(term, today)).sort((a, b) => compare(a.due, b.due)),
};

const MONDAY = "2027-01-04";
const DAYS = 26 * 7;
const SEEDS = [1, 2, 3, 4, 5];
const memory = await DefaultScheduler({ version: "FSRS-6", enableShortTerm: false });

function once(use: Use, order: Order, random: () => number): { met: number; graduated: number; retained: number } {
  const terms: Term[] = [];
  const cards = new Map<string, { card: ReturnType<typeof memory.newCard>; day: number }>();
  const chance = (key: string, day: number): number =>
    memory.model.forgettingCurve(cards.get(key)!.card, day - cards.get(key)!.day);
  const study = (key: string, day: number, recalled: boolean): void => {
    const now = new Date(addDays(MONDAY, day));
    const card = cards.get(key)?.card ?? memory.newCard({ now });
    cards.set(key, { card: memory.review({ card, now, grade: recalled ? Rating.Good : Rating.Again }).card, day });
  };
  for (let day = 0; day < DAYS; day++) {
    if (day % 7 >= 5) continue;
    const today = addDays(MONDAY, day);
    const slots = Math.min(
      use.sessionsPerDay * SETTINGS["terms-per-check"].fallback,
      SETTINGS["terms-per-day"].fallback,
    );
    for (const term of order(terms, today).slice(0, slots)) {
      study(term.key, day, random() < chance(term.key, day));
      Object.assign(term, passed(term.stage, today));
      if (term.stage === LEARNED) term.section = "learned";
    }
    for (let i = 0; i < use.termsPerDay; i++) {
      terms.push({ ...newTerm(`${day}.${i}`, "", today), section: "seen" });
      study(`${day}.${i}`, day, !!use.graspsAtOnce);
    }
  }
  return {
    met: terms.length,
    graduated: terms.filter((term) => term.section === "learned").length,
    retained: terms.filter((term) => chance(term.key, DAYS + 30) >= 0.9).length,
  };
}

/** Means over the seeds. A term is `retained` if its chance of recall is 90% a month after the half year. */
export function simulate(use: Use, order: Order): ReturnType<typeof once> {
  const runs = SEEDS.map((seed) => once(use, order, seeded(seed)));
  return { ...runs[0], retained: runs.reduce((sum, run) => sum + run.retained, 0) / runs.length };
}

if (import.meta.main) {
  const rows = Object.entries(USES).map(([name, use]) => {
    const [ours, base] = [simulate(use, ORDERS.footnote), simulate(use, ORDERS.baseline)];
    return [
      name,
      ours.met,
      ours.graduated,
      base.graduated,
      ours.retained,
      base.retained,
      (ours.retained / base.retained).toFixed(2),
    ];
  });
  const heading = ["Use", "Met", "Graduated", "Baseline", "Retained", "Baseline", "Ratio"];
  say("Simulation: 26 weeks of workdays, no answers", ...table([heading, ...rows.map((row) => row.map(String))]));
}
