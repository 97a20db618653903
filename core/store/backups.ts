import { type Day, dayOf, weekOf } from "../time.ts";
import { compare } from "../text/plain.ts";
import { basename, dirname } from "./paths.ts";
import { list, readText, stat } from "./read.ts";
import { remove, replaceFile } from "./write.ts";

export interface Backup {
  path: string;
  day: Day;
  /** Orders the backups of one file even when the clock does not. */
  serial: number;
  size: number;
}

const DAY_AND_SERIAL = /^(\d{4}-\d\d-\d\d)\.(\d+)\.bak$/;

/** The backups named `<stem>.<day>.<serial>.bak`, newest first. */
export function backupsOf(stem: string): Backup[] {
  const folder = dirname(stem);
  const prefix = basename(stem) + ".";
  const backups: Backup[] = [];
  for (const { name } of list(folder)) {
    const match = name.startsWith(prefix) && DAY_AND_SERIAL.exec(name.slice(prefix.length));
    if (!match) continue;
    const path = `${folder}/${name}`;
    backups.push({ path, day: match[1], serial: Number(match[2]), size: stat(path)?.size ?? 0 });
  }
  return backups.sort((a, b) => b.serial - a.serial || compare(b.day, a.day));
}

/**
 * The backups worth keeping, of a list that is newest first: the last 5, the last of each of 7 days and 8 weeks,
 * the largest, and the last two that were taken before the file lost most of its size. So no burst of writes,
 * and no fresh start after a deletion, pushes out a full copy.
 */
export function worthKeeping(backups: Backup[]): Set<Backup> {
  function lastOfEach(period: (day: Day) => Day, periods: number): Backup[] {
    const byPeriod = new Map(backups.toReversed().map((backup) => [period(backup.day), backup]));
    return [...byPeriod.values()].slice(-periods);
  }
  return new Set([
    ...backups.slice(0, 5),
    ...lastOfEach((day) => day, 7),
    ...lastOfEach(weekOf, 8),
    ...backups.toSorted((a, b) => b.size - a.size).slice(0, 1),
    ...backups.filter((backup, i) => i > 0 && backup.size > backups[i - 1].size * 1.5).slice(0, 2),
  ]);
}

export function isSameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, i) => byte === b[i]);
}

export function readBackup(backup: Backup): string {
  return readText(backup.path, Infinity) ?? "";
}

/** Keeps `data` as the newest backup of a file, unless it already is, and thins out the older ones. */
export function backUp(stem: string, data: string | Uint8Array, now: Date): string {
  const earlier = backupsOf(stem);
  const last = earlier.at(0);
  const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
  if (last?.size === bytes.length && isSameBytes(Deno.readFileSync(last.path), bytes)) return last.path;
  const day = dayOf(now);
  const serial = Math.max(now.getTime(), (last?.serial ?? 0) + 1);
  const backup = { path: `${stem}.${day}.${serial}.bak`, day, serial, size: bytes.length };
  replaceFile(backup.path, bytes, { disposable: true });
  const keep = worthKeeping([backup, ...earlier]);
  for (const old of earlier) if (!keep.has(old)) remove(old.path);
  return backup.path;
}
