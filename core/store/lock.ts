import { Busy } from "../errors.ts";
import { openToWrite } from "./write.ts";

const PATIENCE_MS = 3000;

async function acquire(file: Deno.FsFile, patienceMs: number): Promise<boolean> {
  if (file.tryLockSync?.(true)) return true;
  const late = Promise.withResolvers<boolean>();
  const timer = setTimeout(late.resolve, patienceMs, false);
  try {
    return await Promise.race([file.lock(true).then(() => true), late.promise]);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Takes the operating system's lock on `path`. Hold it with `using`: it ends with the block, or with the process
 * however that ends.
 */
export async function lock(path: string, patienceMs = PATIENCE_MS): Promise<Disposable> {
  // Windows cannot lock a file that was opened for appending.
  const file = openToWrite(path, { write: true, create: true });
  if (await acquire(file, patienceMs)) return file;
  file.close();
  throw new Busy("Another footnote process is busy with the data. Try again.");
}
