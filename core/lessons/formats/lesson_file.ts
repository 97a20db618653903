// A file of lessons. Changes splice the text, and leave the rest as it was typed.
import { lineEnd, listOf, maskBlocks, splitFrontMatter } from "../../text/markdown.ts";
import { fingerprint } from "../../text/plain.ts";
import { type Lesson, under } from "../rules/lesson.ts";
import { entryLines, readEntry, withFields } from "./entry.ts";
import { outlineOf, type Place } from "./outline.ts";
import { settled } from "./union_merge.ts";

export interface Entry {
  lesson: Lesson;
  /** The names of the fields that it spells out. */
  given: string[];
  place: Place;
}

export interface LessonFile {
  domain: string;
  /** From the front matter: the paths of each lesson that has none of its own. */
  paths: string[];
  text: string;
  entries: Entry[];
  /** A heading or a sentence would qualify a bullet that is typed at the end. */
  endsUnderHeading: boolean;
}

const NO_PATHS = "paths: []";
/** These are set in place. A change to any other has the entry written afresh. */
const SET_IN_PLACE = ["state", "project", "stated", "source", "confidence", "reinforced"];

/** The paths in a file's front matter. The YAML library is slow to load, and footnote's own files do not need it. */
export async function pathsIn(text: string): Promise<string[]> {
  const head = splitFrontMatter(text).head?.trim();
  if (!head || head === NO_PATHS) return [];
  const { readDocument } = await import("../../text/front_matter.ts");
  const { fields } = readDocument(text);
  return listOf(fields.paths ?? fields.globs);
}

/** The headings but for the file's own name, which says nothing about a rule. */
function qualifying(above: string[], domain: string): string[] {
  return above.filter((text) => !["lessons", `lessons: ${domain}`, domain].includes(text.toLowerCase()));
}

/** An entry that was copied as a template has another's id, and gets one of its own. An exact copy keeps it. */
function distinctId(lesson: Lesson, heading: string, wordings: Map<string, string>): string {
  const wording = `${lesson.title}\n${lesson.description}`;
  let id = lesson.id;
  while ((wordings.get(id) ?? wording) !== wording) id = fingerprint(id + heading).slice(0, 6);
  wordings.set(id, wording);
  return id;
}

export function readLessonFile(raw: string, domain: string, paths: string[]): LessonFile {
  const text = settled(raw);
  const masked = maskBlocks(text);
  const { places, aboveEnd } = outlineOf(masked, text.length - splitFrontMatter(text).body.length);
  const wordings = new Map<string, string>();
  const entries = places.map((place) => {
    const { heading, bodyAt, end } = place;
    const parts = { heading, body: text.slice(bodyAt, end), masked: masked.slice(bodyAt, end) };
    const { lesson, fields } = readEntry(parts, { domain, paths });
    const ownTitle = lesson.title;
    // A dated entry was written by a program, to stand alone wherever in the file it lands.
    if (place.isBullet || !fields.discovered) lesson.title = under(qualifying(place.above, domain), ownTitle);
    lesson.id = distinctId(lesson, ownTitle, wordings);
    return { lesson, given: Object.keys(fields), place };
  });
  return { domain, paths, text, entries, endsUnderHeading: qualifying(aboveEnd, domain).length > 0 };
}

/** A file's lessons. One that stands in it twice counts once. */
export function lessonsIn({ entries }: LessonFile): Lesson[] {
  return [...new Map(entries.map(({ lesson }) => [lesson.id, lesson])).values()];
}

/** Empty for a bullet that must become an entry, which has no place in the middle of a list. */
function changedEntry(file: LessonFile, { lesson: old, place }: Entry, lesson: Lesson): string {
  const end = lineEnd(file.text);
  const names = (Object.keys(old) as (keyof Lesson)[]).filter((name) => `${old[name]}` !== `${lesson[name]}`);
  const isRewritten = names.some((name) => !SET_IN_PLACE.includes(name));
  if (isRewritten) return place.isBullet ? "" : entryLines(lesson, file.paths).join(end);
  // It is given an id if it had none, so that the id outlasts the change.
  const values = Object.fromEntries(["id" as const, ...names].map((name) => [name, `${lesson[name]}`]));
  return withFields(file.text.slice(place.start, place.end), values, place.isBullet ? `${end}  ` : end);
}

export function entriesText(lessons: Lesson[], filePaths: string[], end: string): string {
  return lessons.map((lesson) => end + entryLines(lesson, filePaths).join(end) + end).join("");
}

/** The file's text with each lesson in the place of the one with its id, or else at the end, and with `removed` gone. */
export function withLessons(file: LessonFile, lessons: Lesson[], removed: Set<string>): string {
  const byId = new Map(lessons.map((lesson) => [lesson.id, lesson]));
  const added = new Map(byId);
  let text = "";
  let done = 0;
  for (const entry of file.entries) {
    const { id } = entry.lesson;
    const lesson = byId.get(id);
    if (!lesson && !removed.has(id)) continue;
    const changed = lesson ? changedEntry(file, entry, lesson) : "";
    text += file.text.slice(done, entry.place.start) + changed;
    done = entry.place.end;
    if (changed) added.delete(id);
  }
  text += file.text.slice(done);
  if (!added.size) return text;

  const end = lineEnd(text);
  const title = `${end}# Lessons: ${file.domain}${end}`;
  if (!text.trim()) text = ["---", NO_PATHS, "---", title].join(end);
  if (!text.endsWith(end)) text += end;
  // A bullet that is typed under the new entries must not fall under a "Never" far above them.
  if (file.endsUnderHeading) text += title;
  return text + entriesText([...added.values()], file.paths, end);
}
