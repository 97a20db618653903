import { advance } from "../../terms/change.ts";
import { openTerms } from "../../terms/open.ts";
import { eventsByTerm, isListed, listed } from "../../terms/rules/schedule.ts";
import { Fault } from "../../errors.ts";
import { emit, paint, say } from "../../output.ts";
import type { Run } from "../../run.ts";
import { lockTerms, readHistory, saveTerms } from "../../terms/store.ts";
import type { ProgressKind } from "../../terms/formats/history.ts";
import { LEARNED, missed, passed, type Progress, queue, type Term } from "../../terms/rules/ladder.ts";
import { describe } from "../../terms/rules/summary.ts";
import { count } from "../../text/plain.ts";
import { relativeDay } from "../../time.ts";
import { start } from "../start.ts";
import { wikiPageFor } from "../wiki/health.ts";
import { reminder } from "./browse.ts";

const KEYS = {
  " ": "hint",
  "\r": "hint",
  g: "recalled",
  y: "recalled",
  m: "missed",
  n: "missed",
  s: "skipped",
  u: "undo",
} as const;
const QUIT = ["q", "\x03", "\x04", "\x1b"];

/** Key presses, until the user quits. An arrow key arrives as an escape sequence, and is not taken for letters. */
function* presses(): Generator<typeof KEYS[keyof typeof KEYS], undefined> {
  const buffer = new Uint8Array(64);
  for (let size; (size = Deno.stdin.readSync(buffer));) {
    const typed = new TextDecoder().decode(buffer.subarray(0, size)).toLowerCase();
    for (const key of size > 1 && typed.includes("\x1b") ? "" : typed) {
      if (QUIT.includes(key)) return;
      if (key in KEYS) yield KEYS[key as keyof typeof KEYS];
    }
  }
}

/** Each grade is saved before the next term is shown, so quitting at any moment loses none. */
async function save(run: Run, { key }: Term, kind: ProgressKind, progress: Progress): Promise<void> {
  using _lock = await lockTerms(run);
  const collection = openTerms(run);
  const term = collection.schedule.terms.get(key);
  if (term && isListed(term)) advance(collection, term, kind, progress);
  saveTerms(collection);
}

export async function review(): Promise<void> {
  const run = start();
  const collection = openTerms(run);
  const due = queue(listed(collection.schedule), run.today);
  const history = eventsByTerm(collection.schedule, readHistory(collection));
  if (!due.length) return say("Nothing is due today.");
  if (!Deno.stdin.isTerminal()) {
    throw new Fault(
      'The drill needs a terminal. In Claude Code type /footnote-review; "footnote list --due" lists the terms.',
    );
  }
  say(`${count(due.length, "term")} due. Say what each one means, then grade yourself.`);
  const grades: ("recalled" | "missed" | "skipped")[] = [];
  const keys = presses();
  Deno.stdin.setRaw(true);
  try {
    for (let shown = -1;;) {
      const term = due.at(grades.length);
      if (term && shown !== grades.length) {
        say("", `${paint("dim", `${grades.length + 1}/${due.length}`)}  ${paint("bold", term.text)}`);
      }
      shown = grades.length;
      emit(
        term
          ? "  [space] hint  [g]ot it  [m]issed  [s]kip  [u]ndo  [q]uit "
          : "\n  That was the last. [u]ndo, or [q] to finish ",
      );
      const key = keys.next().value;
      emit("\r\x1b[K");
      if (key === "undo") {
        const grade = grades.pop();
        if (grade && grade !== "skipped") await save(run, due[grades.length], "undone", due[grades.length]);
        if (grade) say(paint("dim", "  undone"));
      } else if (!key || !term) break;
      else if (key === "hint") {
        const described = describe(term, run.today);
        say(
          ...reminder(described, history.get(term.key), await wikiPageFor(run, described.name)).map((line) =>
            `  ${line}`
          ),
        );
      } else if (key === "skipped") {
        grades.push(key);
        say(paint("dim", "  skipped"));
      } else {
        const progress = (key === "missed" ? missed : passed)(term.stage, run.today);
        await save(run, term, key, progress);
        grades.push(key);
        const next = progress.stage === LEARNED ? "learned!" : `next ${relativeDay(progress.due, run.today)}`;
        say(key === "missed" ? paint("yellow", `  missed, ${next}`) : paint("green", `  got it, ${next}`));
      }
    }
  } finally {
    Deno.stdin.setRaw(false);
  }
  const tally = (grade: string): number => grades.filter((given) => given === grade).length;
  say(
    "",
    `${tally("recalled")} recalled, ${tally("missed")} missed, ${
      due.length - tally("recalled") - tally("missed")
    } still due.`,
  );
}
