import assert from "node:assert/strict";
import { test } from "../support/home.ts";
import { found, page, pageFile, put, withNotes } from "../support/wiki.ts";

const refusedPut = (home, slug, input, env) => home.refused(["wiki", "put", slug], { input, env });

test("put validates, points out a twin, guards against lost edits, and can be undone", async (home) => {
  await withNotes(home);
  assert.match(await refusedPut(home, "x", "no title"), /no title/);
  assert.match(await refusedPut(home, "x", "---\ntitle: a: b\n---\n"), /Line 2: the front matter is not valid YAML/);
  assert.match(
    await refusedPut(home, "x", page("X", "", "verify_by_date: soon\n")),
    /Line 3: verify_by_date must be a date/,
  );
  assert.match(
    await put(home, "jwt", page("Refresh tokens for JWTs", "[[nowhere]]")),
    /\[\[auth\/jwt-refresh-tokens\]\] seems to be on the same topic[^]*nowhere\]\] is broken/,
  );
  assert.match(await refusedPut(home, "docker-cache", "# Mine"), /exists/);
  await home.ok(["wiki", "get", "docker-cache"]);
  assert.match(await refusedPut(home, "docker-cache", "# Mine", { CLAUDE_CODE_SESSION_ID: "other" }), /exists/);
  home.write(pageFile(home, "docker-cache"), "# By hand");
  assert.match(await refusedPut(home, "docker-cache", "# Mine"), /changed since you read it/);
  await home.ok(["wiki", "get", "[[docker-cache]]"]);
  await put(home, "docker-cache", "# Mine");
  await home.ok(["wiki", "undo", "docker-cache"]);
  assert.equal(home.read(pageFile(home, "docker-cache")), "# By hand");
  await put(home, "sources/raw", "as it came");
  assert.match(await refusedPut(home, "sources/raw", "edited"), /never changed/);
  assert.match(
    home.read(`${home.data}/wiki/log.md`),
    /add: jwt\n.*update: docker-cache\n.*undo: docker-cache\n.*add: sources\/raw\n$/,
  );
});

test("no slug or symlink leads outside the wiki", async (home) => {
  await withNotes(home);
  const secret = home.write(`${home.path}/outside/secret.md`, "# Classified");
  Deno.symlinkSync(secret, pageFile(home, "linked"));
  Deno.symlinkSync(`${home.path}/outside`, `${home.data}/wiki/pages/door`);
  for (
    const slug of ["../../learning-log", "/etc/x", "a/../../b", "C:\\x", ".hidden", "linked", "door/new", "door/secret"]
  ) {
    assert.match(await refusedPut(home, slug, "# X"), /not a page name|is a link/);
    assert.match(await home.refused(["wiki", "get", slug]), /no page/);
    await home.refused(["wiki", "rename", "docker-cache", slug]);
  }
  assert.deepEqual([await found(home, "classified"), home.files(`${home.path}/outside`), home.read(secret)], [[], [
    "secret.md",
  ], "# Classified"]);
}, { posix: true });

test("lint gives file and line, and the graph has the links", async (home) => {
  for (const slug of ["a/dup", "b/dup"]) home.write(pageFile(home, slug), "# Dup");
  home.write(
    pageFile(home, "main"),
    "---\ntitle: why: x\n---\n[[a/dup|ok]] `[[code]]`\n[[dup]]\n<!-- [[comment]] -->\n| [[gone\\|x]] |\n",
  );
  const { code, out } = await home.run(["wiki", "lint"]);
  assert.equal(code, 1);
  assert.match(
    out,
    /^pages\/main.md:2: the front matter.*\npages\/main.md:5: \[\[dup\]\] is ambiguous.*\npages\/main.md:7: \[\[gone\]\] is broken.*\n3 problems/,
  );
  assert.match(await home.ok(["wiki", "graph"]), /n0\["a\/dup"\][^]*n2 --> n0\n$/);
  assert.match(await home.ok(["wiki", "graph", "dot"]), /n2 -> n0\n\}/);
});

const LINKS =
  "# Links\r\n[[old]] [[tips/old#Top|label]] ![[pages/tips/old]] [[older]] `[[old]]`\r\n```\r\n[[old]]\r\n```\r\n";
const MENDED = LINKS.replace(
  "[[old]] [[tips/old#Top|label]] ![[pages/tips/old]]",
  "[[new]] [[guides/new#Top|label]] ![[pages/guides/new]]",
);

test("rename mends inbound links but not those in code or sources, for a page or a folder", async (home) => {
  for (
    const [slug, text] of [["tips/old", "# Old"], ["older", "# Older"], ["links", LINKS], ["../sources/s", "[[old]]"]]
  ) home.write(pageFile(home, slug), text);
  assert.match(await home.refused(["wiki", "rename", "old", "older"]), /exists already/);
  await home.ok(["wiki", "rename", "old", "guides/new"]);
  assert.deepEqual([home.read(pageFile(home, "links")), home.read(pageFile(home, "../sources/s"))], [
    MENDED,
    "[[old]]",
  ]);
  await home.ok(["wiki", "rename", "guides", "howto"]);
  assert.equal(home.read(pageFile(home, "links")), MENDED.replaceAll("guides", "howto"));
  assert.deepEqual(home.files(`${home.data}/wiki/pages`), ["howto/new.md", "links.md", "older.md"]);
});

test("an interrupted rename is finished by the next command, wherever it stopped", async (home) => {
  for (const [slug, links] of [["tips/old", LINKS], ["guides/new", LINKS], ["guides/new", MENDED]]) {
    home.write(pageFile(home, slug), "# Old");
    home.write(pageFile(home, "links"), links);
    home.write(`${home.data}/wiki/.renaming.json`, '[["pages/tips/old.md","pages/guides/new.md"]]');
    await home.ok(["wiki", "verify"]);
    assert.deepEqual([home.read(pageFile(home, "links")), home.files(`${home.data}/wiki/pages`)], [MENDED, [
      "guides/new.md",
      "links.md",
    ]]);
  }
});

test("a Hypomnema vault imports with its summaries and project state, and what is skipped is listed", async (home) => {
  const files = {
    "hypo-config.md": "",
    ".hypoignore": "*token*\nprivate/\n",
    "index.md": "- [[rebase]] — Rewriting unpublished history\n",
    "pages/rebase.md": "---\r\ntitle: Rebase: why\r\n---\r\nBody\r\n",
    "pages/jwt-refresh-tokens.md": "# JWT",
    "pages/private/pay.md": "# Pay",
    "pages/feedback/terse.md": "---\ntype: feedback\n---\n",
    "pages/latin.md": new Uint8Array([0xe9]),
    "sources/paper.pdf": "%PDF\0",
    "projects/_template/index.md": "",
    "projects/shop/index.md": `---\nworking_dir: ${home.project}\n---\n`,
    "projects/shop/session-state.md": "---\nupdated: 2027-01-01\n---\n## Next Up\n- Refunds\n",
  };
  for (const [path, content] of Object.entries(files)) home.write(`${home.path}/vault/${path}`, content);
  const { skipped } = await home.json("wiki", "import", "~/vault");
  assert.deepEqual(
    skipped.map(({ path }) => path).filter((path) => path.startsWith("pages")),
    ["feedback/terse", "jwt-refresh-tokens", "latin", "private/pay"].map((slug) => `pages/${slug}.md`),
  );
  assert.deepEqual([await found(home, "unpublished"), home.read(`${home.data}/wiki/sources/paper.pdf`)], [
    ["rebase"],
    "%PDF\0",
  ]);
  assert.match((await home.start()).context, /yesterday[^]*> - Refunds/);
  home.write(pageFile(home, "rebase"), "# Mine now");
  assert.match(await home.ok(["wiki", "import", "~/vault"]), /Copied 0 files[^]*rebase.md: the wiki has another file/);
  assert.equal(home.read(pageFile(home, "rebase")), "# Mine now");
});

test("an Obsidian vault imports with its links whole, and show offers a term's page", async (home) => {
  const files = {
    "index.md": "# Start\n[[Git/Git Reflog]] ![[tree.png]]",
    "Git/Git Reflog.md": "# Git reflog",
    "tree.png": "\0",
    "Diary/x.md": "",
    ".obsidian/app.json": '{"userIgnoreFilters":["Diary/"]}',
  };
  for (const [path, content] of Object.entries(files)) home.write(`${home.path}/vault/${path}`, content);
  assert.match(await home.ok(["wiki", "import", "~/vault"]), /Copied 3 files[^]*Diary\/x.md: listed in Obsidian/);
  assert.equal(await home.ok(["wiki", "lint"]), "0 problems.\n");
  await home.ok(["add", "reflog (git)"]);
  assert.match(await home.ok(["show", "reflog"]), /In your wiki: \[\[Git\/Git Reflog\]\]/);
});

test("revisions follow a rename, ignored pages are never named, and an odd name can be edited", async (home) => {
  for (const text of ["# First", "# Second"]) await put(home, "diary", text);
  await home.ok(["wiki", "rename", "diary", "private/plan"]);
  assert.match(await home.refused(["wiki", "undo", "diary"]), /no earlier revision/);
  await home.ok(["wiki", "undo", "private/plan"]);
  assert.equal(home.read(pageFile(home, "private/plan")), "# First");
  home.write(`${home.data}/wiki/.footnoteignore`, "private/");
  home.write(pageFile(home, "work/C# tips"), "No title");
  await home.ok(["wiki", "get", "C# tips"]);
  await put(home, "work/plan", "# Plan");
  assert.doesNotMatch(await put(home, "work/C# tips", "See [[plan]], [[./plan]]"), /Note/);
  for (const _ of ["back", "forth"]) await home.ok(["wiki", "undo", "work/c# tips"]);
  await home.ok(["wiki", "rename", "work/C# tips", "csharp"]);
  assert.equal(home.read(pageFile(home, "csharp")), "See [[plan]], [[work/plan]]");
});

test("rename refuses sources, the four folders, a folder into itself, and a name that differs only in case", async (home) => {
  for (const slug of ["a", "dir/b", "../sources/s"]) home.write(pageFile(home, slug), "# Page");
  for (
    const [from, to, why] of [
      ["sources/s", "s", /never changed/],
      ["a", "sources/a", /never changed/],
      ["pages", "journal/notes", /cannot be moved/],
      ["dir", "dir/deeper", /cannot be moved/],
      ["a", "DIR/B", /exists already/],
    ]
  ) assert.match(await home.refused(["wiki", "rename", from, to]), why);
  await home.ok(["wiki", "rename", "a", "A"]);
  assert.deepEqual(home.files(`${home.data}/wiki/pages`), ["A.md", "dir/b.md"]);
});

test("lint passes over ignored pages and a journal's dead links, and put refuses an empty page", async (home) => {
  home.write(`${home.data}/wiki/.footnoteignore`, "private");
  for (const slug of ["private", "../journal/old"]) home.write(pageFile(home, slug), "# Page\n[[gone]]");
  assert.equal(await home.ok(["wiki", "lint"]), "0 problems.\n");
  assert.match(await refusedPut(home, "sources/empty", " \n"), /standard input/);
});

test("import leaves out what is for one machine, hidden, generated or too large, and refuses the wiki itself", async (home) => {
  const files = {
    "laptop.md": "---\nvisibility_scope: machine:laptop\n---\n",
    "index.md": "<!-- Generated by footnote; changes here are overwritten. -->",
    "huge.md": "x".repeat(4 * 2 ** 20 + 1),
    "private.md": "# Private",
    ".footnoteignore": "private",
    "kept.md": "# Kept",
  };
  for (const [path, content] of Object.entries(files)) home.write(`${home.path}/vault/${path}`, content);
  await home.ok(["wiki", "import", "~/vault"]);
  assert.deepEqual(home.files(`${home.data}/wiki/pages`), ["kept.md"]);
  assert.match(await home.refused(["wiki", "import", `${home.data}/wiki/pages`]), /overlaps the wiki/);
});
