// Lessons travel by id, and merge field by field.
import { Busy, Fault } from "../errors.ts";
import { readLessonFile } from "../lessons/formats/lesson_file.ts";
import { ALL, type Lesson } from "../lessons/rules/lesson.ts";
import { fileOf, lockLessons, readLessons, saveLessons, type Stored } from "../lessons/store.ts";
import type { Run } from "../run.ts";
import { isLink } from "../store/read.ts";
import { fingerprint } from "../text/plain.ts";
import type { Change, Holding, Kind } from "./kind.ts";
import { areTexts, earlier, mergeFields } from "./rules/fields.ts";
import { judge } from "./rules/lesson_damage.ts";
import { type Merged, same } from "./rules/versions.ts";
import { some } from "./wording.ts";

interface HeldLessons extends Holding<Lesson> {
  stored: Stored;
  /** The ids of entries that were cut off. */
  fragments: string[];
}

/** Where two machines decided otherwise, the later in this list stands: a wrong order is worse than none. */
const STATE_ORDER = ["pending", "archived", "active", "rejected"];
/** A name for a file in the lessons folder. */
const DOMAIN = /^[^./\\\p{Cc}][^/\\\p{Cc}]{0,200}$/u;

function isSound(lesson: Lesson, key: string): boolean {
  const { id, tags, paths, reinforced, ...texts } = lesson;
  const hasLists = Array.isArray(tags) && Array.isArray(paths);
  return id === key && !!texts.title && hasLists &&
    areTexts([...Object.values(texts), ...tags, ...paths, texts.domain]) &&
    Number.isInteger(reinforced) && STATE_ORDER.includes(texts.state) && DOMAIN.test(texts.domain);
}

function linkedDomains(run: Run, { files }: Stored): Set<string> {
  return new Set([...files.keys()].filter((domain) => isLink(fileOf(run, domain))));
}

/** The memo holds each file's text. */
async function read(run: Run, memo: unknown): Promise<HeldLessons> {
  const stored = await readLessons(run);
  const [unreadable] = stored.unreadable.values();
  if (unreadable) throw new Fault(unreadable);
  const links = linkedDomains(run, stored);
  const earlierTexts = new Map(Object.entries(memo ?? {}));
  const texts = new Map<string, string>();
  const deleted = new Set<string>();
  const fragments: string[] = [];
  for (const [domain, file] of stored.files) {
    const before = readLessonFile(earlierTexts.get(domain) ?? "", domain, file.paths);
    const verdict = judge(before, file);
    for (const id of verdict.deleted) deleted.add(id);
    if (verdict.fragment) fragments.push(verdict.fragment);
    texts.set(domain, verdict.fragment ? before.text : file.text);
  }
  const items = new Map(
    stored.lessons.filter(({ id }) => !fragments.includes(id)).map((lesson) => [lesson.id, lesson]),
  );
  const linked = stored.lessons.filter(({ domain }) => links.has(domain)).map(({ id }) => id);
  return { stored, fragments, items, linked, memo: Object.fromEntries(texts), wasRemoved: (id) => deleted.has(id) };
}

function wordsOf({ title, description, example }: Lesson): Pick<Lesson, "title" | "description" | "example"> {
  return { title, description, example };
}

/** The words go together. If both sides changed them, the second wording becomes a pending lesson of its own. */
function merge(base: Lesson | undefined, a: Lesson, b: Lesson): Merged<Lesson> {
  const fields = mergeFields(base, a, b, {
    ...a,
    state: STATE_ORDER.indexOf(a.state) > STATE_ORDER.indexOf(b.state) ? a.state : b.state,
    project: a.project === ALL ? b.project : a.project,
    tags: [...new Set([...a.tags, ...b.tags])],
    discovered: earlier(a.discovered, b.discovered),
    stated: a.stated > b.stated ? a.stated : b.stated,
  });
  const reinforced = Math.max(a.reinforced, b.reinforced, base ? a.reinforced + b.reinforced - base.reinforced : 0);
  const [first, second] = [a, b].map(wordsOf).filter((words) => !base || !same(words, wordsOf(base)));
  const value = { ...fields, ...first, reinforced };
  if (!second || same(first, second)) return { value };
  const id = fingerprint(JSON.stringify([b.id, second])).slice(0, 6);
  return { value, isClash: true, spares: [[id, { ...b, id, state: "pending" }]] };
}

function stampsOf({ files }: Stored): string[] {
  return [...files].map(([domain, { stamp }]) => domain + stamp);
}

async function save(run: Run, held: HeldLessons, changes: Change<Lesson>[]): Promise<Map<string, unknown>> {
  using _lock = await lockLessons(run);
  let stored = await readLessons(run);
  if (!same(stampsOf(stored), stampsOf(held.stored))) throw new Busy("The lessons changed while they were merged.");
  if (held.fragments.length) {
    saveLessons(run, stored, [], held.fragments);
    stored = await readLessons(run);
  }
  const removed = changes.filter(({ after }) => !after).map(({ key }) => key);
  const links = linkedDomains(run, stored);
  const lessons = changes.flatMap(({ after }) => after ?? []).map((lesson) =>
    links.has(lesson.domain) ? { ...lesson, domain: `${lesson.domain}-synced` } : lesson
  );
  saveLessons(run, stored, lessons, removed);
  return new Map();
}

export const LESSONS: Kind<Lesson, HeldLessons> = {
  name: "lessons",
  folder: ({ lessons }) => lessons,
  isSound,
  read,
  merge,
  save,
  healedNotice: (lessons) =>
    `Sync put back lessons that were missing here: ${some(lessons.map(({ title }) => title))}. ` +
    'To be rid of one on all machines: "footnote lessons reject ID".',
  clashNotice: (lessons) =>
    `Two machines both changed ${some(lessons.map(({ title }) => title))}, and sync kept all that was written. ` +
    'Look it over with "footnote lessons list".',
};
