// The files that git carries. Each is named by its own digest and size, and is never changed: so no two machines
// write the same name with different bytes, and a file that was cut off or altered is known at once.
import { createHash } from "node:crypto";
import type { Paths } from "../store/paths.ts";
import { ifPresent, list, stat } from "../store/read.ts";
import { remove, removeTree, replaceFile, type ReplaceOptions } from "../store/write.ts";
import { carriedFolder } from "./places.ts";
import { Damaged } from "./rules/failures.ts";

/** A digest and a size. */
const NAME = /^[0-9a-f]{32}-(\d+)$/;

export function digest(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex").slice(0, 32);
}

/** The size of the file with this name; not a number if that is no such name. */
export function sizeIn(name: string): number {
  return Number(NAME.exec(name)?.[1]);
}

export function nameOf(bytes: Uint8Array): string {
  return `${digest(bytes)}-${bytes.length}`;
}

/** The first two digits make a folder, which keeps git's trees small. */
function fileOf(paths: Paths, folder: string, name: string): string {
  return `${carriedFolder(paths)}/${folder}/${name.slice(0, 2)}/${name}`;
}

export function isCarried(paths: Paths, folder: string, name: string): boolean {
  return !!stat(fileOf(paths, folder, name));
}

/** Writes out something that is to travel, and returns its name. */
export function carry(paths: Paths, folder: string, data: string | Uint8Array, options?: ReplaceOptions): string {
  const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
  const name = nameOf(bytes);
  if (!isCarried(paths, folder, name)) replaceFile(fileOf(paths, folder, name), bytes, options);
  return name;
}

/** A damaged file is removed, so that the next sync takes the remote's copy. */
export function readCarried(paths: Paths, folder: string, name: string): Uint8Array {
  const file = fileOf(paths, folder, name);
  const bytes = ifPresent(() => Deno.readFileSync(file));
  if (bytes && nameOf(bytes) === name) return bytes;
  remove(file);
  throw new Damaged();
}

export function namesIn(paths: Paths, folder: string): string[] {
  const top = `${carriedFolder(paths)}/${folder}`;
  return list(top).flatMap((pair) => list(`${top}/${pair.name}`).map(({ name }) => name));
}

/** Returns whether a file in the folder was cut off. */
function sweepFolder(folder: string, holdsFiles: boolean): boolean {
  let hasCut = false;
  for (const { name, isDirectory, isFile } of list(folder)) {
    const path = `${folder}/${name}`;
    if (!holdsFiles && isDirectory && /^[0-9a-f]{2}$/.test(name)) {
      hasCut = sweepFolder(path, true) || hasCut;
      continue;
    }
    const isOurs = holdsFiles && isFile && NAME.test(name) && folder.endsWith(`/${name.slice(0, 2)}`);
    if (isOurs && sizeIn(name) === stat(path)?.size) continue;
    hasCut ||= isOurs;
    removeTree(path);
  }
  return hasCut;
}

/** Removes every file that is cut off, and all that footnote did not write. Returns the folders that had a cut file. */
export function sweep(paths: Paths): Set<string> {
  const damaged = new Set<string>();
  for (const { name, isDirectory } of list(carriedFolder(paths))) {
    const path = `${carriedFolder(paths)}/${name}`;
    if (!isDirectory || name.startsWith(".")) removeTree(path);
    else if (sweepFolder(path, false)) damaged.add(name);
  }
  return damaged;
}
