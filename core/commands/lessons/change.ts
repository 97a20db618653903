// The commands that change lessons by their ids.
import { Fault } from "../../errors.ts";
import { type Change, changeLessons, lessonsNamed } from "../../lessons/change.ts";
import { ALL, type Lesson, scopeName, wordingOf } from "../../lessons/rules/lesson.ts";
import { whyNotActive, whyNotStored } from "../../lessons/rules/limits.ts";
import { applyingIn } from "../../lessons/rules/scope.ts";
import { fileOf, readLessons } from "../../lessons/store.ts";
import { say } from "../../output.ts";
import type { Project } from "../../project.ts";
import type { Run } from "../../run.ts";
import { listOf } from "../../text/markdown.ts";
import { type Command, command } from "../command.ts";
import { startInProject } from "../project.ts";
import { finishChange, GLOBAL_OPTION, PATHS_OPTION, shown, startChange } from "./common.ts";

const ALL_OPTIONS = {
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
  options: { ...ALL_OPTIONS, global: GLOBAL_OPTION },
  run: (ids, options) => decide("active", ids, options),
});

export const reject: Command = command({
  about: "Stop using lessons; they stay in their file",
  words: "[ids...]",
  options: ALL_OPTIONS,
  run: (ids, options) => decide("rejected", ids, options),
});

export const edit: Command = command({
  about: "Reword a lesson, or change its paths; it keeps its id",
  words: "<id> [rule...]",
  options: { paths: { ...PATHS_OPTION, about: `${PATHS_OPTION.about}; "any" for every session` } },
  examples: [
    'footnote lessons edit 3f9a1c "Use pnpm, not npm or yarn"',
    "footnote lessons edit 3f9a1c --paths '*.sql'",
  ],
  async run([id, ...words], { paths }): Promise<void> {
    const changing = startChange();
    const { run } = changing;
    if (!words.length && paths === undefined) {
      const { lessons } = await readLessons(run);
      const [lesson] = lessonsNamed(lessons, [id]);
      const ways = [`To reword it: footnote lessons edit ${id} "RULE"`, `Or edit ${fileOf(run, lesson.domain)}`];
      return say(`${id}  ${shown(lesson)}`, "", ...ways);
    }
    const change: Change = words.length ? wordingOf(words.join(" ")) : {};
    if (paths !== undefined) change.paths = listOf(paths).filter((glob) => glob !== "any");
    const [lesson] = await changeLessons(run, [id], change);
    say(`Changed ${id} (${[lesson.state, ...lesson.paths].join(", ")}): ${shown(lesson)}`);
    await finishChange(changing);
  },
});

export const move: Command = command({
  about: "Move lessons between this project and all projects",
  words: "<ids...>",
  options: { global: GLOBAL_OPTION, here: { about: "For this project only" } },
  examples: ["footnote lessons move 3f9a1c --global", "footnote lessons move 3f9a1c --here"],
  async run(ids, { global, here }): Promise<void> {
    if (!global === !here) throw new Fault("Say where to: --here for this project, or --global for all projects.");
    const { run, project } = startInProject();
    const lessons = await changeLessons(run, ids, { project: global ? ALL : project.id });
    for (const lesson of lessons) say(`Moved ${lesson.id} to ${scopeName(lesson.project)}: ${shown(lesson)}`);
  },
});
