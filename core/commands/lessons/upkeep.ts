import { changeLessons } from "../../lessons/change.ts";
import { restoreLessons } from "../../lessons/lost.ts";
import { isLive, type Lesson } from "../../lessons/rules/lesson.ts";
import { readLessons } from "../../lessons/store.ts";
import { say } from "../../output.ts";
import { count } from "../../text/plain.ts";
import { addDays, type Day } from "../../time.ts";
import { type Command, command } from "../command.ts";
import { DRY_RUN_OPTION, finishChange, shown, startChange } from "./common.ts";

const STALE_DAYS = 90;

function isStale(lesson: Lesson, today: Day): boolean {
  const isOld = !!lesson.discovered && lesson.discovered < addDays(today, -STALE_DAYS);
  const isWeak = lesson.confidence === "low" || lesson.state === "pending";
  return isLive(lesson) && isOld && isWeak && !lesson.reinforced;
}

function sayEach(lessons: Lesson[]): void {
  say(lessons.map((lesson) => `${lesson.id}  ${shown(lesson)}`).join("\n"), "");
}

export const cleanup: Command = command({
  about: "Archive old, weak lessons that were never reinforced",
  options: { "dry-run": DRY_RUN_OPTION },
  async run(_, { "dry-run": isDryRun }): Promise<void> {
    const changing = startChange();
    const { run } = changing;
    const { lessons } = await readLessons(run);
    const stale = lessons.filter((lesson) => isStale(lesson, run.today));
    if (!stale.length) return say(`No lesson is over ${STALE_DAYS} days old, weak and never reinforced.`);
    if (!isDryRun) await changeLessons(run, stale.map(({ id }) => id), { state: "archived" });
    sayEach(stale);
    const done = isDryRun ? "Would archive" : "Archived";
    say(`${done} ${count(stale.length, "lesson")}. "footnote lessons accept ID" brings one back.`);
    if (!isDryRun) await finishChange(changing);
  },
});

export const restore: Command = command({
  about: "Bring back the lessons of a file that was deleted, emptied or cut short",
  options: { "dry-run": DRY_RUN_OPTION },
  async run(_, { "dry-run": isDryRun = false }): Promise<void> {
    const changing = startChange();
    const { run } = changing;
    const lessons = await restoreLessons(run, isDryRun);
    if (!lessons.length) return say("No file of lessons has been lost.");
    sayEach(lessons);
    say(
      `${isDryRun ? "Would restore" : "Restored"} ${count(lessons.length, "lesson")}, each in the state that it had.`,
    );
    if (!isDryRun) await finishChange(changing);
  },
});
