import assert from "node:assert/strict";
import { test } from "../support/home.ts";
import { found, page, pageFile, put, withNotes } from "../support/wiki.ts";

const refusedPut = (home, slug, input, env) => home.refused(["wiki", "put", slug], { input, env });

test("put validates, points out a twin, guards against lost edits, and can be undone", async (home) => {
  await withNotes(home);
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
    const slug of [
      "../../learning-log",
      "/etc/x",
      "a/../../b",
      "C:\\x",
      ".hidden",
      "linked",
      "door/new",
      "door/secret",
      "nul",
    ]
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

test("revisions follow a rename, ignored pages are never named, and an odd name can be edited", async (home) => {
  for (const text of ["# First", "# Second"]) await put(home, "diary", text);
  await home.ok(["wiki", "rename", "diary", "private/plan"]);
  assert.match(await home.refused(["wiki", "undo", "diary"]), /no page "diary"/);
  await home.ok(["wiki", "undo", "private/plan"]);
  assert.equal(home.read(pageFile(home, "private/plan")), "# First");
  home.write(`${home.data}/wiki/.footnoteignore`, "private/");
  home.write(pageFile(home, "work/C# tips"), "No title");
  await home.ok(["wiki", "get", "C# tips"]);
  await put(home, "work/plan", "# Plan");
  assert.doesNotMatch(await put(home, "work/C# tips", "See [[plan]], [[./plan]]"), /Note/);
  for (const _ of ["back", "forth"]) await home.ok(["wiki", "undo", "work/c# tips"]);
  await home.ok(["wiki", "rename", "work/C# tips", "csharp"]);
  assert.equal(home.read(pageFile(home, "csharp")), "See [[work/plan]], [[work/plan]]");
});

test("lint passes over ignored pages and a journal's dead links, and put refuses an empty page", async (home) => {
  home.write(`${home.data}/wiki/.footnoteignore`, "private");
  for (const slug of ["private", "../journal/old"]) home.write(pageFile(home, slug), "# Page\n[[gone]]");
  assert.equal(await home.ok(["wiki", "lint"]), "0 problems.\n");
  assert.match(await refusedPut(home, "sources/empty", " \n"), /standard input/);
});

test("a file's name is its title, and list shows the pages that are not ignored", async (home) => {
  assert.match(await home.ok(["wiki", "list"]), /No pages yet/);
  home.write(pageFile(home, "Plain note"), "Just words.");
  home.write(`${home.data}/wiki/.footnoteignore`, "private");
  for (const slug of ["git/no-heading", "private"]) await put(home, slug, "Just words.");
  assert.equal(await home.ok(["wiki", "lint"]), "0 problems.\n");
  assert.equal(await home.ok(["wiki", "list"]), "Plain note      Plain note\ngit/no-heading  no heading\n");
  assert.deepEqual(await home.json("wiki", "list", "Git/"), [
    { slug: "git/no-heading", title: "no heading", path: "pages/git/no-heading.md", stale: false },
  ]);
});

test("remove takes a page or a folder with its pictures, and undo brings them back", async (home) => {
  await withNotes(home);
  const picture = home.write(`${home.data}/wiki/pages/auth/flow.png`, new Uint8Array([0x89, 0, 0xff]));
  await put(home, "auth/old", "# Removed earlier");
  const before = home.read(pageFile(home, "auth/jwt-refresh-tokens"));
  assert.match(await home.refused(["wiki", "remove", "docker-cache", "nothing"]), /no page "nothing"/);
  await home.ok(["wiki", "remove", "old"]);
  assert.match(
    await home.on(1).ok(["wiki", "remove", "auth"]),
    /Removed 2 files in auth\/\. To undo: .* undo auth\/\n/,
  );
  assert.deepEqual([await found(home, "refresh"), await found(home, "docker")], [[], ["docker-cache"]]);
  assert.match(await home.ok(["wiki", "undo", "auth"]), /2 files in auth\/ are back/);
  assert.deepEqual([await found(home, "refresh"), await found(home, "earlier")], [["auth/jwt-refresh-tokens"], []]);
  assert.equal(home.read(pageFile(home, "auth/jwt-refresh-tokens")), before);
  assert.deepEqual([...Deno.readFileSync(picture)], [0x89, 0, 0xff]);
  assert.match(await home.ok(["wiki", "undo", "old"]), /\[\[auth\/old\]\] is back\./);
});

test("a page that came back still has its earlier revision", async (home) => {
  for (const text of ["First", "Second"]) await put(home, "a", text);
  await home.ok(["wiki", "remove", "a"]);
  for (const text of ["Second", "First", "Second"]) {
    await home.ok(["wiki", "undo", "a"]);
    assert.equal(home.read(pageFile(home, "a")), text);
  }
});

test("the undo that remove names brings back a folder, even beside a page of that name", async (home) => {
  for (const slug of ["git", "git/rebase"]) await put(home, slug, "First");
  const said = await home.ok(["wiki", "remove", "git/", "git/rebase"]);
  assert.equal(said, "Removed 1 file in git/. To undo: footnote wiki undo git/\n");
  assert.equal(await home.ok(["wiki", "undo", "git/"]), "1 file in git/ is back.\n");
  assert.deepEqual(home.files(`${home.data}/wiki/pages`), ["git.md", "git/rebase.md"]);
});

test("undo finds a page by its bare name, as get does, and one that was deleted by hand", async (home) => {
  for (const text of ["First", "Second"]) await put(home, "git/rebase", text);
  await home.ok(["wiki", "undo", "rebase"]);
  assert.equal(home.read(pageFile(home, "git/rebase")), "First");
  Deno.removeSync(pageFile(home, "git/rebase"));
  await home.ok(["wiki", "undo", "git/rebase"]);
  assert.equal(home.read(pageFile(home, "git/rebase")), "Second");
  assert.match(await home.refused(["wiki", "undo", "nothing"]), /There is no page "nothing"/);
});
