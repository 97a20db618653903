// A round of recall in the terminal.
import { Fault } from "../../errors.ts";
import { emit, paint, say } from "../../output.ts";
import type { Run } from "../../run.ts";
import { type GlossaryEntry, glossaryOf } from "../../terms/glossary.ts";
import { loadTerms } from "../../terms/open.ts";
import { termsTagged } from "../../terms/rules/choose.ts";
import { LEARNED } from "../../terms/rules/ladder.ts";
import { dueToday, queue } from "../../terms/rules/queue.ts";
import { listed } from "../../terms/rules/schedule.ts";
import { type Grade, type Graded, saveGrade, undoGrade } from "../../terms/self_grade.ts";
import { count } from "../../text/plain.ts";
import { relativeDay } from "../../time.ts";
import { type Command, command } from "../command.ts";
import { start } from "../start.ts";
import { wikiPageFor } from "../wiki/health.ts";
import { meaningOf, originOf, wrapped } from "./wording.ts";

type Action = Grade | "reveal" | "skip" | "undo" | "quit";

const ROUND = 10;
const KEYS: Record<string, Action> = {
  " ": "reveal",
  "\r": "reveal",
  g: "recalled",
  y: "recalled",
  m: "missed",
  n: "missed",
  k: "known",
  d: "dropped",
  s: "skip",
  u: "undo",
  q: "quit",
  "\x03": "quit",
  "\x04": "quit",
  "\x1b": "quit",
};
const CHOICES = "[g]ot it  [m]issed  [k]now  [d]rop  [s]kip  [u]ndo  [q]uit";

/** Key presses. An arrow key arrives as an escape sequence, and is not taken for letters. */
function* presses(): Generator<Action, "quit"> {
  const buffer = new Uint8Array(64);
  while (true) {
    const size = Deno.stdin.readSync(buffer);
    if (!size) return "quit";
    const typed = new TextDecoder().decode(buffer.subarray(0, size)).toLowerCase();
    if (size > 1 && typed.includes("\x1b")) continue;
    yield* [...typed].flatMap((key) => KEYS[key] ?? []);
  }
}

function choose(keys: Generator<Action, "quit">, choices: string): Action {
  const rows = wrapped([choices], "  ");
  emit(rows.join("\n"));
  const { value } = keys.next();
  emit("\r" + "\x1b[A".repeat(rows.length - 1) + "\x1b[J");
  return value;
}

/** Asks one term. Its meaning is shown on request, and in any case with a grade: that is what teaches. */
async function ask(run: Run, { described }: GlossaryEntry, keys: Generator<Action, "quit">): Promise<Action> {
  let action = choose(keys, `[space] meaning  ${CHOICES}`);
  if (action !== "reveal" && action !== "recalled" && action !== "missed") return action;
  const origin = originOf(described, await wikiPageFor(run, described.name));
  say(...wrapped(meaningOf(described), "  "), ...wrapped(origin, "  ").map((line) => paint("dim", line)));
  while (action === "reveal") action = choose(keys, CHOICES);
  return action;
}

function outcomeOf(graded: Graded | undefined, run: Run): string {
  if (!graded || graded.grade === "dropped") return paint("dim", graded?.grade ?? "skipped");
  const { grade, after } = graded;
  const next = after.stage === LEARNED ? "learned!" : `back ${relativeDay(after.due, run.today)}`;
  if (grade === "missed") return paint("yellow", `missed, ${next}`);
  return paint("green", grade === "known" ? "moved to Learned" : `got it, ${next}`);
}

/** Returns what became of each term that was reached; undefined for one that was skipped. */
async function play(run: Run, round: GlossaryEntry[]): Promise<(Graded | undefined)[]> {
  const results: (Graded | undefined)[] = [];
  const keys = presses();
  while (true) {
    const entry = round.at(results.length);
    say("");
    if (entry) say(`${paint("dim", `${results.length + 1}/${round.length}`)}  ${paint("bold", entry.described.term)}`);
    const action = entry ? await ask(run, entry, keys) : choose(keys, "That was the last. [u]ndo, or [q] to finish");
    if (action === "undo") {
      const told = results.length ? "undone" : "nothing to undo";
      const last = results.pop();
      if (last) await undoGrade(run, last);
      say(paint("dim", `  ${told}`));
      continue;
    }
    if (!entry || action === "quit" || action === "reveal") return results;
    const graded = action === "skip" ? undefined : await saveGrade(run, entry.key, action);
    results.push(graded);
    say(`  ${outcomeOf(graded, run)}`);
  }
}

function summarise(run: Run, grades: Graded[]): void {
  const { schedule } = loadTerms(run);
  const given = (wanted: Grade): Graded[] => grades.filter(({ grade }) => grade === wanted);
  const names = (graded: Graded[]): string => graded.map(({ key }) => schedule.terms.get(key)?.text).join(", ");
  const rarer = (["known", "dropped"] as const).filter((grade) => given(grade).length);
  say((["recalled", "missed", ...rarer] as const).map((grade) => `${given(grade).length} ${grade}`).join(", ") + ".");
  const learned = given("recalled").filter(({ after }) => after.stage === LEARNED);
  if (learned.length) say(...wrapped([`Learned: ${names(learned)}`]));
  if (given("missed").length) say(...wrapped([`Back tomorrow: ${names(given("missed"))}`]));
  const due = dueToday(listed(schedule), run.today, run.config["terms-per-day"]).length;
  say(due ? `${due} still due today.` : "That is today's work done.");
}

export const review: Command = command({
  about: "Practise a round of terms in the terminal",
  options: {
    all: { about: `Go through every term that is ready, not only ${ROUND}` },
    tag: { about: "Only terms with this tag", value: "tag" },
  },
  async run(_, { all, tag }): Promise<void> {
    const run = start();
    const collection = loadTerms(run);
    const terms = tag === undefined ? listed(collection.schedule) : termsTagged(collection.schedule, tag);
    const ready = [...queue(terms, run.today)].slice(0, all ? Infinity : ROUND);
    if (!ready.length) return say(`Nothing is due today${tag ? " with that tag" : ""}.`);
    if (!Deno.stdin.isTerminal()) {
      throw new Fault(
        'A round needs a terminal. In Claude Code type /footnote-review; "footnote list --due" lists the terms.',
      );
    }
    const entries = new Map(glossaryOf(collection).map((entry) => [entry.key, entry]));
    say(`A round of ${count(ready.length, "term")}.`, "Say what each one means, press space, and grade yourself.");
    Deno.stdin.setRaw(true);
    const results = await play(run, ready.map(({ key }) => entries.get(key)!)).finally(() => Deno.stdin.setRaw(false));
    summarise(run, results.filter((graded) => graded !== undefined));
  },
});
