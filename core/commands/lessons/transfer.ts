// Lessons in and out of files.
import { Fault } from "../../errors.ts";
import { addLessons } from "../../lessons/add.ts";
import { entriesText } from "../../lessons/formats/lesson_file.ts";
import type { Found } from "../../lessons/import.ts";
import { ALL, type Lesson, scopeName } from "../../lessons/rules/lesson.ts";
import type { Outcome } from "../../lessons/rules/notice.ts";
import { oldestFirst } from "../../lessons/rules/order.ts";
import { lockLessons, readLessons } from "../../lessons/store.ts";
import { say } from "../../output.ts";
import { projectOf } from "../../project.ts";
import { findPaths } from "../../run.ts";
import { absolute, within } from "../../store/paths.ts";
import { stat } from "../../store/read.ts";
import { clip, count, printable } from "../../text/plain.ts";
import { type Command, command, JSON_OPTION } from "../command.ts";
import { deliver, OUTPUT_OPTION, startWithOutput } from "../output_file.ts";
import { DRY_RUN_OPTION, finishChange, GLOBAL_OPTION, startChange } from "./common.ts";

/** Says what was imported and what was not. There is an outcome for each draft, in order. */
function report(found: Found[], outcomes: Outcome[], isDryRun?: boolean): void {
  const added: Lesson[] = [];
  const skipped = found.filter(({ draft }) => !draft).map(({ where, skipped }) => `  ${where}: ${skipped}`);
  for (const [i, { where }] of found.filter(({ draft }) => draft).entries()) {
    const { result, lesson, reason } = outcomes[i];
    if (result !== "added") {
      skipped.push(`  ${where}: ${result === "refused" ? reason : "you have it already"}`);
      continue;
    }
    added.push(lesson);
    if (isDryRun || reason) say(`+ ${where}${reason ? ` (pending, as ${reason})` : ""}`);
  }
  const projects = clip([...new Set(added.map(({ project }) => scopeName(project)))].join(", "), 200);
  say(`${isDryRun ? "Would import" : "Imported"} ${count(added.length, "lesson")}${projects && ` for ${projects}`}.`);
  if (skipped.length) say(`Skipped ${skipped.length}:`, skipped.join("\n"));
}

export const importLessons: Command = command({
  about: "Import Claude Learn files, Hypomnema feedback pages or an export",
  words: "<path>",
  options: { global: GLOBAL_OPTION, "dry-run": DRY_RUN_OPTION },
  async run([name], { global, "dry-run": isDryRun }): Promise<void> {
    const { findLessons, FREE_FORM, vaultAround } = await import("../../lessons/import.ts");
    const { user, claude, home } = findPaths();
    const path = absolute(name, user);
    if (!stat(path)) throw new Fault(`There is nothing at ${path}.`);
    const vault = vaultAround(path);
    // Rules that lie in a project are that project's, wherever the command is run.
    const [owner] = path.split(/\/\.claude(?:\/|$)/);
    const around = projectOf(owner, user);
    const changing = startChange([vault ?? path]);
    const { run, project } = changing;
    const isForAll = global || within(path, `${claude}/rules`) || within(path, home);
    const ownProject = around.isRepository || (owner !== path && owner !== user) ? around : project;
    const found = await findLessons({ path, vault, scope: isForAll ? ALL : ownProject.id, current: project, user });

    const drafts = found.flatMap(({ draft }) => draft ?? []);
    using _lock = await lockLessons(run);
    report(found, await addLessons(run, drafts, { author: "import", project, isDryRun }), isDryRun);
    if (found.some(({ skipped }) => skipped === FREE_FORM)) {
      const file = stat(path)?.isFile ? name : "FILE";
      say(
        "",
        `For free-form Markdown, type "/lessons-import ${file}" in Claude Code. Claude words the rules, and you accept them.`,
      );
    }
    if (!isDryRun) await finishChange(changing);
  },
});

export const exportLessons: Command = command({
  about: "Print the active lessons as Markdown that import reads back",
  options: { json: JSON_OPTION, output: OUTPUT_OPTION },
  async run(_, { json, output }): Promise<void> {
    const { run, path } = startWithOutput(output);
    const { lessons } = await readLessons(run);
    const active = oldestFirst(lessons).filter(({ state }) => state === "active");
    const text = json ? `${JSON.stringify(active, null, 2)}\n` : `# Lessons\n${entriesText(active, [], "\n")}`;
    deliver(path, printable(text), count(active.length, "lesson"));
  },
});
