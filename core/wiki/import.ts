// Copies a vault's files into the wiki, or brings earlier copies up to date.
import { explain, Fault } from "../errors.ts";
import type { Run } from "../run.ts";
import { isSameBytes } from "../store/backups.ts";
import { absolute, basename, portable } from "../store/paths.ts";
import { decode } from "../store/read.ts";
import { compare } from "../text/plain.ts";
import { catchUp } from "./catch_up.ts";
import { PROJECT_PAGE, projectsIn } from "./formats/hypomnema.ts";
import { screened, statePage, titleField } from "./formats/state.ts";
import { goneFrom } from "./gone.ts";
import { refresh } from "./refresh.ts";
import { isIn, topFolders } from "./rules/choice.ts";
import { isPage, isRecord, isSource } from "./rules/names.ts";
import { type Action, verdictOn } from "./rules/reimport.ts";
import * as store from "./store.ts";
import { destinationOf, type Skipped, takeFile, type Vault } from "./vault.ts";

export interface ImportOptions {
  /** The parts of the vault to take; all of it if there are none. */
  only?: string[];
  dryRun?: boolean;
  /** Also take what was removed or renamed here. */
  restore?: boolean;
  progress(done: number, all: number): void;
}

export interface Imported {
  copied: number;
  updated: number;
  unchanged: number;
  /** The files that were copied or updated. */
  taken: { path: string; action: Action }[];
  skipped: Skipped[];
}

/** One run of an import. */
interface Job extends ImportOptions {
  vault: Vault;
  origins: store.Imports["origins"];
  gone: Set<string>;
}

const REASONS = {
  "edited here": "edited here since it was imported",
  "of unknown origin": "the wiki has another file of that name (to replace it: wiki remove, then --restore)",
  gone: "removed or renamed here (--restore takes it again)",
};

async function digestOf(bytes: Uint8Array): Promise<string> {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes as BufferSource));
  return btoa(String.fromCharCode(...hash.subarray(0, 12)));
}

/** The parts of a vault that earlier imports were given. */
export function chosenBefore(run: Run, vault: Vault): string[] {
  return store.readImports(run).parts[vault.top] ?? [];
}

/** The bytes themselves, unless they are a state or a journal with a credential in it. */
function screenedCopy(path: string, bytes: Uint8Array): Uint8Array {
  if (!isPage(path) || !isRecord(path)) return bytes;
  const text = decode(bytes, "It");
  const safe = screened(text);
  return safe === text ? bytes : new TextEncoder().encode(safe);
}

/** If the file is left out, the error says why. */
async function importFile(run: Run, job: Job, path: string, original: Uint8Array): Promise<Action> {
  const source = portable(`${job.vault.top}/${path}`, run.paths.user);
  const origin = job.origins[source];
  const destination = origin?.path ?? destinationOf(job.vault, path);
  const stamp = store.stampAt(run, destination);
  const there = store.readBytes(run, destination);
  const here = there ? await digestOf(there) : undefined;
  // Format 1 copied journals whole, and such a copy is as good as a screened one.
  const isSame = there && isSameBytes(there, original);
  const bytes = isSame ? original : screenedCopy(destination, original);
  const digest = isSame ? here! : await digestOf(bytes);

  let verdict = verdictOn({ vault: digest, here, imported: origin?.digest });
  if (verdict === "copied" && job.gone.has(path)) verdict = "gone";
  if (verdict === "gone" && job.restore) verdict = "copied";
  if (verdict === "gone") job.origins[source] ??= { path: destination, digest };
  if (verdict === "updated" && isSource(destination)) throw new Fault("sources are never changed");
  if (verdict !== "copied" && verdict !== "updated" && verdict !== "unchanged") throw new Fault(REASONS[verdict]);

  if (verdict === "copied" && !job.dryRun) store.copyIn(run, destination, bytes);
  if (verdict === "updated" && !job.dryRun) store.saveFile(run, destination, bytes, stamp);
  if (verdict !== "unchanged" && bytes !== original) {
    run.notices.push({ id: path, text: `The copy of ${path} leaves out each line that seems to hold a credential.` });
  }
  job.origins[source] = { path: destination, digest };
  return verdict;
}

/** A state page for each Hypomnema project, by the path that it would have in the vault. */
function statesIn(run: Run, vault: Vault, paths: string[]): Map<string, Uint8Array> {
  const { user } = run.paths;
  const texts = new Map<string, string>();
  for (const path of paths.filter((path) => PROJECT_PAGE.test(path))) {
    try {
      texts.set(path, new TextDecoder().decode(takeFile(vault, path)));
    } catch { /* The import of that page says why. */ }
  }
  const states = new Map<string, Uint8Array>();
  for (const { place, folder, updated, body } of projectsIn(texts)) {
    const fields = { working_dir: portable(absolute(folder, user), user) };
    const text = statePage(titleField(basename(place)), fields, updated || run.today, body);
    if (!paths.includes(`${place}/state.md`)) states.set(`${place}/state.md`, new TextEncoder().encode(text));
  }
  return states;
}

export async function importVault(run: Run, vault: Vault, options: ImportOptions): Promise<Imported> {
  using _lock = await store.lockWiki(run);
  if (!options.dryRun) await catchUp(run);
  const isChosen = (path: string): boolean => options.only?.some((part) => isIn(path, part)) ?? true;
  const chosen = vault.files.filter(isChosen);
  const states = statesIn(run, vault, chosen);
  const imports = store.readImports(run);
  const gone = goneFrom(run, { ...vault, files: [...vault.files, ...states.keys()] }, imports);
  const job = { ...options, vault, origins: imports.origins, gone };

  const skipped = vault.skipped.filter(({ path }) => isChosen(path));
  const result: Imported = { copied: 0, updated: 0, unchanged: 0, taken: [], skipped };
  const paths = [...chosen, ...states.keys()];
  for (const [done, path] of paths.entries()) {
    try {
      const action = await importFile(run, job, path, states.get(path) ?? takeFile(vault, path));
      result[action]++;
      if (action !== "unchanged") result.taken.push({ path, action });
    } catch (error) {
      skipped.push({ path, reason: explain(error) });
    }
    options.progress(done + 1, paths.length);
  }
  skipped.sort((a, b) => compare(a.path, b.path));
  if (options.dryRun) return result;

  imports.parts[vault.top] = [...new Set([...chosenBefore(run, vault), ...options.only ?? topFolders(chosen)])];
  if (Object.keys(imports.origins).length) store.saveImports(run, imports);
  const summary = `${result.copied} new and ${result.updated} updated from ${basename(vault.top)}`;
  if (result.taken.length) store.logActivity(run, "import", summary);
  await refresh(run);
  return result;
}
