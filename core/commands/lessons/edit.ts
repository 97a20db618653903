import { Fault } from "../../errors.ts";
import { conflictNote, UNSTATED } from "../../lessons/capture.ts";
import { checkDomain } from "../../lessons/rules/domain.ts";
import { ALL, type Change, isLive, scopeName, textOf, titled } from "../../lessons/formats/lesson_file.ts";
import { type Draft, Lessons, lockLessons, objectionTo } from "../../lessons/store.ts";
import { say } from "../../output.ts";
import { projectOf } from "../../project.ts";
import { findPaths } from "../../run.ts";
import { absolute, within } from "../../store/paths.ts";
import { stat } from "../../store/read.ts";
import { listOf } from "../../text/markdown.ts";
import { clip, count, oneLine, printable } from "../../text/plain.ts";
import { addDays } from "../../time.ts";
import { start } from "../start.ts";
import { startInProject } from "../project.ts";

interface Options {
  global?: boolean;
  dryRun?: boolean;
  paths?: string;
  domain?: string;
  tags?: string;
  example?: string;
}

const STALE_DAYS = 90;

async function save(
  words: string[],
  options: Options,
  standing: Pick<Draft, "state" | "source" | "confidence">,
): Promise<void> {
  const { run, project } = startInProject();
  const draft: Draft = {
    ...titled(oneLine(words.join(" "))),
    ...standing,
    project: options.global ? ALL : project.id,
    paths: options.paths ? listOf(options.paths) : undefined,
    domain: options.domain ? checkDomain(`${options.domain}`) : undefined,
    tags: listOf(options.tags),
    example: printable(`${options.example ?? ""}`),
  };
  using _lock = await lockLessons(run);
  const lessons = new Lessons(run);
  const outcome = lessons.take(draft);
  lessons.save();
  const { id, state, project: scope, domain } = outcome.lesson;
  const done = { added: "Saved", reinforced: "Reinforced", known: "Already had" }[outcome.result];
  say(`${done} ${id} (${state}, ${domain}, ${scopeName(scope)}).${conflictNote(outcome)}`);
}

export function add(words: string[], options: Options): Promise<void> {
  return save(words, options, { state: "active", source: "explicit", confidence: "high" });
}

export function propose(words: string[], options: Options): Promise<void> {
  return save(words, options, { state: "pending", source: "inferred", confidence: "low" });
}

async function decide(ids: string[], change: Change, done: string): Promise<void> {
  const run = start();
  using _lock = await lockLessons(run);
  const lessons = new Lessons(run);
  const lines = ids.flatMap((id) => lessons.find(id)).map((lesson) => {
    const { id } = lesson;
    if (change.state === "active" && lesson.title.startsWith(UNSTATED)) {
      throw new Fault(`${id} has no rule in it. Word it with "footnote lessons add", then reject ${id}.`);
    }
    lessons.change(lesson, {
      ...change,
      ...change.state === "active" && lesson.confidence === "low" && { confidence: "medium" },
    });
    return `${done} ${id}: ${textOf(lesson)}`;
  });
  lessons.save();
  say(...lines);
}

export function accept(ids: string[], options: Options): Promise<void> {
  return decide(ids, { state: "active", ...options.global && { project: ALL } }, "Accepted");
}

export function reject(ids: string[]): Promise<void> {
  return decide(ids, { state: "rejected" }, "Rejected");
}

export async function cleanup(options: Options): Promise<void> {
  const run = start();
  const before = addDays(run.today, -STALE_DAYS);
  using _lock = await lockLessons(run);
  const lessons = new Lessons(run);
  const old = lessons.all.filter((lesson) =>
    isLive(lesson) && !lesson.reinforced && lesson.discovered && lesson.discovered < before
  );
  const stale = old.filter((lesson) => lesson.confidence === "low" || lesson.state === "pending");
  for (const lesson of stale) lessons.change(lesson, { state: "archived" });
  if (!options.dryRun) lessons.save();
  if (!stale.length) return say(`No lesson is over ${STALE_DAYS} days old, weak and never reinforced.`);
  say(stale.map((lesson) => `${lesson.id}  ${textOf(lesson)}`).join("\n"), "");
  say(
    `${options.dryRun ? "Would archive" : "Archived"} ${
      count(stale.length, "lesson")
    }. "footnote lessons accept ID" brings one back.`,
  );
}

export async function importFrom(name: string, options: Options): Promise<void> {
  const { findLessons, vaultAround } = await import("../../lessons/import.ts");
  const { user } = findPaths();
  const path = absolute(name, user);
  if (!stat(path)) throw new Fault(`There is nothing at ${path}.`);
  const source = projectOf(path, user);
  const vault = vaultAround(path);
  const { run, project } = startInProject({ read: [vault ?? path] });
  const isUsersOwn = [`${run.paths.claude}/CLAUDE.md`, `${run.paths.claude}/rules`, run.paths.home].some((own) =>
    within(path, own)
  );
  // Rules that lie in a repository are that project's, wherever the command is run.
  const scope = options.global || isUsersOwn ? ALL : source.isRepository ? source.id : project.id;
  const found = await findLessons(path, vault, { scope, current: project, user: run.paths.user });
  using _lock = await lockLessons(run);
  const lessons = new Lessons(run);
  const results = found.map(({ where, draft, skipped }) => {
    const reason = draft
      ? objectionTo(draft) ?? (lessons.take(draft, false).result === "added" ? "" : "you have it already")
      : skipped;
    return { where, reason, project: draft && scopeName(draft.project) };
  });
  if (!options.dryRun) lessons.save();
  const skipped = results.filter(({ reason }) => reason);
  if (options.dryRun) say(results.filter(({ reason }) => !reason).map(({ where }) => `+ ${where}`).join("\n"));
  const projects = [
    ...new Set(results.flatMap(({ reason, project }) => reason ? [] : project)),
  ];
  const amount = count(results.length - skipped.length, "lesson");
  say(
    `${options.dryRun ? "Would import" : "Imported"} ${amount}${
      projects.length ? ` for ${clip(projects.join(", "), 200)}` : ""
    }.`,
  );
  if (skipped.length) {
    say(
      `Skipped ${skipped.length}:`,
      skipped.map(({ where, reason }) => `  ${clip(where, 120)}: ${reason}`).join("\n"),
    );
  }
}
