import { Fault } from "../../errors.ts";
import { emit, paint, say, sayJson, warn } from "../../output.ts";
import type { Run } from "../../run.ts";
import { lockNotes, readNotes, saveNotes } from "../../store/session_notes.ts";
import { absolute, basename, dirname } from "../../store/paths.ts";
import { fingerprint, printable } from "../../text/plain.ts";
import { relativeDay } from "../../time.ts";
import { readCatalog } from "../../wiki/catalog.ts";
import { allPages, type Page } from "../../wiki/index.ts";
import { isStale, readPage, slugOf } from "../../wiki/layout.ts";
import { resolver } from "../../wiki/links.ts";
import { readWiki } from "../../wiki/open.ts";
import { laterWorkNote, readState, statePathOf } from "../../wiki/resume.ts";
import { excerpt, rank } from "../../wiki/search.ts";
import { noteUse } from "../../wiki/usage.ts";
import { wordsOf } from "../../wiki/words.ts";
import { type Json, start } from "../start.ts";
import { caller, startInProject } from "../project.ts";

export async function search(query: string[], options: Json & { limit: string }): Promise<void> {
  const limit = Number(options.limit);
  if (!Number.isInteger(limit) || limit < 1 || limit > 1000) {
    throw new Fault("--limit must be from 1 to 1000.");
  }
  const run = start();
  const words = await wordsOf(query.join(" "), true);
  const snippet = (path: string): string => {
    try {
      return excerpt(readPage(run, path) ?? "", words, 200);
    } catch {
      return '(This page cannot be read. See "footnote wiki lint".)';
    }
  };
  const hits = (await readWiki(run, (index) => rank(index, words, limit))).map((hit) => (
    {
      slug: slugOf(hit.path),
      title: hit.title,
      path: hit.path,
      score: hit.score,
      stale: isStale(hit, run.today),
      snippet: snippet(hit.path),
    }
  ));
  if (options.json) return sayJson(hits);
  if (!hits.length) say("No page matches.");
  for (const { slug, title, stale, snippet } of hits) {
    say(`${paint("bold", `[[${slug}]]`)} ${title}${stale ? paint("yellow", " (stale)") : ""}`, `  ${snippet}`);
  }
}

/** The page that a slug, a path or a link names. An ignored page is not in the index, and so is not found. */
export function pageNamed(pages: Page[], name: string): Page {
  const paths = resolver(pages.map(({ path }) => path))(name.replace(/^\[\[(.*)\]\]$/, "$1").replace(/^\.+\//, "!"));
  if (paths.length === 1) return pages.find(({ path }) => path === paths[0])!;
  if (paths.length) throw new Fault(`"${name}" could be ${paths.map(slugOf).join(" or ")}.`);
  throw new Fault(`There is no page "${name}", or the ignore file hides it. Try "footnote wiki search".`);
}

/** Notes which text of a page the caller has seen, which is what lets it replace that page. */
export async function markRead(run: Run, path: string, text: string): Promise<void> {
  using _lock = await lockNotes(run.paths);
  const read = readNotes(run.paths, caller(), "revisions");
  saveNotes(run.paths, caller(), "revisions", { ...read, [path]: fingerprint(text) });
}

export async function get(name: string): Promise<void> {
  const run = start();
  const page = await readWiki(run, (index) => pageNamed(allPages(index), name));
  const text = readPage(run, page.path) ?? "";
  await markRead(run, page.path, text);
  noteUse(run, "read", [page.path]);
  if (isStale(page, run.today)) warn(`This page is stale: it was due for checking on ${page.verifyBy}.`);
  emit(printable(text));
}

export async function resume(name: string | undefined, options: Json): Promise<void> {
  const { run, project } = startInProject();
  const catalog = await readWiki(run, () => readCatalog(run)!);
  const { user } = run.paths;
  const named = catalog.projects.filter(({ path, folder }) =>
    name &&
    ([basename(dirname(path)), basename(folder)].includes(name) || absolute(folder, user) === absolute(name, user))
  );
  if (named.length > 1) {
    throw new Fault(`"${name}" could be ${named.map(({ folder }) => folder).join(" or ")}. Name the folder.`);
  }
  const state = await readState(run, name ? named[0]?.path : statePathOf(run, project, catalog));
  if (!state) {
    const others = catalog.projects.map(({ folder }) => folder).join(", ");
    throw new Fault(
      `${name ?? project.id} has no state page; /wiki-wrap-up in Claude Code makes one.${
        others && ` These have one: ${others}.`
      }`,
    );
  }
  if (options.json) return sayJson({ slug: slugOf(state.path), ...state });
  say(
    paint(
      "bold",
      `[[${slugOf(state.path)}]], ${relativeDay(state.updated, run.today)}${state.isStale ? " (stale)" : ""}`,
    ),
    "",
    state.body,
  );
  if (state.laterWork) say("", laterWorkNote(state.laterWork));
}
