// Copies a Hypomnema or Obsidian vault into the wiki. The vault is only read, and no page of the wiki is overwritten.
import { explain } from "../errors.ts";
import type { Run } from "../run.ts";
import { absolute, basename, dirname, portable } from "../store/paths.ts";
import { decode, MB, readCache, readText, stat } from "../store/read.ts";
import { ignoreTest, walk } from "../store/tree.ts";
import { replaceFile } from "../store/write.ts";
import { lineEnd, plainFields, splitFrontMatter } from "../text/markdown.ts";
import { isDay } from "../time.ts";
import { fileAt, GENERATED, hiddenTest, IGNORE_FILE, PAGE_LIMIT_MB, placed } from "./layout.ts";
import { resolver } from "./links.ts";
import { logActivity, statePage } from "./write.ts";

export interface Imported {
  copied: number;
  unchanged: number;
  skipped: { path: string; reason: string }[];
}

const FILE_LIMIT_MB = 100;
const HYPOMNEMA_OWN =
  /^(?:(?:SCHEMA|hypo-[^/]*|Home|Overview|hot|index|session-state)\.md$|projects\/_template\/|extensions\/)|(?:^|\/)_index\.md$/;

function fieldsOf(text: string): Record<string, string | string[]> {
  return plainFields(splitFrontMatter(text).head ?? "");
}

/** The summaries in Hypomnema's index, which it keeps nowhere else. */
function summariesOf(vault: string, files: string[]): Map<string, string> {
  const resolve = resolver(files);
  const lines = readText(`${vault}/index.md`, 64)?.matchAll(/^[-*] \[\[([^\]|#]+)[^\]]*\]\] +[—–-] +(.*\S)/gm) ?? [];
  return new Map([...lines].map(([, target, summary]) => [`${resolve(target)}`, summary]));
}

function withSummary(text: string, summary: string | undefined): string {
  const fields = fieldsOf(text);
  if (!summary || fields.summary || `${fields.title}`.replaceAll('\\"', '"') === summary) return text;
  const [end, { head }] = [lineEnd(text), splitFrontMatter(text)];
  const line = `summary: ${JSON.stringify(summary)}${end}`;
  return head ? text.replace(head, () => head + line) : `---${end}${line}---${end}${text.replace(/^\ufeff/, "")}`;
}

/** A state page for each Hypomnema project that names its folder, from what was done and what is next. */
function statesOf(run: Run, pages: Map<string, string>): [path: string, text: string][] {
  return [...pages].flatMap(([path, index]): [string, string][] => {
    const [folder, directory] = [dirname(path), `${fieldsOf(index).working_dir}`];
    const parts = ["hot", "session-state"].flatMap((name) => pages.get(`${folder}/${name}.md`) ?? []);
    if (basename(path) !== "index.md" || !/^[~/]|^\w:/.test(directory) || !parts.length) return [];
    const updated = parts.map((text) => `${fieldsOf(text).updated}`).filter(isDay).sort().at(-1) ?? run.today;
    // The template's hints are quotes and lines in brackets. A page with nothing else was never filled in.
    const body = parts.map((text) =>
      splitFrontMatter(text).body.replace(/<!--[^]*?-->|^(?:# |> ).*|^(?:- )?\(.*\)\s*$/gm, "").trim()
    ).join("\n\n");
    if (!/^[^#\s]/m.test(body)) return [];
    return [[
      `${folder}/state.md`,
      statePage(basename(folder), portable(absolute(directory, run.paths.user), run.paths.user), updated, body),
    ]];
  });
}

/** What the vault's owner has marked as not for the model, in footnote's, Hypomnema's or Obsidian's way. */
async function ignoredBy(run: Run, vault: string): Promise<(path: string) => string | undefined> {
  const tests = [
    { name: ".hypoignore", has: await ignoreTest(`${vault}/.hypoignore`) },
    { name: IGNORE_FILE, has: await hiddenTest(run, vault) },
  ];
  const filters = readCache<{ userIgnoreFilters?: string[] }>(`${vault}/.obsidian/app.json`)?.userIgnoreFilters ?? [];
  const excluded = filters.map((filter) => /^\/.+\/$/.test(filter) ? new RegExp(filter.slice(1, -1), "i") : filter);
  const isExcluded = (path: string): boolean =>
    excluded.some((filter) => typeof filter === "string" ? path.startsWith(filter) : filter.test(path));
  return (path) =>
    tests.find(({ has }) => has(path))?.name ?? (isExcluded(path) ? "Obsidian's excluded files" : undefined);
}

export async function importVault(
  run: Run,
  vault: string,
  progress: (done: number, all: number) => void,
): Promise<Imported> {
  const { files, passedOver } = walk(vault);
  const skipped = passedOver.map(({ path, isLink }) => ({ path, reason: isLink ? "a symlink" : "hidden" }));
  const result: Imported = { copied: 0, unchanged: 0, skipped };
  const isHypomnema = files.includes("hypo-config.md");
  const [ignoring, summaries] = [await ignoredBy(run, vault), isHypomnema ? summariesOf(vault, files) : new Map()];
  const projectPages = new Map<string, string>();

  /** Returns why not, if it does not. */
  const put = (path: string, bytes: Uint8Array): string | undefined => {
    const file = fileAt(run, path);
    const there = stat(file) && Deno.readFileSync(file);
    if (there && (there.length !== bytes.length || there.some((byte, i) => byte !== bytes[i]))) {
      return "the wiki has another file of that name";
    }
    // The vault still has the file, so it need not be flushed.
    if (!there) replaceFile(file, bytes, { disposable: true });
    result[there ? "unchanged" : "copied"]++;
  };
  const copy = (path: string): string | undefined => {
    const list = ignoring(path);
    if (list) return `listed in ${list}`;
    if (isHypomnema && HYPOMNEMA_OWN.test(path)) return "Hypomnema's own file";
    const limit = path.endsWith(".md") && !path.startsWith("sources/") ? PAGE_LIMIT_MB : FILE_LIMIT_MB;
    if (stat(`${vault}/${path}`)!.size > limit * MB) return `larger than the limit of ${limit} MB`;
    const bytes = Deno.readFileSync(`${vault}/${path}`);
    const opening = path.endsWith(".md") ? new TextDecoder().decode(bytes.subarray(0, 8192)) : "";
    const { type, visibility_scope: scope } = fieldsOf(opening);
    if (`${scope}`.startsWith("machine:")) return "meant for one machine only (visibility_scope)";
    if (opening.startsWith(GENERATED)) return "a generated index";
    if (limit === FILE_LIMIT_MB) return put(placed(path), bytes);
    const text = decode(bytes, "It");
    if (isHypomnema && type === "feedback") return 'a feedback page: "footnote lessons import" takes these';
    if (/^projects\/[^/]+\/(?:index|hot|session-state)\.md$/.test(path)) projectPages.set(path, text);
    const destination = path === "log.md" && (isHypomnema || files.some((file) => file.startsWith("pages/")))
      ? "journal/imported-log.md"
      : placed(path);
    return put(destination, new TextEncoder().encode(withSummary(text, summaries.get(path))));
  };
  const attempt = (path: string, step: () => string | undefined): void => {
    let reason;
    try {
      reason = step();
    } catch (error) {
      reason = explain(error);
    }
    if (reason) skipped.push({ path, reason });
  };

  files.forEach((path, i) => (attempt(path, () => copy(path)), progress(i + 1, files.length)));
  for (const [path, text] of statesOf(run, projectPages)) {
    attempt(path, () => put(path, new TextEncoder().encode(text)));
  }
  if (result.copied) logActivity(run, "import", `${result.copied} files from ${basename(vault)}`);
  return result;
}
