// For those who keep the data folder in a git repository of their own. Sync does not read it.
import type { Paths } from "./paths.ts";
import { stampOf } from "./read.ts";
import { jot } from "./write.ts";

const IGNORED = `# What can be rebuilt, or belongs to one machine.
/active
/backups/
/cache/
/footnote.log
/inbox/
/schedule.json*
/sync/
/wiki/index.md
/wiki/.renaming.json
/wiki/.obsidian/workspace*
.footnote.lock
.*.footnote-tmp
.DS_Store
`;

/** A .gitignore that is there is the user's. */
export function addGitFiles(paths: Paths): void {
  if (!stampOf(`${paths.home}/.gitignore`)) jot(`${paths.home}/.gitignore`, IGNORED);
}
