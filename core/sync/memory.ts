// What this machine remembers of its last sync, for one kind of thing. Losing it loses no data: with no memory,
// whatever differs from the remote is kept beside what is there.
import type { Paths } from "../store/paths.ts";
import { list, readCache } from "../store/read.ts";
import { replaceFile } from "../store/write.ts";
import { syncFolder } from "./places.ts";

/** One data folder, as it was last read. */
export interface Side {
  /** The ids of the versions that it was in step with. */
  seen: string[];
  memo?: unknown;
}

export interface Memory {
  own?: Side;
  /** The remote's main branch, which an older footnote fills. */
  old?: Side;
  /** The texts of packets that no push has carried yet. */
  unsent: string[];
}

function fileOf(paths: Paths, kind: string): string {
  return `${syncFolder(paths)}/memory/${kind}`;
}

export function readMemory(paths: Paths, kind: string): Memory {
  return { unsent: [], ...readCache<Partial<Memory>>(fileOf(paths, kind)) };
}

export function saveMemory(paths: Paths, kind: string, memory: Memory): void {
  const text = JSON.stringify(memory);
  if (text !== JSON.stringify(readMemory(paths, kind))) replaceFile(fileOf(paths, kind), text);
}

/** For when a push has worked. */
export function forgetUnsent(paths: Paths): void {
  for (const { name } of list(fileOf(paths, ""))) {
    const memory = readMemory(paths, name);
    if (memory.unsent.length && !name.startsWith(".")) saveMemory(paths, name, { ...memory, unsent: [] });
  }
}
