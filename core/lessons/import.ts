// Finding lessons in files that have a structure: Claude Learn's, Hypomnema's feedback pages and footnote's own.
// Which sentences of free-form Markdown are rules, and what they mean, is for Claude to say: /lessons-import.
import { explain } from "../errors.ts";
import { type Project, projectOf } from "../project.ts";
import { absolute, basename, dirname, within } from "../store/paths.ts";
import { readText, stat } from "../store/read.ts";
import { ignoreTest, walk } from "../store/tree.ts";
import { type Document, readDocument, textField } from "../text/front_matter.ts";
import { clip, oneLine } from "../text/plain.ts";
import { withoutSecrets } from "../text/secrets.ts";
import type { Draft } from "./add.ts";
import { readFeedback } from "./formats/feedback_page.ts";
import { type Entry, pathsIn, readLessonFile } from "./formats/lesson_file.ts";
import { ALL } from "./rules/lesson.ts";
import { FILE_LIMIT_MB } from "./store.ts";

export interface Found {
  /** The file, and the entry in it if it has several. */
  where: string;
  draft?: Draft;
  /** Why there is no draft. */
  skipped?: string;
}

export interface Source {
  path: string;
  /** The Hypomnema vault that it lies in. */
  vault?: string;
  /** The project of a lesson that names none, and lies in no project below `path`. */
  scope: string;
  current: Project;
  user: string;
}

export const FREE_FORM = "it is free-form Markdown";

/** How footnote's own files, backups and exports are headed. */
const OWN_HEADING = /^# Lessons(: .*)?\r?$/m;

/** A folder may hold several projects, and each keeps its own rules. */
function scopeOf(file: string, { path, scope, user }: Source): string {
  if (scope === ALL || file === path) return scope;
  const [owner] = file.split("/.claude/");
  const project = projectOf(owner === file ? dirname(file) : owner, user);
  const isProject = project.isRepository || owner !== file;
  if (project.root === user) return ALL;
  return isProject && project.root !== path && within(project.root, path) ? project.id : scope;
}

function isStructured({ given }: Entry): boolean {
  return ["id", "discovered", "confidence"].some((name) => given.includes(name));
}

async function fromEntries(text: string, file: string, source: Source): Promise<Found[]> {
  const name = basename(file);
  const domain = /^[a-z][\w-]{0,39}(?=\.)/.exec(name)?.[0].toLowerCase();
  const { entries } = readLessonFile(text, domain ?? "", await pathsIn(text));
  if (!entries.some(isStructured)) return [{ where: file, skipped: FREE_FORM }];
  const ownHeading = OWN_HEADING.exec(text);
  // An export has every domain in it, so they are guessed afresh.
  const isExport = !!ownHeading && !ownHeading[1];
  const scope = scopeOf(file, source);
  return entries.map((entry) => {
    const { lesson, given } = entry;
    const where = `${name}: ${clip(oneLine(withoutSecrets(lesson.title)), 50)}`;
    if (!ownHeading && !isStructured(entry)) return { where, skipped: FREE_FORM };
    const id = given.includes("id") ? lesson.id : undefined;
    const project = given.includes("project") ? lesson.project : scope;
    return { where, draft: { ...lesson, id, project, domain: isExport ? undefined : domain } };
  });
}

/** Hypomnema names a project by its path with dashes for `/` and `.`, which cannot be undone, or by a project page. */
function projectNamed(name: string, { vault, current, user }: Source): string | undefined {
  const encoded = (path: string): string => path.replace(/[/.]/g, "-");
  if (encoded(current.root) === name) return current.id;
  const indexes = vault ? walk(`${vault}/projects`).files.filter((file) => /^[^/]+\/index\.md$/.test(file)) : [];
  for (const file of indexes) {
    const given = textField(readDocument(readText(`${vault}/projects/${file}`, 1)!), "working_dir");
    if (!/^[~/]|^\w:/.test(given)) continue;
    const folder = absolute(given, user);
    if (dirname(file) === name || encoded(folder) === name) return projectOf(folder, user).id;
  }
}

function fromFeedback(page: Document, where: string, source: Source): Found {
  const { status, projectName, fields } = readFeedback(page);
  if (status !== "active") return { where, skipped: `its status is ${status}` };
  const project = projectName ? projectNamed(projectName, source) : ALL;
  if (!project) {
    return { where, skipped: `it is for the project ${projectName}; run the import from that project's folder` };
  }
  return { where, draft: { ...fields, state: "active", project } };
}

async function fromFile(file: string, source: Source): Promise<Found[]> {
  if (file.endsWith(".json")) return [{ where: basename(file), skipped: "only an export in Markdown is read back" }];
  try {
    const text = readText(file, FILE_LIMIT_MB)!;
    const page = readDocument(text);
    if (textField(page, "type") === "feedback") return [fromFeedback(page, basename(file), source)];
    return await fromEntries(text, file, source);
  } catch (error) {
    return [{ where: basename(file), skipped: explain(error) }];
  }
}

/** The Markdown files in a folder. Of hidden folders, only `.claude/rules` is looked into. */
function markdownIn(folder: string): string[] {
  const { files, passedOver } = walk(folder);
  const hidden = passedOver.filter(({ path, isLink }) => !isLink && basename(path) === ".claude");
  const rules = hidden.flatMap(({ path }) =>
    walk(`${folder}/${path}/rules`).files.map((file) => `${path}/rules/${file}`)
  );
  const wanted = [...files, ...rules].filter((file) =>
    /\.mdc?$/i.test(file) && !/(?:^|\/)(?:node_modules\/|_[^/]*$)/.test(file)
  );
  return wanted.map((file) => `${folder}/${file}`);
}

/** The vault that a feedback page or folder lies in. */
export function vaultAround(path: string): string | undefined {
  const top = path.replace(/\/pages(?:\/feedback(?:\/.*)?)?$/, "");
  return stat(`${top}/hypo-config.md`) ? top : undefined;
}

export async function findLessons(source: Source): Promise<Found[]> {
  const { path, vault } = source;
  const top = vault && within(`${vault}/pages`, path) ? `${vault}/pages/feedback` : path;
  const isIgnored = vault ? await ignoreTest(`${vault}/.hypoignore`) : undefined;
  const found: Found[][] = [];
  for (const file of stat(top)?.isFile ? [top] : markdownIn(top)) {
    if (isIgnored?.(file.slice(`${vault}/`.length))) {
      found.push([{ where: basename(file), skipped: ".hypoignore lists it" }]);
    } else found.push(await fromFile(file, source));
  }
  return found.flat();
}
