import { dirname, type Paths } from "./paths.ts";
import { isLink, list } from "./read.ts";
import { targetOf, temporaryOf } from "./write.ts";

export interface Grants {
  read?: string[];
  /** Read and write. */
  write?: string[];
}

/** What a build is granted and then gives up. On Windows `/` means the current drive only. */
export function rootsOf(os: string): string[] {
  return os === "windows" ? [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((drive) => `${drive}:\\`) : ["/"];
}

/** What replacing one file takes: itself, its temporary name, and the same for a symlink's target. */
export function fileGrants(path: string): string[] {
  const target = targetOf(path);
  return [path, target, temporaryOf(target)];
}

/** The data folder and, where the log or a lesson file lives outside it, just the files that belong to that. */
export function dataGrants(paths: Paths): string[] {
  const { home, log, lessons, schedule } = paths;
  const linked = list(lessons).filter((file) => file.isSymlink).flatMap((file) =>
    fileGrants(`${lessons}/${file.name}`)
  );
  if (dirname(log) === home) return [home, ...linked, ...isLink(log) ? fileGrants(log) : []];
  const beside = [paths.history, paths.backups, paths.trace, paths.lock, schedule, `${schedule}.bak`];
  return [home, ...linked, ...beside, ...fileGrants(log)];
}

/** Keeps the data folder and `extra`, and gives up the rest of the disk. The runtime lets nothing undo this. */
export function narrow(paths: Paths, extra: Grants = {}): void {
  try {
    const write = [...dataGrants(paths), ...extra.write ?? []];
    // A launcher's own code lies on the disk, and is loaded as it is needed.
    const isLaunched = Deno.env.get("FOOTNOTE_LAUNCHER") && !Deno.build.standalone;
    const code = isLaunched ? [import.meta.dirname!] : [];
    for (const path of [...write, ...code, ...extra.read ?? []]) Deno.permissions.requestSync({ name: "read", path });
    for (const path of write) Deno.permissions.requestSync({ name: "write", path });
  } finally {
    // `deno run` lets a script load code from a few hosts unless told otherwise. Older runtimes have no such permission.
    if (!Deno.version.deno.startsWith("1.")) Deno.permissions.revokeSync({ name: "import" });
    for (const path of rootsOf(Deno.build.os)) {
      Deno.permissions.revokeSync({ name: "read", path });
      Deno.permissions.revokeSync({ name: "write", path });
    }
  }
}
