// The wiki's files and the settings travel whole. Text merges line by line; where it cannot, both versions are kept.
import type { Paths } from "../../store/paths.ts";
import { sizeIn } from "../carried.ts";
import type { Kind } from "../kind.ts";
import { Damaged } from "../rules/failures.ts";
import { mergeFields } from "../rules/fields.ts";
import { bothVersions, mergeCleanly, mergeLines } from "../rules/text.ts";
import type { Merged } from "../rules/versions.ts";
import { some } from "../wording.ts";
import { carryContents, hasContents, type SyncedFile, textIn } from "./contents.ts";
import { isList, isPlainText, keyOf, sparePath, travels } from "./names.ts";
import { type HeldFiles, readFiles } from "./read.ts";
import { saveFiles } from "./save.ts";

function wrapUpTime(page: string): string {
  return /^wrapped_up: (.*)/m.exec(page)?.[1] ?? "";
}

/** Undefined if the two cannot be one file. */
function mergeContents(
  paths: Paths,
  base: SyncedFile | undefined,
  a: SyncedFile,
  b: SyncedFile,
): { text: string; isClash?: true } | undefined {
  if (!hasContents(paths, a.contents) || !hasContents(paths, b.contents)) throw new Damaged();
  if (!isPlainText(a.path)) return undefined;
  const [before, first, second] = [base, a, b].map((file) => file && textIn(paths, file));
  if (first === undefined || second === undefined) return undefined;
  const text = (isList(a.path) ? mergeLines : mergeCleanly)(before, first, second);
  if (text !== undefined) return { text };
  if (!a.path.endsWith(".md")) return undefined;
  // Only the top of a project's state reaches Claude, so the later wrap-up leads.
  const isLater = wrapUpTime(second) > wrapUpTime(first);
  return { text: isLater ? bothVersions(second, first) : bothVersions(first, second), isClash: true };
}

function merge(paths: Paths, base: SyncedFile | undefined, a: SyncedFile, b: SyncedFile): Merged<SyncedFile> {
  const { path, contents } = mergeFields(base, a, b, { path: a.path, contents: "" });
  if (contents) return { value: { path, contents } };
  const merged = mergeContents(paths, base, a, b);
  if (merged) return { value: { path, contents: carryContents(paths, merged.text) }, isClash: merged.isClash };
  const spare = { path: sparePath(path, b.contents), contents: b.contents };
  return { value: { path, contents: a.contents }, isClash: true, spares: [[keyOf(spare.path), spare]] };
}

export function filesKind(paths: Paths): Kind<SyncedFile, HeldFiles> {
  const named = (files: SyncedFile[]): string => some(files.map(({ path }) => path));
  return {
    name: "files",
    folder: ({ wiki }) => wiki,
    isSound: ({ path, contents }, key) =>
      typeof path === "string" && travels(path) && keyOf(path) === key && sizeIn(contents) >= 0,
    read: (run, memo) => readFiles(run, paths, memo),
    merge: (base, a, b) => merge(paths, base, a, b),
    save: saveFiles,
    healedNotice: (files) =>
      `Sync put back files that were missing or cut off here: ${named(files)}. ` +
      'To be rid of a page on all machines: "footnote wiki remove PAGE"; to shorten it after all: "footnote wiki undo PAGE".',
    clashNotice: (files) =>
      `Two machines both changed ${named(files)}, and sync kept all that was written. A second version is at ` +
      `the end of a page, or beside any other file, with "conflict" in its name. What one had removed or renamed is back.`,
  };
}
