// Reads a Hypomnema or Obsidian vault, and changes nothing in it.
import { Fault } from "../errors.ts";
import type { Run } from "../run.ts";
import { decode, MB, readCache, readText, stat } from "../store/read.ts";
import { ignoreTest, type Tree, walk } from "../store/tree.ts";
import { readDocument, textField } from "../text/front_matter.ts";
import { HYPOMNEMA_OWN, summariesIn, withSummary } from "./formats/hypomnema.ts";
import { GENERATED } from "./formats/index_page.ts";
import { IGNORE_FILE, isSource, placed } from "./rules/names.ts";
import { hiddenTest, PAGE_LIMIT_MB } from "./store.ts";

export interface Vault extends Tree {
  top: string;
  isHypomnema: boolean;
  summaries: Map<string, string>;
  /** What its owner has marked as not for the model. */
  ignoreLists: { name: string; has: (path: string) => boolean }[];
}

const FILE_LIMIT_MB = 100;

function obsidianExclusions(top: string): (path: string) => boolean {
  const filters = readCache<{ userIgnoreFilters?: string[] }>(`${top}/.obsidian/app.json`)?.userIgnoreFilters ?? [];
  const excluded = filters.map((filter) => /^\/.+\/$/.test(filter) ? new RegExp(filter.slice(1, -1), "i") : filter);
  return (path) => excluded.some((filter) => typeof filter === "string" ? path.startsWith(filter) : filter.test(path));
}

export async function openVault(run: Run, top: string): Promise<Vault> {
  const tree = walk(top);
  const isHypomnema = tree.files.includes("hypo-config.md");
  const ignoreLists = [
    { name: ".hypoignore", has: await ignoreTest(`${top}/.hypoignore`) },
    { name: IGNORE_FILE, has: await hiddenTest(run, top) },
    { name: "Obsidian's excluded files", has: obsidianExclusions(top) },
  ];
  const index = isHypomnema ? readText(`${top}/index.md`, 64) : "";
  return { ...tree, top, isHypomnema, ignoreLists, summaries: summariesIn(index ?? "", tree.files) };
}

export function destinationOf(vault: Vault, path: string): string {
  const isActivityLog = path === "log.md" &&
    (vault.isHypomnema || vault.files.some((file) => file.startsWith("pages/")));
  return isActivityLog ? "journal/imported-log.md" : placed(path);
}

/** A file as the wiki should have it. If it is not to be taken, the error says why. */
export function takeFile(vault: Vault, path: string): Uint8Array {
  const list = vault.ignoreLists.find(({ has }) => has(path));
  if (list) throw new Fault(`listed in ${list.name}`);
  if (vault.isHypomnema && HYPOMNEMA_OWN.test(path)) throw new Fault("Hypomnema's own file");
  const isNote = path.endsWith(".md") && !isSource(path);
  const limit = isNote ? PAGE_LIMIT_MB : FILE_LIMIT_MB;
  if (stat(`${vault.top}/${path}`)!.size > limit * MB) throw new Fault(`larger than the limit of ${limit} MB`);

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
