import { BUDGET } from "../../budget.ts";
import { appendLessons, isLive, scopeName, STATES, textOf } from "../../lessons/formats/lesson_file.ts";
import { lessonsAtStart } from "../../lessons/give.ts";
import { scopeTest } from "../../lessons/cache.ts";
import { allLessons, conflictFinder } from "../../lessons/store.ts";
import { paint, say, sayJson, table } from "../../output.ts";
import { clip, count, printable } from "../../text/plain.ts";
import { deliver, startWithOutput } from "../output_file.ts";
import { startInProject } from "../project.ts";

const NONE = 'No lessons yet. Tell Claude "remember that …", or use "footnote lessons add".';

export function list(
  options: { json?: boolean; pending?: boolean; here?: boolean; all?: boolean; domain?: string },
): void {
  const { run, project } = startInProject();
  const all = allLessons(run);
  const [isHere, conflictsOf] = [scopeTest(run, project), conflictFinder(all)];
  const lessons = all
    .filter((lesson) => options.pending ? lesson.state === "pending" : options.all || isLive(lesson))
    .filter((lesson) => (!options.here || isHere(lesson)) && (!options.domain || lesson.domain === `${options.domain}`))
    .map((lesson) => ({
      text: textOf(lesson),
      ...lesson,
      conflicts: isLive(lesson) ? conflictsOf(lesson).map(({ id }) => id) : [],
    }));
  if (options.json) return sayJson(lessons);
  if (!lessons.length) return say(all.length ? "No lesson matches." : NONE);
  say(
    lessons.flatMap(({ id, state, text, domain, project, paths, reinforced, conflicts }) => [
      `${id}  ${state === "active" ? "" : paint("yellow", `[${state}] `)}${text}`,
      paint(
        "dim",
        "        " +
          [domain, scopeName(project), ...paths, reinforced && `reinforced ${reinforced}×`]
            .filter(Boolean).join(" · "),
      ),
      ...conflicts.length ? [paint("red", `        conflicts with ${conflicts.join(", ")}`)] : [],
    ]).join("\n"),
  );
  if (lessons.some(({ state }) => state === "pending")) {
    say("", 'Pending lessons are not used until "footnote lessons accept ID". "reject" drops one.');
  }
}

export async function status(options: { json?: boolean }): Promise<void> {
  const { run, project } = startInProject();
  const all = allLessons(run);
  const { text, loaded, leftOut } = await lessonsAtStart(run, project);
  const domains = [...new Set(all.map(({ domain }) => domain))].map((domain) => {
    const inState = (
      state: string,
    ): [string, number] => [state, all.filter((lesson) => lesson.domain === domain && lesson.state === state).length];
    return { domain, ...Object.fromEntries(STATES.map(inState)) };
  });
  const conflictsOf = conflictFinder(all);
  const conflicting = all.filter((lesson) => isLive(lesson) && conflictsOf(lesson).length).map(({ id }) => id);
  if (options.json) {
    return sayJson({
      domains,
      loaded: loaded.length,
      leftOut: leftOut.map(({ id, text }) => ({ id, text })),
      conflicting,
    });
  }
  if (!all.length) return say(NONE);
  say(...table([["", ...STATES], ...domains.map((row) => Object.values(row).map(String))]), "");
  say(
    `A session in ${project.id} starts with ${
      count(loaded.length, "lesson")
    }, in ${text.length} of ${BUDGET.start.lessons} characters.`,
  );
  if (leftOut.length) {
    say(`${leftOut.length} more do not fit. Give some paths, or merge them with /lessons-reflect:`);
    say(
      ...leftOut.slice(0, 10).map(({ id, text }) => `  ${id}  ${clip(text, 90)}`),
      ...leftOut.length > 10 ? ["  … (--json lists all)"] : [],
    );
  }
  if (conflicting.length) {
    say(`In conflict: ${clip(conflicting.join(", "), 200)}. "footnote lessons list" shows with what.`);
  }
}

export function exportLessons(options: { json?: boolean; output?: string }): void {
  const { run, path } = startWithOutput(options.output);
  const lessons = allLessons(run).filter(({ state }) => state === "active");
  const text = printable(
    options.json ? JSON.stringify(lessons, null, 2) + "\n" : appendLessons("# Lessons\n", "", lessons),
  );
  deliver(path, text, count(lessons.length, "lesson"));
}
