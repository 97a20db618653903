// Copies a vault into the wiki. No page of the wiki is overwritten.
import { explain, Fault } from "../errors.ts";
import type { Run } from "../run.ts";
import { absolute, basename, portable } from "../store/paths.ts";
import { catchUp } from "./catch_up.ts";
import { PROJECT_PAGE, projectsIn } from "./formats/hypomnema.ts";
import { statePage } from "./formats/state.ts";
import { refresh } from "./refresh.ts";
import { copyIn, lockWiki, logActivity, readBytes } from "./store.ts";
import { destinationOf, openVault, takeFile } from "./vault.ts";

export interface Imported {
  copied: number;
  unchanged: number;
  skipped: { path: string; reason: string }[];
}

function put(run: Run, path: string, bytes: Uint8Array): "copied" | "unchanged" {
  const there = readBytes(run, path);
  if (!there) {
    copyIn(run, path, bytes);
    return "copied";
  }
  if (there.length === bytes.length && there.every((byte, i) => byte === bytes[i])) return "unchanged";
  throw new Fault("the wiki has another file of that name");
}

export async function importVault(
  run: Run,
  top: string,
  progress: (done: number, all: number) => void,
): Promise<Imported> {
  using _lock = await lockWiki(run);
  await catchUp(run);
  const vault = await openVault(run, top);
  const skipped = vault.passedOver.map(({ path, isLink }) => ({ path, reason: isLink ? "a symlink" : "hidden" }));
  const result: Imported = { copied: 0, unchanged: 0, skipped };
  const projectPages = new Map<string, string>();
  for (const [done, path] of vault.files.entries()) {
    try {
      const bytes = takeFile(vault, path);
      if (PROJECT_PAGE.test(path)) projectPages.set(path, new TextDecoder().decode(bytes));
      result[put(run, destinationOf(vault, path), bytes)]++;
    } catch (error) {
      skipped.push({ path, reason: explain(error) });
    }
    progress(done + 1, vault.files.length);
  }
  const { user } = run.paths;
  for (const { place, folder, updated, body } of projectsIn(projectPages)) {
    const path = `${place}/state.md`;
    const text = statePage(basename(place), portable(absolute(folder, user), user), updated || run.today, body);
    try {
      result[put(run, path, new TextEncoder().encode(text))]++;
    } catch (error) {
      skipped.push({ path, reason: explain(error) });
    }
  }
  if (result.copied) logActivity(run, "import", `${result.copied} files from ${basename(top)}`);
  await refresh(run);
  return result;
}
