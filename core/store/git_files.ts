// The two files that let the data folder be kept in git and merged between machines.
import type { Paths } from "./paths.ts";
import { stampOf } from "./read.ts";
import { jot } from "./write.ts";

const FILES = {
  ".gitignore": `# What can be rebuilt, or belongs to one machine.
/active
/backups/
/cache/
/footnote.log
/inbox/
/schedule.json*
/wiki/index.md
/wiki/.renaming.json
/wiki/.obsidian/workspace*
.footnote.lock
.*.footnote-tmp
.DS_Store
`,
  ".gitattributes": `# Line ends stay as they are. Where two machines changed one place, both versions are kept.
* -text
*.md merge=union
*.tsv merge=union
config.txt merge=union
.footnoteignore merge=union
`,
};

/** Writes those that are missing. One that is there is the user's. */
export function addGitFiles(paths: Paths): void {
  for (const [name, text] of Object.entries(FILES)) {
    if (!stampOf(`${paths.home}/${name}`)) jot(`${paths.home}/${name}`, text);
  }
}
