// What a data folder holds of the files that travel.
import { Fault } from "../../errors.ts";
import type { Run } from "../../run.ts";
import type { Paths } from "../../store/paths.ts";
import { ifPresent, readCache, stampOf } from "../../store/read.ts";
import { replaceFile } from "../../store/write.ts";
import { fingerprint } from "../../text/plain.ts";
import type { Removal } from "../../wiki/formats/removals.ts";
import { lockWiki, readRemovals, revisionsOf } from "../../wiki/store.ts";
import { nameOf } from "../carried.ts";
import type { Holding } from "../kind.ts";
import { looksCutOff } from "../rules/text.ts";
import { activityRows } from "./activity.ts";
import { bytesOf, carryContents, hasContents, type SyncedFile, textIn } from "./contents.ts";
import { CONFIG, IGNORE, inWiki, isTooLarge, keyOf, travellingFiles } from "./names.ts";

type Stamped = Record<string, { stamp: string; contents: string } | undefined>;

export interface HeldFiles extends Holding<SyncedFile> {
  stamped: Stamped;
  /** How many removals the wiki had recorded. */
  memo: number;
}

function stampsFile({ paths }: Run): string {
  return `${paths.cache}/sync-stamps.json`;
}

/** Writes out a file's contents. It is read only if it has changed since it was `known`. */
function takeFile(file: string, carrier: Paths, known: Stamped[string]): Stamped[string] {
  const stamp = stampOf(file);
  if (known?.stamp === stamp && hasContents(carrier, known.contents)) return known;
  const bytes = isTooLarge(file) ? undefined : ifPresent(() => Deno.readFileSync(file));
  return bytes && { stamp, contents: carryContents(carrier, bytes) };
}

function scan(run: Run, carrier: Paths, earlier: Stamped, errors: unknown[]): Stamped {
  const stamped: Stamped = {};
  for (const [path, twin] of Map.groupBy(travellingFiles(run.paths), keyOf).values()) {
    try {
      if (twin) throw new Fault(`${path} and ${twin} are one name on a Mac or Windows: rename one.`);
      stamped[path] = takeFile(`${run.paths.home}/${path}`, carrier, earlier[path]);
    } catch (error) {
      // No page may travel ahead of the rules that hide it.
      if (path === IGNORE) throw error;
      errors.push(error);
    }
  }
  const text = JSON.stringify(stamped);
  if (text !== JSON.stringify(earlier)) replaceFile(stampsFile(run), text, { disposable: true });
  return stamped;
}

/** Under the lock, no removal is half done. */
async function removalsSoFar(run: Run): Promise<Removal[]> {
  using _lock = await lockWiki(run);
  return readRemovals(run);
}

function isCutOff(run: Run, carrier: Paths, last: SyncedFile, now: SyncedFile): boolean {
  if (now.contents === last.contents || !hasContents(carrier, last.contents)) return false;
  const whole = bytesOf(carrier, last);
  const bytes = bytesOf(carrier, now);
  // A crash can leave a file its size, with zeros in place of its end.
  const left = bytes.subarray(0, bytes.findLastIndex(Boolean) + 1);
  if (left.length >= whole.length || !left.every((byte, at) => byte === whole[at])) return false;
  const before = textIn(carrier, last);
  const after = textIn(carrier, now);
  if (before === undefined || after === undefined || left.length < bytes.length) return true;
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
  const earlier = readCache<Stamped>(stampsFile(run)) ?? {};
  const stamped = scan(run, carrier, earlier, errors);
  const files = Object.entries(stamped).flatMap(([path, entry]) => entry ? [{ path, contents: entry.contents }] : []);
  const underNewNames = new Set(files.filter(({ path }) => !earlier[path]).map(({ contents }) => contents));
  return {
    items: new Map(files.map((file) => [keyOf(file.path), file])),
    linked: CONFIG in stamped ? [] : [CONFIG],
    rows: activityRows(run),
    errors,
    stamped,
    memo: removals.length,
    // A file that was moved by hand has turned up whole under a new name.
    wasRemoved: (key, last) => removed.has(key) || key !== CONFIG && key !== IGNORE && underNewNames.has(last.contents),
    wasRemovedAs: (key, file) => removed.has(key) && removed.get(key) === fingerprint(textIn(carrier, file) ?? ""),
    isCutOff: (last, now) => isCutOff(run, carrier, last, now),
  };
}
