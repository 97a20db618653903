import { Fault } from "../errors.ts";
import { absolute, basename, dirname, join } from "./paths.ts";
import { ifPresent, isLink, NEWLINE, readAt, readTail, stampOf, stat } from "./read.ts";

const PRIVATE = 0o600;

export function makeFolder(path: string): void {
  Deno.mkdirSync(path, { recursive: true, mode: 0o700 });
}

/** Opens a file, which is private if it is new, and makes its folder if that is missing. */
export function openToWrite(path: string, options: Deno.OpenOptions): Deno.FsFile {
  const file = ifPresent(() => Deno.openSync(path, { ...options, mode: PRIVATE }));
  if (file) return file;
  makeFolder(dirname(path));
  return Deno.openSync(path, { ...options, mode: PRIVATE });
}

export function writeAll(sink: { writeSync(bytes: Uint8Array): number }, data: string | Uint8Array): void {
  const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
  let done = 0;
  while (done < bytes.length) done += sink.writeSync(bytes.subarray(done));
}

/** Where a write to `path` must go for a symlink to stay one, even if its target is missing. */
export function targetOf(path: string): string {
  if (!isLink(path)) return path;
  const real = (file: string): string | undefined => ifPresent(() => Deno.realPathSync(file));
  return absolute(real(path) ?? Deno.readLinkSync(path), "", () => real(dirname(path)) ?? dirname(path));
}

/** The name is fixed so that the sandbox can grant it and a killed run leaves no more than one. */
export function temporaryOf(path: string): string {
  return join(dirname(path), `.${basename(path)}.footnote-tmp`);
}

export function remove(path: string): void {
  ifPresent(() => Deno.removeSync(path));
}

export function removeTree(path: string): void {
  ifPresent(() => Deno.removeSync(path, { recursive: true }));
}

function renameInPlace(from: string, to: string): void {
  // Windows refuses while an indexer or virus scanner has the file open, which lasts a moment.
  for (let tries = Deno.build.os === "windows" ? 20 : 1;; tries--) {
    try {
      return Deno.renameSync(from, to);
    } catch (error) {
      if (tries === 1) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 25);
    }
  }
}

export function rename(from: string, to: string): void {
  makeFolder(dirname(to));
  renameInPlace(from, to);
}

export interface ReplaceOptions {
  /** Skip the flush to disk: the content can be had again. */
  disposable?: boolean;
  /** The file's stamp when it was read. If someone has saved it since, nothing is written. */
  readAt?: string;
}

function writeFresh(path: string, data: string | Uint8Array, { disposable }: ReplaceOptions): void {
  remove(path);
  using file = openToWrite(path, { write: true, createNew: true });
  writeAll(file, data);
  if (!disposable) file.syncDataSync();
}

/** Replaces a file in one step, keeping its mode and a symlink to it. The caller holds the file's lock. */
export function replaceFile(path: string, data: string | Uint8Array, options: ReplaceOptions = {}): void {
  const target = targetOf(path);
  const temporary = temporaryOf(target);
  const mode = stat(target)?.mode;
  try {
    writeFresh(temporary, data, options);
    if (mode && Deno.build.os !== "windows") Deno.chmodSync(temporary, mode & 0o7777);
    if (options.readAt !== undefined && options.readAt !== stampOf(path)) {
      throw new Fault(`${path} was saved by another program just now, so it was left as it is. Try again.`);
    }
    renameInPlace(temporary, target);
  } catch (error) {
    try {
      remove(temporary);
    } catch { /* The first failure is the one to report. */ }
    throw error;
  }
}

/** Adds lines to a file, and returns its earlier size. After a torn write they still start on a line of their own. */
export function appendLines(path: string, lines: string[], options: { disposable?: boolean } = {}): number {
  using file = openToWrite(path, { read: true, append: true, create: true });
  const size = file.seekSync(0, Deno.SeekMode.End);
  const isTorn = size > 0 && readAt(file, size - 1, 1)[0] !== NEWLINE;
  writeAll(file, (isTorn ? "\n" : "") + lines.join("\n") + "\n");
  if (!options.disposable) file.syncDataSync();
  return size;
}

/** Overwrites a small disposable file. A reader that catches it half written takes it for missing. */
export function jot(path: string, text: string): void {
  // Emptying the file first, or renaming over it, would make ext4 flush it: a millisecond each time.
  using file = openToWrite(path, { write: true, create: true });
  writeAll(file, text);
  file.truncateSync(file.seekSync(0, Deno.SeekMode.Current));
}

/** Adds a line to a disposable file, and drops its older half once it passes `limit` bytes. */
export function appendBounded(path: string, line: string, limit: number): void {
  const size = appendLines(path, [line], { disposable: true });
  if (size <= limit) return;
  const newerHalf = readTail(path, limit / 2);
  jot(path, newerHalf.slice(newerHalf.indexOf("\n") + 1));
}
