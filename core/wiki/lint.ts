// What is wrong in the wiki's pages.
import { explain } from "../errors.ts";
import type { Run } from "../run.ts";
import { catchUp } from "./catch_up.ts";
import { frontMatterProblems, type Problem } from "./formats/page.ts";
import { linkProblems } from "./rules/link_problems.ts";
import { isNote } from "./rules/names.ts";
import { discreetResolver, type Resolver } from "./rules/resolve.ts";
import { hiddenTest, listWiki, lockWiki, readPage } from "./store.ts";

/** A journal records how things were, so its links may be dead. */
const JOURNAL = /^journal\/|\/session-log/;

function problemsAt(run: Run, path: string, resolve: Resolver): Problem[] {
  try {
    const text = readPage(run, path) ?? "";
    const inLinks = JOURNAL.test(path) ? [] : linkProblems(text, path, resolve);
    return [...frontMatterProblems(text), ...inLinks];
  } catch (error) {
    return [{ line: 1, message: explain(error) }];
  }
}

export async function lintWiki(run: Run): Promise<(Problem & { file: string })[]> {
  using _lock = await lockWiki(run);
  await catchUp(run);
  const { files, passedOver } = listWiki(run);
  const isHidden = await hiddenTest(run);
  const resolve = discreetResolver(files, isHidden);
  const problems = [];
  for (const file of files) {
    if (!isNote(file) || isHidden(file)) continue;
    for (const problem of problemsAt(run, file, resolve)) problems.push({ file, ...problem });
  }
  for (const { path, isLink } of passedOver) {
    if (!isLink || isHidden(path)) continue;
    problems.push({ file: path, line: 1, message: "it is a symlink, which the wiki does not follow" });
  }
  return problems;
}
