import { unreviewedImports } from "../../lessons/digest.ts";
import { tellOfLostFiles } from "../../lessons/lost.ts";
import { isLive, type Lesson, scopeName, textOf } from "../../lessons/rules/lesson.ts";
import { oldestFirst } from "../../lessons/rules/order.ts";
import { applyingIn } from "../../lessons/rules/scope.ts";
import { type Lookalikes, lookalikesOf } from "../../lessons/rules/similar.ts";
import { readLessons } from "../../lessons/store.ts";
import { paint, say, sayJson } from "../../output.ts";
import { type Command, command, JSON_OPTION } from "../command.ts";
import { startInProject } from "../project.ts";
import { INDENT, shown } from "./common.ts";

export const NONE = 'No lessons yet. Tell Claude "remember that …", or use "footnote lessons add".';

function linesOf(lesson: Lesson & Lookalikes): string[] {
  const { id, state, domain, project, paths, reinforced, similar, conflicts } = lesson;
  const facts = [domain, scopeName(project), ...paths];
  if (reinforced) facts.push(`reinforced ${reinforced}×`);
  if (similar.length) facts.push(`similar to ${similar.join(", ")}`);
  const label = state === "active" ? "" : paint("yellow", `[${state}] `);
  const lines = [`${id}  ${label}${shown(lesson)}`, paint("dim", INDENT + facts.join(" · "))];
  if (conflicts.length) lines.push(paint("red", `${INDENT}may conflict with ${conflicts.join(", ")}; the later wins`));
  return lines;
}

export const list: Command = command({
  about: "List the active and pending lessons of every project, oldest first",
  options: {
    pending: { about: "Only those that wait for your yes or no" },
    here: { about: "Only those that apply in this project" },
    domain: { about: "Only this domain", value: "name" },
    imported: { about: "Only those that an older version cut out of free-form Markdown" },
    all: { about: "Rejected and archived ones too" },
    json: JSON_OPTION,
  },
  async run(_, options): Promise<void> {
    const { run, project } = startInProject();
    const stored = await readLessons(run);
    await tellOfLostFiles(run, stored);
    const all = oldestFirst(stored.lessons);
    let lessons = options.imported ? unreviewedImports(stored) : all;
    if (!options.all) lessons = lessons.filter(isLive);
    if (options.pending) lessons = lessons.filter(({ state }) => state === "pending");
    if (options.here) lessons = applyingIn([project], lessons, run.paths.user);
    if (options.domain) lessons = lessons.filter(({ domain }) => domain === options.domain);

    const lookalikes = lookalikesOf(all);
    const rows = lessons.map((lesson) => {
      return { text: textOf(lesson), ...lesson, ...lookalikes.get(lesson) ?? { similar: [], conflicts: [] } };
    });
    if (options.json) return sayJson(rows);
    if (!rows.length) return say(all.length ? "No lesson matches." : NONE);
    say(rows.flatMap(linesOf).join("\n"));
    if (options.imported) {
      say("", '"footnote lessons accept ID" confirms one, "edit" rewords it and "reject" drops it.');
    }
    if (rows.some(({ state }) => state === "pending")) {
      say("", 'Pending lessons are not used until "footnote lessons accept ID" (or --all). "reject" drops one.');
    }
  },
});
