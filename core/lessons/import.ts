// Lessons from other tools' files: Claude Learn, Hypomnema's feedback pages, and plain rules such as CLAUDE.md.
import { explain } from "../errors.ts";
import type { Project } from "../project.ts";
import { absolute, basename, dirname, portable } from "../store/paths.ts";
import { readText, stat } from "../store/read.ts";
import { ignoreTest, walk } from "../store/tree.ts";
import { type Document, readDocument, textField } from "../text/front_matter.ts";
import { listOf, MASK, maskBlocks } from "../text/markdown.ts";
import { clip, oneLine } from "../text/plain.ts";
import { holdsSecret } from "../text/secrets.ts";
import { isDay } from "../time.ts";
import { ALL, pathsOf, readLessons, titled } from "./formats/lesson_file.ts";
import { settled } from "./formats/union_merge.ts";
import { FILE_LIMIT_MB } from "./cache.ts";
import type { Draft } from "./store.ts";

export interface Found {
  /** The file, and the entry in it if it has several. */
  where: string;
  draft?: Draft;
  /** Why there is no draft. */
  skipped?: string;
}

export interface Destination {
  /** The project of a lesson whose file names none. */
  scope: string;
  current: Project;
  user: string;
}

/** Names an entry by its start, unless that would print a credential. */
function placeOf(name: string, text: string): string {
  return text && !holdsSecret(text) ? `${name}: ${clip(text, 50)}` : name;
}

function fromEntries(text: string, name: string, { scope }: Destination): Found[] {
  // An export has every domain in it, so they are guessed afresh.
  const domain = text.startsWith("# Lessons\n") ? undefined : /^[a-z][\w-]{0,39}(?=\.)/.exec(name)?.[0].toLowerCase();
  return readLessons(settled(text)).map(({ lesson, given }) => ({
    where: placeOf(name, lesson.title),
    draft: {
      ...lesson,
      domain,
      project: given.includes("project") ? lesson.project : scope,
      discovered: lesson.discovered || undefined,
    },
  }));
}

/** Hypomnema names a project by its path with dashes for `/` and `.`, which cannot be undone, or by a project page. */
function projectNamed(id: string, vault: string, { current, user }: Destination): string | undefined {
  const encoded = (path: string): string => absolute(path, user).replace(/[/.]/g, "-");
  if (encoded(current.id) === id) return current.id;
  const indexes = walk(`${vault}/projects`).files.filter((file) => /^[^/]+\/index\.md$/.test(file));
  for (const file of indexes) {
    const folder = textField(readDocument(readText(`${vault}/projects/${file}`, 1)!), "working_dir");
    if (/^[~/]|^\w:/.test(folder) && (dirname(file) === id || encoded(folder) === id)) {
      return portable(absolute(folder, user), user);
    }
  }
}

function fromFeedback(page: Document, name: string, vault: string | undefined, to: Destination): Found {
  const field = (key: string): string => oneLine(textField(page, key));
  if (field("status") && field("status") !== "active") {
    return { where: name, skipped: `its status is ${field("status")}` };
  }
  const id = /^project:\s*(.+)/.exec(field("scope"))?.[1];
  const project = id ? projectNamed(id, vault ?? "", to) : ALL;
  if (!project) {
    return { where: name, skipped: `it is for the project ${id}; run the import from that project's folder` };
  }
  const rule = field("memory_summary") || oneLine(/^## 규칙\s+([^]*?)(?=^#|$(?![^]))/m.exec(page.body)?.[1] ?? "") ||
    field("title");
  const priority = Number(field("priority")) || 3;
  const draft: Draft = {
    ...titled(rule),
    state: "active",
    project,
    tags: listOf(page.fields.tags),
    confidence: priority > 3 ? "high" : priority < 3 ? "low" : "medium",
    discovered: [field("created"), field("updated")].find(isDay),
  };
  return { where: name, draft };
}

const QUALIFIES =
  /n['’]t|\b(?:never|not?|donts?|avoid|forbidden|prohibited|banned|bad|anti|mistakes?|pitfalls?|deprecated|only|when|if|before|after|nu|niciodată)\b|[❌🚫⛔]/iu;

/** Each bullet, with what is nested under it, and each paragraph is a rule. */
function fromRules(text: string, body: string, name: string, { scope }: Destination): Found[] {
  const found: Found[] = [];
  const own = body.replace(/<!--\s*HYPO:FEEDBACK-SYNC:START[^]*?HYPO:FEEDBACK-SYNC:END[^>]*-->/g, () => {
    found.push({
      where: `${name}: HYPO:FEEDBACK-SYNC block`,
      skipped: "it is a copy of Hypomnema's feedback pages; import those",
    });
    return "";
  });
  const paths = pathsOf(text);
  const blocks = maskBlocks(own.normalize("NFC").replaceAll("\xa0", " ")).replace(/\r\n?/g, "\n")
    .split(/\n(?:[ \t]*\n)+(?=\S)|\n(?=[-*+] |\d+[.)] |#)|(?<=^#.*)\n/m);
  // What stands above a list can turn its meaning around, so it goes with each of its items.
  let [heading, lead] = ["", ""];
  for (const block of blocks) {
    const bullet = /^(?:[-*+]|\d+[.)]) +(?:\[[ x]\] )?/.exec(block)?.[0];
    const rule = oneLine(
      block.slice(bullet?.length).replaceAll(MASK, "").replace(/\n\s*[-*+] /g, "; ").replace(":;", ":"),
    );
    const where = placeOf(name, rule);
    if (block.includes(MASK)) found.push({ where, skipped: "code blocks and comments are left out" });
    if (/^[-=*_ ]*$/.test(rule)) continue;
    const label = bullet ? undefined : /^#+ (.*?):?$|^\*\*([^*]+?):?\*\*:?$|^(.*):$/.exec(rule)?.slice(1).find(Boolean);
    if (!bullet) lead = label && !rule.startsWith("#") ? `${label}: ` : "";
    if (label && rule.startsWith("#")) heading = QUALIFIES.test(label) ? `${label}: ` : "";
    if (label) continue;
    const draft: Draft = {
      ...titled(heading + lead + rule),
      state: "active",
      project: scope,
      paths,
      confidence: "medium",
    };
    found.push(/^[|@]/.test(rule) ? { where, skipped: "it is a table or an @ import" } : { where, draft });
  }
  return found;
}

/** The vault that a feedback page or folder lies in. */
export function vaultAround(path: string): string | undefined {
  const top = path.replace(/\/pages(?:\/feedback(?:\/.*)?)?$/, "");
  return stat(`${top}/hypo-config.md`) ? top : undefined;
}

export async function findLessons(path: string, vault: string | undefined, to: Destination): Promise<Found[]> {
  const top = vault && path.length <= `${vault}/pages`.length ? `${vault}/pages/feedback` : path;
  const files = stat(top)?.isFile
    ? [top]
    : walk(top).files.filter((file) => !file.includes("node_modules/")).map((file) => `${top}/${file}`);
  const isIgnored = vault ? await ignoreTest(`${vault}/.hypoignore`) : () => false;
  return files.flatMap((file): Found | Found[] => {
    const name = basename(file);
    if (file !== path && (!/\.mdc?$/i.test(name) || name.startsWith("_"))) {
      return { where: name, skipped: "it is not a file of rules" };
    }
    if (isIgnored(file.slice(`${vault}/`.length))) return { where: name, skipped: ".hypoignore lists it" };
    try {
      const text = readText(file, FILE_LIMIT_MB)!;
      const page = readDocument(text);
      if (textField(page, "type") === "feedback") return fromFeedback(page, name, vault, to);
      const hasEntries = readLessons(text).some(({ given }) =>
        given.some((name) => ["id", "discovered", "confidence"].includes(name))
      );
      if (hasEntries) return fromEntries(text, name, to);
      const isRules = file === path || /^(?:CLAUDE(?:\.local)?|AGENTS)\.md$/.test(name) ||
        /\/(?:rules|lessons)\//.test(file);
      return isRules
        ? fromRules(text, page.body, name, to)
        : { where: name, skipped: "it may not be a file of rules; name it to import it" };
    } catch (error) {
      return { where: name, skipped: explain(error) };
    }
  });
}
