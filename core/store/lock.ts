import { Busy } from "../errors.ts";
import { inFolder } from "./write.ts";

const PATIENCE_MS = 3000;

async function acquire(file: Deno.FsFile, patienceMs: number): Promise<boolean> {
  if (file.tryLockSync?.(true)) return true;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<boolean>((resolve) => timer = setTimeout(resolve, patienceMs, false));
  try {
    return await Promise.race([file.lock(true).then(() => true), late]);
  } finally {
    clearTimeout(timer);
  }
}

/** Runs `action` under the operating system's lock on `path`, which ends with the process however that ends. */
export async function withLock<T>(path: string, action: () => T | Promise<T>, patienceMs = PATIENCE_MS): Promise<T> {
  // Windows cannot lock a file that was opened for appending.
  const file = inFolder(path, () => Deno.openSync(path, { write: true, create: true, mode: 0o600 }));
  try {
    if (!await acquire(file, patienceMs)) throw new Busy("Another footnote process is busy with the data. Try again.");
    return await action();
  } finally {
    file.close();
  }
}
