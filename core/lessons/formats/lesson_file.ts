// The format of a file of lessons, which is also Claude Learn's. Edits splice the text and leave the rest as typed.
import { lineEnd, listOf, MASK, maskBlocks, plainFields, splitFrontMatter } from "../../text/markdown.ts";
import { clip, fingerprint, oneLine } from "../../text/plain.ts";
import { type Day, leadingDay } from "../../time.ts";
import { settled } from "./union_merge.ts";

export const STATES = ["active", "pending", "rejected", "archived"] as const;
export const SOURCES = ["explicit", "repeated", "inferred"] as const;
export const CONFIDENCES = ["high", "medium", "low"] as const;
/** The project of a lesson that is for every project. */
export const ALL = "all";

export interface Lesson {
  id: string;
  title: string;
  /** Empty if the title says it all. */
  description: string;
  example: string;
  tags: string[];
  state: typeof STATES[number];
  project: string;
  /** The files that it is for; none means that it loads at session start. */
  paths: string[];
  discovered: Day;
  source: typeof SOURCES[number];
  confidence: typeof CONFIDENCES[number];
  reinforced: number;
  trigger: string;
}

export interface Placed {
  lesson: Lesson;
  /** The names of the fields that the entry spells out. */
  given: string[];
  start: number;
  end: number;
}

export type Change = Partial<Pick<Lesson, "state" | "project" | "source" | "confidence" | "reinforced">>;

const NAMES = "id|state|project|paths|discovered|source|confidence|reinforced|trigger|description|example|tags";
const LABEL = String.raw`\*\*(${NAMES})(?:\*\*(?: \([^\r\n]{0,200}?\))? ?:|:\*\*)[ \t]*`;
// A bar separates fields only where another one follows, since a description may hold one.
const FIELD = new RegExp(String.raw`(?:^[ \t]*(?:[-*] )?| \| )${LABEL}(.*?)(?= \| \*\*\w+(?:\*\*|:)|$)`, "gim");
const START = new RegExp(
  String.raw`^(?:(#{1,3})[ \t\xa0]+(.*)|(?:[-*+]|\d+\.)[ \t\xa0]+(?!\*\*(?:${NAMES})[*:])(.*)|---[ \t]*)$`,
  "gim",
);

/** The lesson as one line for a person or for Claude. */
export function textOf({ title, description }: Pick<Lesson, "title" | "description">): string {
  if (!description) return title;
  return description.startsWith(title.replace(/…$/, "")) ? description : `${title}: ${description}`;
}

/** A rule as a title and, if it is too long for one, a description. */
export function titled(text: string): Pick<Lesson, "title" | "description"> {
  return text.length <= 100
    ? { title: text, description: "" }
    : { title: clip(text, 70).replace(/ \S*…$/, "…"), description: text };
}

function readEntry(
  text: string,
  masked: string,
  heading: string,
  filePaths: string[],
): Pick<Placed, "lesson" | "given"> {
  const fields: Record<string, string> = {};

  const prose = masked.replace(FIELD, (_, name: string, value: string) => {
    fields[name.toLowerCase()] = value.trim().replaceAll("\\| **", "| **");
    return /^description$/i.test(name) ? ` ${fields.description}` : "";
  });
  const choice = <T extends string>(name: string, choices: readonly T[], absent: T, unknown = absent): T =>
    fields[name] ? choices.find((choice) => fields[name].toLowerCase().startsWith(choice)) ?? unknown : absent;
  const title = oneLine(heading);
  const description = oneLine(prose.replaceAll(MASK, ""));
  const code = masked.includes(MASK) ? /^[ \t]*(`{3,}|~{3,}).*\r?\n([^]*?)\r?\n[ \t]*\1/m.exec(text)?.[2] : undefined;
  const lesson: Lesson = {
    id: oneLine(fields.id ?? "") || fingerprint(title + description + fields.project).slice(0, 6),
    title,
    description,
    example: code?.replaceAll("\r", "") ?? fields.example ?? "",
    tags: listOf(fields.tags),
    // A state that the user mistyped is not taken for their consent.
    state: choice("state", STATES, "active", "pending"),
    project: !fields.project || /^(?:all|global|any)$/i.test(fields.project)
      ? ALL
      : fields.project.replace(/^`|\/?`?$/g, ""),
    paths: fields.paths === undefined ? filePaths : listOf(fields.paths).filter((glob) => glob !== "any"),
    discovered: leadingDay(fields.discovered),
    source: choice("source", SOURCES, "explicit"),
    confidence: choice("confidence", CONFIDENCES, "medium"),
    reinforced: Math.max(0, parseInt(fields.reinforced) || 0),
    trigger: fields.trigger?.replace(/^"|"$/g, "") ?? "",
  };
  return { lesson, given: Object.keys(fields) };
}

export function pathsOf(file: string): string[] {
  const fields = plainFields(splitFrontMatter(file).head ?? "");
  return listOf(fields.paths ?? fields.globs);
}

/** Each `###` entry, and each bullet that stands outside one. */
export function readLessons(file: string): Placed[] {
  const masked = maskBlocks(file);
  const paths = pathsOf(file);
  const placed: Placed[] = [];
  let open: { start: number; bodyAt: number; heading: string; isBullet: boolean } | undefined;
  const close = (limit: number): void => {
    if (!open?.heading.trim()) return;
    const { start, bodyAt, heading, isBullet } = open;
    const body = masked.slice(bodyAt, limit);
    // A bullet ends at the first line that is not indented under it.
    const end = bodyAt + (isBullet ? body.split(/\n(?=\S)/, 1)[0] : body).trimEnd().length;
    placed.push({ ...readEntry(file.slice(bodyAt, end), masked.slice(bodyAt, end), heading, paths), start, end });
  };
  const { body } = splitFrontMatter(file);
  const from = file.length - body.length;
  for (const { 0: line, 1: level, 2: title, 3: bullet, index } of masked.slice(from).matchAll(START)) {
    const start = from + index;
    // Bullets under a title are its description, until the line with its id has closed it.
    if (bullet !== undefined && open && !open.isBullet && !masked.slice(open.bodyAt, start).includes("\n**Id**:")) {
      continue;
    }
    close(start);
    const heading = level === "###" ? title : bullet;
    open = heading === undefined ? undefined : { start, bodyAt: start + line.length, heading, isBullet: !level };
  }
  close(file.length);
  // An entry that was copied as a template has another's id, and gets one of its own.
  const titles = new Map<string, string>();
  for (const { lesson } of placed) {
    if ((titles.get(lesson.id) ?? lesson.title) !== lesson.title) {
      lesson.id = fingerprint(lesson.id + lesson.title).slice(0, 6);
    }
    titles.set(lesson.id, lesson.title);
  }
  return placed;
}

/** A file's lessons. One that two machines both saved counts once. */
export function lessonsIn(file: string): Lesson[] {
  return [
    ...new Map(readLessons(settled(file)).map(({ lesson }) => [lesson.id + lesson.description, lesson])).values(),
  ];
}

function field(name: string, value: string | number): string {
  return `**${name[0].toUpperCase()}${name.slice(1)}**: ${oneLine(`${value}`).replaceAll("| **", "\\| **")}`;
}

/** An entry's lines. The last one holds the id, so git cannot mistake two entries' ends for one when it merges. */
function linesOf(lesson: Lesson, filePaths: string[]): string[] {
  const { id, state, project, discovered, source, confidence, reinforced, trigger, tags, paths, example } = lesson;
  const fence = "`".repeat(Math.max(3, ...(example.match(/`+/g) ?? []).map((run) => run.length + 1)));
  const fields = {
    id,
    state,
    project,
    paths: `${paths}` === `${filePaths}` ? "" : paths.map((glob) => `\`${glob}\``).join(", ") || "any",
    discovered,
    source,
    confidence,
    reinforced,
    tags: tags.join(", "),
    trigger: trigger && `"${trigger}"`,
  };
  return [
    `### ${lesson.title}`,
    ...lesson.description ? [field("description", lesson.description)] : [],
    ...example ? ["**Example**:", fence, ...example.split("\n"), fence] : [],
    Object.entries(fields).filter(([, value]) => value !== "").map(([name, value]) => field(name, value)).join(" | "),
  ];
}

export function appendLessons(file: string, domain: string, lessons: Lesson[]): string {
  const text = file.trim() ? file : `---\npaths: []\n---\n\n# Lessons: ${domain}\n`;
  const [end, paths] = [lineEnd(text), pathsOf(text)];
  const entries = lessons.map((lesson) => end + linesOf(lesson, paths).join(end) + end);
  return text + (/[\r\n]$/.test(text) ? "" : end) + entries.join("");
}

/** The entry with some fields changed. It is given an id if it had none, so that the id outlasts the change. */
export function changedEntry(file: string, { lesson, given, start, end }: Placed, change: Change): string {
  const entry = file.slice(start, end);
  const values: Record<string, string | number> = { id: lesson.id, ...change };
  const bodyAt = entry.search(/[\r\n]|$/);
  const found = [...maskBlocks(entry).matchAll(FIELD)].filter((match) =>
    match.index >= bodyAt && match[1].toLowerCase() in values
  );
  const edited = found.reduceRight((text, { 0: whole, 1: name, 2: value, index }) => {
    const after = index + whole.length;
    return text.slice(0, after - value.length) + values[name.toLowerCase()] + text.slice(after);
  }, entry);
  const added = Object.keys(values).filter((name) => !given.includes(name)).map((name) => field(name, values[name]));
  return added.length ? edited + lineEnd(file) + (entry.startsWith("#") ? "" : "  ") + added.join(" | ") : edited;
}

/** A lesson's project as the user is told it. */
export function scopeName(project: string): string {
  return project === ALL ? "all projects" : project;
}

export function isLive({ state }: Lesson): boolean {
  return state === "active" || state === "pending";
}
