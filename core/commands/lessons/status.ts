import { readDigest } from "../../lessons/cache.ts";
import { ROOM_AT_START, startingRules } from "../../lessons/give.ts";
import { type Lesson, STATES } from "../../lessons/rules/lesson.ts";
import { lookalikesOf } from "../../lessons/rules/similar.ts";
import { readLessons } from "../../lessons/store.ts";
import { say, sayJson, table } from "../../output.ts";
import { clip, count, oneLine } from "../../text/plain.ts";
import { type Command, command, JSON_OPTION } from "../command.ts";
import { startInProject } from "../project.ts";
import { NONE } from "./list.ts";

const MOST_SHOWN = 10;

function countsByDomain(lessons: Lesson[]): Record<string, string | number>[] {
  return [...Map.groupBy(lessons, ({ domain }) => domain)].map(([domain, own]) => {
    const counts = STATES.map((state) => [state, own.filter((lesson) => lesson.state === state).length]);
    return { domain, ...Object.fromEntries(counts) };
  });
}

export const status: Command = command({
  about: "Count lessons by domain, and show what does not fit",
  options: { json: JSON_OPTION },
  async run(_, { json }): Promise<void> {
    const { run, project } = startInProject();
    const { lessons } = await readLessons(run);
    const start = startingRules(run, project, await readDigest(run));
    const domains = countsByDomain(lessons);
    const leftOut = start.leftOut.map(({ id, text }) => ({ id, text }));
    const inConflict = [...lookalikesOf(lessons)].filter(([, { conflicts }]) => conflicts.length);
    const conflicting = inConflict.map(([{ id }]) => id);
    if (json) return sayJson({ domains, loaded: start.sent.length, leftOut, conflicting });
    if (!lessons.length) return say(NONE);

    say(...table([["", ...STATES], ...domains.map((row) => Object.values(row).map(String))]), "");
    const room = `${start.text.length} of ${ROOM_AT_START} characters`;
    say(`A session in ${project.id} starts with ${count(start.sent.length, "lesson")}, in ${room}.`);
    if (leftOut.length) say(`${leftOut.length} more do not fit. Give some paths, or merge them with /lessons-reflect:`);
    for (const { id, text } of leftOut.slice(0, MOST_SHOWN)) say(`  ${id}  ${clip(oneLine(text), 90)}`);
    if (leftOut.length > MOST_SHOWN) say("  … (--json lists all)");
    if (conflicting.length) {
      say(`May conflict: ${clip(conflicting.join(", "), 200)}. "footnote lessons list" shows with what.`);
    }
  },
});
