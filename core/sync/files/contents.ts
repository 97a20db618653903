// A file travels as its path and the name of its contents, which are carried apart from the packets.
import type { Paths } from "../../store/paths.ts";
import { carry, isCarried, readCarried } from "../carried.ts";

export interface SyncedFile {
  /** From the top of the data folder. */
  path: string;
  contents: string;
}

const FOLDER = "contents";

/** They are not flushed: contents that a crash takes are written again from the file. */
export function carryContents(paths: Paths, data: string | Uint8Array): string {
  return carry(paths, FOLDER, data, { disposable: true });
}

export function hasContents(paths: Paths, contents: string): boolean {
  return isCarried(paths, FOLDER, contents);
}

export function bytesOf(paths: Paths, { contents }: SyncedFile): Uint8Array {
  return readCarried(paths, FOLDER, contents);
}

/** Undefined if the contents are not there, or are not text. */
export function textIn(paths: Paths, file: SyncedFile): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytesOf(paths, file));
  } catch {
    return undefined;
  }
}
