// One entry of a file of lessons: a title, then prose, code and `**Name**: value` fields. It is Claude Learn's format too.
import { listOf, MASK, maskBlocks } from "../../text/markdown.ts";
import { fingerprint, oneLine } from "../../text/plain.ts";
import { leadingDay } from "../../time.ts";
import { ALL, CONFIDENCES, type Lesson, SOURCES, STATES } from "../rules/lesson.ts";

const NAMES = "id|state|project|paths|discovered|stated|source|confidence|reinforced|trigger|description|example|tags";
/** `**Name**:`, `**Name:**`, or `**Example** (where):`. */
const LABEL = String.raw`\*\*(${NAMES})(?:\*\*(?: \([^\r\n]{0,200}?\))? ?:|:\*\*)[ \t]*`;
/** A bar separates fields only where another one follows, since a description may hold one. */
const FIELD = new RegExp(String.raw`(?:^[ \t]*(?:[-*] )?| \| )${LABEL}(.*?)(?= \| \*\*\w+(?:\*\*|:)|$)`, "gim");
export const FIELD_LINE = new RegExp(String.raw`^[ \t]*(?:[-*] )?${LABEL}`, "i");
/** A comment, or else a fenced block with its indent and its content. It is tried only where one has been masked. */
const BLOCK = /[ \t]*<!--[^]*?-->|([ \t]*)(`{3,}(?!`)|~{3,}(?!~)).*\n([^]*?)\n?^[ \t>]*\2[`~]*[ \t]*$/my;

type Fields = Record<string, string | undefined>;

/** The fenced blocks. One under a bare Description label is the rule itself; one under no label is a part of it. */
function blocksIn(typed: string, masked: string): { rule?: string; example?: string; parts: string[] } {
  const blocks: ReturnType<typeof blocksIn> = { parts: [] };
  if (!masked.includes(MASK)) return blocks;
  const body = typed.replace(/\r\n?/g, "\n");
  let done = 0;
  for (const { index } of masked.replace(/\r\n?/g, "\n").matchAll(/^[ \t]*\0/gm)) {
    if (index < done) continue;
    BLOCK.lastIndex = index;
    const [whole = "", indent, , content] = BLOCK.exec(body) ?? [];
    done = index + whole.length;
    if (content === undefined) continue;
    const lineAbove = body.slice(Math.max(0, index - 300), index).trimEnd().split("\n").at(-1)!;
    if (lineAbove === "**Description**:") blocks.rule = content;
    else if (/\*\*example\b/i.test(lineAbove)) blocks.example ??= content;
    else blocks.parts.push(whole.trimStart().replaceAll(`\n${indent}`, "\n"));
  }
  return blocks;
}

function choiceOf<Choice extends string>(value: string | undefined, choices: readonly Choice[]): Choice | undefined {
  return choices.find((choice) => value?.toLowerCase().startsWith(choice));
}

function projectIn(value = ""): string {
  if (/^(?:all|global|any|)$/i.test(value)) return ALL;
  try {
    if (value.startsWith('"')) return JSON.parse(value);
  } catch { /* Typed by hand, so it is taken as it stands. */ }
  return value.replace(/^`|(?<=.)\/?`?$/g, "");
}

/** The lesson, and the fields that the entry spells out. `masked` is the body with its blocks hidden. */
export function readEntry(
  entry: { heading: string; body: string; masked: string },
  file: { domain: string; paths: string[] },
): { lesson: Lesson; fields: Fields } {
  const fields: Fields = {};
  const rest = entry.masked.replace(FIELD, (_, name: string, value: string) => {
    fields[name.toLowerCase()] = value.trim().replaceAll("\\| **", "| **");
    return name.toLowerCase() === "description" ? ` ${fields.description}` : "";
  });
  const title = oneLine(entry.heading);
  const prose = oneLine(rest.replaceAll(MASK, ""));
  const blocks = blocksIn(entry.body, entry.masked);
  const lesson: Lesson = {
    id: oneLine(fields.id ?? "") || fingerprint(title + prose + fields.project).slice(0, 6),
    title,
    description: [blocks.rule, prose, ...blocks.parts].filter(Boolean).join("\n"),
    example: blocks.example ?? fields.example ?? "",
    tags: listOf(fields.tags),
    // A state that the user mistyped is not taken for their consent.
    state: fields.state ? choiceOf(fields.state, STATES) ?? "pending" : "active",
    project: projectIn(fields.project),
    paths: fields.paths === undefined ? file.paths : listOf(fields.paths).filter((glob) => glob !== "any"),
    discovered: leadingDay(fields.discovered),
    stated: leadingDay(fields.stated) && fields.stated!,
    source: choiceOf(fields.source, SOURCES) ?? "explicit",
    confidence: choiceOf(fields.confidence, CONFIDENCES) ?? "medium",
    reinforced: Math.max(0, parseInt(fields.reinforced ?? "") || 0),
    trigger: fields.trigger?.replace(/^"|"$/g, "") ?? "",
    domain: file.domain,
  };
  return { lesson, fields };
}

/** A value that cannot end its line, or open another field. */
function written(name: string, value: string): string {
  const isOddName = name === "project" && (value !== oneLine(value) || /[`|]|^"/.test(value));
  if (isOddName) return JSON.stringify(value).replace(/[|\u2028\u2029]/g, escapedInJson);
  return value.replace(/[\0\r\n\u2028\u2029]+/g, " ").replaceAll("| **", "\\| **");
}

function escapedInJson(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

function fieldLine(values: Fields): string {
  const given = Object.entries(values).filter(([, value]) => value);
  const fields = given.map(([name, value]) => `**${name[0].toUpperCase()}${name.slice(1)}**: ${written(name, value!)}`);
  return fields.join(" | ");
}

/** Text under a label, in a fence that nothing in the text can close. */
function fenced(label: string, text: string): string[] {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return [`**${label}**:`, fence, ...text.split("\n"), fence];
}

/** An entry's lines. The one with the id closes it. */
export function entryLines(lesson: Lesson, filePaths: string[]): string[] {
  const { id, title, description, example, state, project, paths, stated, source, confidence, trigger } = lesson;
  const lines = [`### ${oneLine(title)}`];
  if (description !== oneLine(description) || description.includes("| **")) {
    lines.push(...fenced("Description", description));
  } else if (description) lines.push(fieldLine({ description }));
  if (example) lines.push(...fenced("Example", example));
  const globs = paths.map((glob) => `\`${glob}\``).join(", ") || "any";
  const fields = fieldLine({
    id,
    state,
    project,
    paths: paths.join() === filePaths.join() ? "" : globs,
    discovered: lesson.discovered || "unknown",
    stated,
    source,
    confidence,
    reinforced: String(lesson.reinforced),
    tags: lesson.tags.join(", "),
    trigger: trigger && `"${trigger}"`,
  });
  return [...lines, fields];
}

/** The entry with some fields set, and the rest as it was typed. `newLine` opens a line for those that it lacks. */
export function withFields(entry: string, values: Fields, newLine: string): string {
  const lacking = { ...values };
  const bodyAt = entry.search(/[\r\n]|$/);
  let text = entry;
  for (const { 0: whole, 1: label, 2: old, index } of [...maskBlocks(entry).matchAll(FIELD)].reverse()) {
    const name = label.toLowerCase();
    const value = values[name];
    if (index < bodyAt || value === undefined) continue;
    const end = index + whole.length;
    text = text.slice(0, end - old.length) + written(name, value) + text.slice(end);
    delete lacking[name];
  }
  const added = fieldLine(lacking);
  return added ? text + newLine + added : text;
}
