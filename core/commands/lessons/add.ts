import { Fault } from "../../errors.ts";
import { addLessons, type Draft, PROPOSED } from "../../lessons/add.ts";
import { checkDomain } from "../../lessons/rules/domain.ts";
import { ALL, scopeName, wordingOf } from "../../lessons/rules/lesson.ts";
import type { Author } from "../../lessons/rules/repeat.ts";
import { lockLessons } from "../../lessons/store.ts";
import { say } from "../../output.ts";
import type { Project } from "../../project.ts";
import type { Run } from "../../run.ts";
import { listOf } from "../../text/markdown.ts";
import { printable } from "../../text/plain.ts";
import { type Command, command } from "../command.ts";
import { startInProject } from "../project.ts";
import { finishChange, GLOBAL_OPTION, PATHS_OPTION, startChange } from "./common.ts";

const OPTIONS = {
  global: GLOBAL_OPTION,
  paths: PATHS_OPTION,
  domain: { about: "The file to keep it in; guessed if left out", value: "name" },
  tags: { about: "Tags, with commas between", value: "words" },
  example: { about: "An example", value: "code" },
};

const DONE = { added: "Saved", reinforced: "Reinforced", known: "Already had" };

type Options = { global?: boolean } & Partial<Record<"paths" | "domain" | "tags" | "example", string>>;

async function save(
  { run, project }: { run: Run; project: Project },
  author: Author,
  words: string[],
  options: Options,
): Promise<void> {
  const draft: Draft = {
    ...wordingOf(words.join(" ")),
    ...author === "user" ? { state: "active" } : PROPOSED,
    project: options.global ? ALL : project.id,
    paths: options.paths ? listOf(options.paths) : undefined,
    domain: options.domain ? checkDomain(options.domain) : undefined,
    tags: listOf(options.tags),
    example: printable(options.example ?? ""),
  };
  using _lock = await lockLessons(run);
  const [{ result, lesson, reason }] = await addLessons(run, [draft], { author, project });
  if (result === "refused") throw new Fault(`That lesson was not saved: ${reason}.`);
  say(`${DONE[result]} ${lesson.id} (${lesson.state}, ${lesson.domain}, ${scopeName(lesson.project)}).`);
  if (reason) say(`It is pending, as ${reason}. To reword it: footnote lessons edit ${lesson.id} "RULE"`);
}

export const add: Command = command({
  about: "Save a lesson",
  words: "<rule...>",
  options: OPTIONS,
  examples: ['footnote lessons add "Use pnpm, not npm"'],
  async run(words, options): Promise<void> {
    const changing = startChange();
    await save(changing, "user", words, options);
    await finishChange(changing);
  },
});

export const propose: Command = command({
  about: "Save a lesson as pending, for you to accept or reject",
  words: "<rule...>",
  options: OPTIONS,
  run: (words, options) => save(startInProject(), "claude", words, options),
});
