import { Fault } from "../../errors.ts";
import { type Change, changeLessons, lessonsNamed } from "../../lessons/change.ts";
import { ALL, scopeName, wordingOf } from "../../lessons/rules/lesson.ts";
import { fileOf, readLessons } from "../../lessons/store.ts";
import { say } from "../../output.ts";
import { listOf } from "../../text/markdown.ts";
import { type Command, command } from "../command.ts";
import { startInProject } from "../project.ts";
import { finishChange, GLOBAL_OPTION, PATHS_OPTION, shown, startChange } from "./common.ts";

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
