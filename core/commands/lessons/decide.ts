import { Fault } from "../../errors.ts";
import { type Change, changeLessons } from "../../lessons/change.ts";
import { ALL, type Lesson } from "../../lessons/rules/lesson.ts";
import { whyNotActive, whyNotStored } from "../../lessons/rules/limits.ts";
import { applyingIn } from "../../lessons/rules/scope.ts";
import { readLessons } from "../../lessons/store.ts";
import { say } from "../../output.ts";
import type { Project } from "../../project.ts";
import type { Run } from "../../run.ts";
import { type Command, command } from "../command.ts";
import { finishChange, GLOBAL_OPTION, shown, startChange } from "./common.ts";

const OPTIONS = {
  all: { about: 'Every pending lesson, as "list --pending" shows them' },
  here: { about: "With --all: only those that apply in this project" },
};

async function pendingIds(run: Run, state: Lesson["state"], project?: Project): Promise<string[]> {
  const { lessons } = await readLessons(run);
  const inReach = project ? applyingIn([project], lessons, run.paths.user) : lessons;
  const pending = inReach.filter((lesson) => lesson.state === "pending");
  if (!pending.length) say("No lesson is pending.");
  const unfit = pending.filter((lesson) => state === "active" && (whyNotStored(lesson) ?? whyNotActive(lesson)));
  for (const { id } of unfit) say(`Left pending: ${id}. It needs rewording first: footnote lessons edit ${id} "RULE"`);
  return pending.filter((lesson) => !unfit.includes(lesson)).map(({ id }) => id);
}

async function decide(
  state: "active" | "rejected",
  ids: string[],
  options: { all?: boolean; here?: boolean; global?: boolean },
): Promise<void> {
  if (!options.all === !ids.length) throw new Fault('Give either ids or --all. "footnote lessons list" shows the ids.');
  const changing = startChange();
  const { run, project } = changing;
  const chosen = options.all ? await pendingIds(run, state, options.here ? project : undefined) : ids;
  const change: Change = options.global ? { state, project: ALL } : { state };
  const lessons = await changeLessons(run, chosen, change);
  for (const lesson of lessons) say(`${state === "active" ? "Accepted" : "Rejected"} ${lesson.id}: ${shown(lesson)}`);
  await finishChange(changing);
}

export const accept: Command = command({
  about: "Make lessons active",
  words: "[ids...]",
  options: { ...OPTIONS, global: GLOBAL_OPTION },
  run: (ids, options) => decide("active", ids, options),
});

export const reject: Command = command({
  about: "Stop using lessons; they stay in their file",
  words: "[ids...]",
  options: OPTIONS,
  run: (ids, options) => decide("rejected", ids, options),
});
