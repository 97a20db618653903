// Changing lessons: under a lock, with a backup, and through the same guard as the log.
import { Fault } from "../errors.ts";
import type { Run } from "../run.ts";
import { lock } from "../store/lock.ts";
import { readText, stampOf } from "../store/read.ts";
import { type GuardedFile, keepBackup, saveUnlessShrunk } from "../store/never_shrink.ts";
import { trace } from "../store/trace.ts";
import { fingerprint, fold } from "../text/plain.ts";
import { holdsSecret } from "../text/secrets.ts";
import { conflicts, repeats, type Stance, stanceOf } from "./rules/repeat.ts";
import { guessDomain } from "./rules/domain.ts";
import {
  ALL,
  appendLessons,
  type Change,
  changedEntry,
  isLive,
  type Lesson,
  lessonsIn,
  pathsOf,
  readLessons,
  textOf,
} from "./formats/lesson_file.ts";
import { settled } from "./formats/union_merge.ts";
import { domainsOf, FILE_LIMIT_MB, fileOf, readDomain } from "./cache.ts";

const MAX_LESSON = 1000;

export type Filed = Lesson & { domain: string };
export type Draft = Pick<Lesson, "title" | "description" | "state" | "project"> & Partial<Filed>;

export interface Outcome {
  lesson: Filed;
  /** "known" means that it was there already and nothing changed. */
  result: "added" | "reinforced" | "known";
  conflicts: Filed[];
}

export function allLessons(run: Run): Filed[] {
  return domainsOf(run).flatMap((domain) =>
    lessonsIn(readDomain(run, domain) ?? "").map((lesson) => ({ ...lesson, domain }))
  );
}

const stances = new WeakMap<Lesson, Stance>();

function stanceFor(lesson: Lesson): Stance {
  return stances.get(lesson) ?? stances.set(lesson, stanceOf(textOf(lesson))).get(lesson)!;
}

/** Finds, for any lesson, the live ones that could be loaded together with it and say the opposite. */
export function conflictFinder(lessons: Filed[]): (lesson: Lesson) => Filed[] {
  // Only lessons that take the other side on some word need comparing.
  const bySide = new Map<string, Filed[]>();
  for (const lesson of lessons.filter(isLive)) {
    for (const [word, isFor] of stanceFor(lesson)) {
      if (!bySide.has(isFor + word)) bySide.set(isFor + word, []);
      bySide.get(isFor + word)!.push(lesson);
    }
  }
  return (lesson) =>
    [...new Set([...stanceFor(lesson)].flatMap(([word, isFor]) => bySide.get(!isFor + word) ?? []))]
      .filter(({ project }) => project === lesson.project || project === ALL || lesson.project === ALL)
      .filter((other) => conflicts(stanceFor(lesson), stanceFor(other)));
}

/** Why a draft cannot be stored, if it cannot. */
export function objectionTo(draft: Draft): string | undefined {
  if (!draft.title) return "it is empty";
  if (textOf(draft).length > MAX_LESSON) return `it is longer than ${MAX_LESSON} characters`;
  const parts = [draft.title, draft.description, draft.example, draft.trigger, draft.tags?.join(" ")];
  if (parts.some((part) => part && holdsSecret(part))) return "it looks like it holds a credential";
}

function lostLessons(before: string, after: string): string[] {
  // Text added at the end can hide what is above it only by closing a block that was left open.
  if (after.startsWith(before) && !/```|~~~|-->/.test(after.slice(before.length))) return [];
  const kept = new Set(lessonsIn(after).map(({ id }) => id));
  return lessonsIn(before).filter(({ id }) => !kept.has(id)).map(({ title }) => title);
}

export class Lessons {
  readonly all: Filed[];
  #ids: Set<string>;
  #byText: Map<string, Filed[]>;
  #added = new Set<Filed>();
  #changes = new Map<Filed, Change>();

  constructor(readonly run: Run) {
    this.all = allLessons(run);
    this.#ids = new Set(this.all.map(({ id }) => id));
    this.#byText = Map.groupBy(this.all, textOf);
  }

  /** More than one has an id if the user has typed the same lesson into two files. */
  find(id: string): Filed[] {
    const lessons = this.all.filter((lesson) => lesson.id === id);
    if (!lessons.length) throw new Fault(`There is no lesson "${id}". "footnote lessons list" shows their ids.`);
    return lessons;
  }

  change(lesson: Filed, change: Change): void {
    if (!this.#added.has(lesson)) this.#changes.set(lesson, { ...this.#changes.get(lesson), ...change });
    Object.assign(lesson, change);
  }

  /** Adds a lesson or, if the user is saying a known one again, reinforces that. An import is not a saying. */
  take(draft: Draft, isSaid = true): Outcome {
    const objection = objectionTo(draft);
    if (objection) throw new Fault(`That lesson was not saved: ${objection}.`);
    const lesson = this.#complete(draft);
    const text = textOf(lesson);
    const related = isSaid ? this.#sharingWords(lesson) : [];
    const known = [
      ...this.#byText.get(text) ?? [],
      ...related.filter((other) => repeats(stanceFor(lesson), stanceFor(other))),
    ]
      .find((other) =>
        (other.project === lesson.project || other.project === ALL && other.state === "active") &&
        `${other.paths}` === `${lesson.paths}`
      );
    if (!known) {
      this.all.push(lesson);
      this.#added.add(lesson);
      this.#ids.add(lesson.id);
      this.#byText.set(text, [...this.#byText.get(text) ?? [], lesson]);
      return { lesson, result: "added", conflicts: conflictFinder(related)(lesson) };
    }
    // Only the user's explicit word makes a rule, or brings back one that they turned down.
    if (!isSaid || lesson.state !== "active" && !isLive(known)) {
      return { lesson: known, result: "known", conflicts: [] };
    }
    const { state, source, confidence } = lesson;
    this.change(known, { reinforced: known.reinforced + 1, ...state === "active" && { state, source, confidence } });
    return { lesson: known, result: "reinforced", conflicts: conflictFinder(related)(known) };
  }

  save(): void {
    for (const domain of new Set([...this.#added, ...this.#changes.keys()].map((lesson) => lesson.domain))) {
      const file = this.#read(domain);
      const changes = new Map(
        [...this.#changes].filter(([lesson]) => lesson.domain === domain).map(([{ id }, change]) => [id, change]),
      );
      const before = settled(file.text);
      let text = "";
      let done = 0;
      for (const placed of changes.size ? readLessons(before) : []) {
        if (!changes.has(placed.lesson.id)) continue;
        text += before.slice(done, placed.start) + changedEntry(before, placed, changes.get(placed.lesson.id)!);
        done = placed.end;
      }
      text += before.slice(done);
      const added = [...this.#added].filter((lesson) => lesson.domain === domain);
      if (added.length) text = appendLessons(text, domain, added);
      keepBackup(this.run, file.stem, file.text);
      saveUnlessShrunk(this.run, file, text, lostLessons);
      keepBackup(this.run, file.stem, text);
      trace(this.run, `lessons/${domain}.md: ${added.length} added, ${changes.size} changed`);
    }
  }

  /** Only a lesson with one of another's words can repeat or contradict it, and that is quick to tell. */
  #sharingWords(lesson: Lesson): Filed[] {
    const words = [...stanceFor(lesson).keys()];
    return this.all.filter((other) => {
      const text = fold(textOf(other)).replaceAll("'", "");
      return words.some((word) => text.includes(word));
    });
  }

  #read(domain: string): GuardedFile {
    const path = fileOf(this.run, domain);
    const stem = `${this.run.paths.home}/backups/lessons/${domain}`;
    return { path, stem, stamp: stampOf(path), text: readText(path, FILE_LIMIT_MB) ?? "" };
  }

  #complete(draft: Draft): Filed {
    const text = textOf(draft);
    let id = fingerprint(text + draft.project).slice(0, 6);
    while (this.#ids.has(id)) id = fingerprint(id + text).slice(0, 6);
    const given = Object.fromEntries(Object.entries(draft).filter(([, value]) => value !== undefined)) as Draft;
    return {
      example: "",
      tags: [],
      discovered: this.run.today,
      source: "explicit",
      confidence: "high",
      reinforced: 0,
      trigger: "",
      domain: draft.domain ?? guessDomain(`${text} ${draft.paths ?? ""}`),
      // A file's paths apply to a lesson that the user files there, not to one that lands there by a guess.
      paths: draft.domain && !draft.paths ? pathsOf(this.#read(draft.domain).text) : [],
      ...given,
      id,
    };
  }
}

export function lockLessons(run: Run): Promise<Disposable> {
  return lock(`${run.paths.cache}/lessons.lock`, 10_000);
}
