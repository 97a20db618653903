// What a data folder holds of the files that travel.
import { Fault } from "../../errors.ts";
import type { Run } from "../../run.ts";
import type { Paths } from "../../store/paths.ts";
import { ifPresent, readCache, stampOf } from "../../store/read.ts";
import { replaceFile } from "../../store/write.ts";
import { fingerprint } from "../../text/plain.ts";
import type { Removal } from "../../wiki/formats/removals.ts";
import { screenWrapUps } from "../../wiki/screen_wrap_ups.ts";
import { listWiki, lockWiki, readCatalog, readRemovals, revisionsOf } from "../../wiki/store.ts";
import { nameOf, sizeIn } from "../carried.ts";
import type { Holding } from "../kind.ts";
import { looksCutOff } from "../rules/text.ts";
import { activityRows } from "./activity.ts";
import { bytesOf, carryContents, hasContents, type SyncedFile, textIn } from "./contents.ts";
import { IGNORE, inWiki, isTooLarge, keyOf, travellingFiles } from "./names.ts";

type Stamped = Record<string, { stamp: string; contents: string } | undefined>;

export interface HeldFiles extends Holding<SyncedFile> {
  stamped: Stamped;
  /** How many removals the wiki had recorded. */
  memo: number;
}

function readBytes(file: string): Uint8Array | undefined {
  return isTooLarge(file) ? undefined : ifPresent(() => Deno.readFileSync(file));
}

/** Writes out each file's contents, and reads only those that have changed since the last time. */
function scan(run: Run, carrier: Paths, errors: unknown[]): Stamped {
  const cacheFile = `${run.paths.cache}/sync-stamps.json`;
  const cached = readCache<Stamped>(cacheFile) ?? {};
  const stamped: Stamped = {};
  for (const path of travellingFiles(run.paths)) {
    const file = `${run.paths.home}/${path}`;
    try {
      const stamp = stampOf(file);
      const known = cached[path];
      const isKnown = known?.stamp === stamp && hasContents(carrier, known.contents);
      const bytes = isKnown ? undefined : readBytes(file);
      if (isKnown || bytes) stamped[path] = bytes ? { stamp, contents: carryContents(carrier, bytes) } : known;
    } catch (error) {
      // No page may travel ahead of the rules that hide it.
      if (path === IGNORE) throw error;
      errors.push(error);
    }
  }
  const text = JSON.stringify(stamped);
  if (text !== JSON.stringify(cached)) replaceFile(cacheFile, text, { disposable: true });
  return stamped;
}

/** Under the lock, no removal is half done. */
async function removalsSoFar(run: Run): Promise<Removal[]> {
  using _lock = await lockWiki(run);
  // An older footnote kept credentials in wrap-ups. A wiki that this one has scanned has none left.
  if (!readCatalog(run)) screenWrapUps(run, listWiki(run).files);
  return readRemovals(run);
}

function isCutOff(run: Run, carrier: Paths, last: SyncedFile, now: SyncedFile): boolean {
  if (sizeIn(now.contents) >= sizeIn(last.contents) || !hasContents(carrier, last.contents)) return false;
  const whole = bytesOf(carrier, last);
  if (!bytesOf(carrier, now).every((byte, at) => byte === whole[at])) return false;
  const before = textIn(carrier, last);
  const after = textIn(carrier, now);
  if (before === undefined || after === undefined) return true;
  // Where footnote has shortened a page as it was told to, it has just kept the longer text as a revision.
  const page = inWiki(now.path);
  const [revision] = page ? revisionsOf(run, page) : [];
  return looksCutOff(before, after) && !(revision && nameOf(revision) === last.contents);
}

/** `carrier` has the carried files, which for an old copy are not in the folder that is read. */
export async function readFiles(run: Run, carrier: Paths, memo: unknown): Promise<HeldFiles> {
  const removals = await removalsSoFar(run);
  const taken = Number(memo) <= removals.length ? Number(memo) : 0;
  const removed = new Map(removals.slice(taken).map((removal) => [keyOf(`wiki/${removal.path}`), removal.fingerprint]));
  const errors: unknown[] = [];
  const stamped = scan(run, carrier, errors);
  const items = new Map<string, SyncedFile>();
  for (const [path, entry] of Object.entries(stamped)) {
    const twin = items.get(keyOf(path));
    if (twin) errors.push(new Fault(`${twin.path} and ${path} are one name on a Mac or Windows: rename one.`));
    else items.set(keyOf(path), { path, contents: entry!.contents });
  }
  const present = new Set([...items.values()].map(({ contents }) => contents));
  return {
    items,
    rows: activityRows(run),
    errors,
    stamped,
    memo: removals.length,
    // A file that was moved by hand still has all its contents here.
    wasRemoved: (key, last) => removed.has(key) || !!inWiki(key) && key !== IGNORE && present.has(last.contents),
    wasRemovedAs: (key, file) => removed.has(key) && removed.get(key) === fingerprint(textIn(carrier, file) ?? ""),
    isCutOff: (last, now) => isCutOff(run, carrier, last, now),
  };
}
