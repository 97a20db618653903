import { Fault } from "../errors.ts";

export const MB = 1 << 20;
export const NEWLINE = 0x0a;

/** The result of `action`, or undefined if its file is not there. Any other failure is still a failure. */
export function ifPresent<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof Deno.errors.NotFound || (error as { code?: string }).code === "ENOTDIR") return undefined;
    throw error;
  }
}

export function stat(path: string): Deno.FileInfo | undefined {
  return ifPresent(() => Deno.statSync(path));
}

/** Whether a regular file is there. One in a folder that is closed to this user is not. */
export function isFile(path: string): boolean {
  try {
    return Deno.statSync(path).isFile;
  } catch {
    return false;
  }
}

export function isLink(path: string): boolean {
  return ifPresent(() => Deno.lstatSync(path))?.isSymlink ?? false;
}

/** Changes whenever the file does; empty if there is none. */
export function stampOf(path: string): string {
  const info = stat(path);
  return info ? `${info.size}:${info.mtime?.getTime()}:${info.ino}` : "";
}

export function list(folder: string): Deno.DirEntry[] {
  return ifPresent(() => [...Deno.readDirSync(folder)]) ?? [];
}

/** UTF-8 bytes as text, a byte order mark included, so that writing it back gives the same bytes. */
export function decode(bytes: Uint8Array, name: string): string {
  try {
    const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
    if (!text.includes("\0")) return text;
  } catch { /* Reported below. */ }
  throw new Fault(`${name} is not UTF-8 text. Its encoding may be UTF-16 or Windows-1252: save it as UTF-8.`);
}

/** A user's file, or undefined if it is missing. One that is there but cannot be read is never taken for missing. */
export function readText(path: string, limitMb: number): string | undefined {
  const info = stat(path);
  if (!info) return undefined;
  if (!info.isFile) throw new Fault(`${path} is not a file.`);
  if (info.size > limitMb * MB) throw new Fault(`${path} is larger than the limit of ${limitMb} MB.`);
  return decode(Deno.readFileSync(path), path);
}

/** One of footnote's own disposable files. Damaged counts as missing. */
export function readCache<T>(path: string): T | undefined {
  try {
    const value = JSON.parse(Deno.readTextFileSync(path));
    return typeof value === "object" && value ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Up to `length` bytes from `start`. */
export function readAt(file: Deno.FsFile, start: number, length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  file.seekSync(start, Deno.SeekMode.Start);
  let filled = 0;
  while (filled < length) {
    const got = file.readSync(bytes.subarray(filled));
    if (!got) break;
    filled += got;
  }
  return bytes.subarray(0, filled);
}

/** The first `length` bytes of a file. */
export function readHead(path: string, length: number): Uint8Array {
  using file = Deno.openSync(path);
  return readAt(file, 0, length);
}

/** The last `length` bytes of a file, as text. */
export function readTail(path: string, length: number): string {
  const size = stat(path)?.size;
  if (!size) return "";
  using file = Deno.openSync(path);
  return new TextDecoder().decode(readAt(file, Math.max(0, size - length), length));
}

/** All of standard input; nothing if it is a terminal, where waiting would look like a hang. */
export function readInput(limitMb: number): Uint8Array {
  if (Deno.stdin.isTerminal()) return new Uint8Array();
  let bytes = new Uint8Array(1 << 14);
  let size = 0;
  while (true) {
    const got = Deno.stdin.readSync(bytes.subarray(size));
    if (!got) return bytes.subarray(0, size);
    size += got;
    if (size > limitMb * MB) throw new Fault(`The input is larger than the limit of ${limitMb} MB.`);
    if (size < bytes.length) continue;
    const larger = new Uint8Array(size * 4);
    larger.set(bytes);
    bytes = larger;
  }
}
