// Reads a folder of notes, which may be a Hypomnema or Obsidian vault or a part of one, and changes nothing in it.
import { Fault } from "../errors.ts";
import type { Run } from "../run.ts";
import { basename, dirname, join, within } from "../store/paths.ts";
import { decode, isFile, MB, readText, stat } from "../store/read.ts";
import { ignoreTest, walk } from "../store/tree.ts";
import { readDocument, textField } from "../text/front_matter.ts";
import { HYPOMNEMA_OWN, summariesIn, withSummary } from "./formats/hypomnema.ts";
import { GENERATED } from "./formats/index_page.ts";
import { exclusionTest } from "./formats/obsidian.ts";
import { IGNORE_FILE, isSource, placed } from "./rules/names.ts";
import { hiddenTest, PAGE_LIMIT_MB } from "./store.ts";

export interface Skipped {
  path: string;
  reason: string;
}

export interface Vault {
  top: string;
  /** Those that its owner has not marked as private, by their paths from the top. */
  files: string[];
  skipped: Skipped[];
  isHypomnema: boolean;
  /** An Obsidian vault holds all of somebody's life, so they must say which of its folders to take. */
  needsChoice: boolean;
  summaries: Map<string, string>;
}

/** A folder's reason to keep some of its files out. It is asked about paths from that folder. */
interface Bar {
  folder: string;
  reason: string;
  has: (path: string) => boolean;
}

const FILE_LIMIT_MB = 100;
const OBSIDIAN_SETTINGS = ".obsidian/app.json";
const HYPOMNEMA_MARK = "hypo-config.md";

function foldersAround(folder: string): string[] {
  return folder === dirname(folder) ? [folder] : [folder, ...foldersAround(dirname(folder))];
}

/** The files in and above `top` that say what is private in it. This must run before the sandbox narrows. */
export function marksAround(top: string): string[] {
  const names = [".hypoignore", IGNORE_FILE, OBSIDIAN_SETTINGS, HYPOMNEMA_MARK];
  return foldersAround(top).flatMap((folder) => names.map((name) => join(folder, name))).filter(isFile);
}

async function barOf(run: Run, mark: string): Promise<Bar | undefined> {
  const folder = dirname(mark);
  switch (basename(mark)) {
    case ".hypoignore":
      return { folder, reason: "listed in .hypoignore", has: await ignoreTest(mark) };
    case IGNORE_FILE:
      return { folder, reason: `listed in ${IGNORE_FILE}`, has: await hiddenTest(run, folder) };
    case HYPOMNEMA_MARK:
      return { folder, reason: "Hypomnema's own file", has: (path) => HYPOMNEMA_OWN.test(path) };
    case ".obsidian":
      return { folder, reason: "in an Obsidian vault, which must be imported by itself", has: () => true };
    case basename(OBSIDIAN_SETTINGS): {
      const has = exclusionTest(readText(mark, 1) ?? "", mark);
      return { folder: dirname(folder), reason: "listed in Obsidian's excluded files", has };
    }
  }
}

export async function openVault(run: Run, top: string, marks: string[]): Promise<Vault> {
  const tree = walk(top);
  const hidden = tree.passedOver.map(({ path }) => path);
  const inner = hidden.filter((path) => path.includes("/")).map((path) => join(top, path));
  const found = await Promise.all([...marks, ...inner].map((mark) => barOf(run, mark)));
  const bars = found.filter((bar) => bar !== undefined);

  const files: string[] = [];
  const skipped = tree.passedOver.map(({ path, isLink }) => ({ path, reason: isLink ? "a symlink" : "hidden" }));
  for (const path of tree.files) {
    const file = join(top, path);
    const bar = bars.find(({ folder, has }) => within(file, folder) && has(file.slice(join(folder, "/").length)));
    if (bar) skipped.push({ path, reason: bar.reason });
    else files.push(path);
  }

  const isHypomnema = marks.some((mark) => basename(mark) === HYPOMNEMA_MARK);
  // Hypomnema's own folders were written for the model. A note that is made in Obsidian lands at the top, beside them.
  const isForTheModel = isHypomnema && files.every((path) => path === "log.md" || placed(path) === path);
  const index = tree.files.includes(HYPOMNEMA_MARK) ? readText(`${top}/index.md`, 64) : "";
  const needsChoice = hidden.includes(".obsidian") && !isForTheModel;
  return { top, files, skipped, isHypomnema, needsChoice, summaries: summariesIn(index ?? "", files) };
}

export function destinationOf(vault: Vault, path: string): string {
  const isActivityLog = path === "log.md" && (vault.isHypomnema || vault.files.some((at) => at.startsWith("pages/")));
  return isActivityLog ? "journal/imported-log.md" : placed(path);
}

export function statIn(vault: Vault, path: string): Deno.FileInfo | undefined {
  return stat(`${vault.top}/${path}`);
}

/** A file as the wiki should have it. If it is not to be taken, the error says why. */
export function takeFile(vault: Vault, path: string): Uint8Array {
  const isNote = path.endsWith(".md") && !isSource(path);
  const limit = isNote ? PAGE_LIMIT_MB : FILE_LIMIT_MB;
  if (statIn(vault, path)!.size > limit * MB) throw new Fault(`larger than the limit of ${limit} MB`);
  const bytes = Deno.readFileSync(`${vault.top}/${path}`);
  const opening = path.endsWith(".md") ? new TextDecoder().decode(bytes.subarray(0, 8192)) : "";
  const document = readDocument(opening);
  if (textField(document, "visibility_scope").startsWith("machine:")) {
    throw new Fault("meant for one machine only (visibility_scope)");
  }
  if (opening.startsWith(GENERATED)) throw new Fault("a generated index");
  if (!isNote) return bytes;
  const text = decode(bytes, "It");
  if (vault.isHypomnema && textField(document, "type") === "feedback") {
    throw new Fault('a feedback page: "footnote lessons import" takes these');
  }
  const summary = vault.summaries.get(path);
  return summary ? new TextEncoder().encode(withSummary(path, text, summary)) : bytes;
}
