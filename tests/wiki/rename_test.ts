import assert from "node:assert/strict";
import { fingerprint } from "../../core/text/plain.ts";
import { test, withFormat1 } from "../support/home.ts";
import { pageFile, put } from "../support/wiki.ts";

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

test("Markdown links count in the graph, in lint and in a rename", async (home) => {
  const text = "[b](b.md)\r[gone](gone.md)\r\r    [[b]]\r";
  home.write(pageFile(home, "a"), text);
  home.write(pageFile(home, "b"), "[a](a.md)");
  assert.deepEqual((await home.json("wiki", "graph")).edges, [[0, 1], [1, 0]]);
  assert.match((await home.run(["wiki", "lint"])).out, /^pages\/a.md:2: the link to gone.md is broken.*\n1 problem/);
  assert.match(await home.ok(["wiki", "rename", "b", "deep/c"]), /links in 2 pages/);
  assert.equal(home.read(pageFile(home, "a")), text.replace("(b.md)", "(deep/c.md)"));
  assert.equal(home.read(pageFile(home, "deep/c")), "[a](../a.md)");
});

test("a page that an interrupted rename has mended is not mended twice", async (home) => {
  for (const slug of ["q", "a/q"]) home.write(pageFile(home, slug), "# Q");
  const plan = { moves: [["pages/a/p.md", "pages/a/b/p.md"]], toMend: { "pages/a/b/p.md": fingerprint("[q](q.md)") } };
  for (const text of ["[q](q.md)", "[q](../q.md)"]) {
    home.write(pageFile(home, "a/b/p"), text);
    home.write(`${home.data}/wiki/.renaming.json`, JSON.stringify(plan));
    await home.ok(["wiki", "list"]);
    assert.equal(home.read(pageFile(home, "a/b/p")), "[q](../q.md)");
  }
});

test("a rename that cannot work is refused before it begins", async (home) => {
  for (const slug of ["a", "b", "dir.md/x"]) await put(home, slug, "[[b]]");
  await home.ok(["wiki", "wrap-up"], { input: "Ship it" });
  const before = home.files(`${home.data}/wiki`);
  for (
    const [from, to, why] of [
      ["b", "a.md/c", /a.md is a file.*Nothing was renamed/],
      ["b", "dir", /exists already. Nothing was renamed/],
      ["b", "語".repeat(90), /too long/],
      ["state", "notes", /must be named "state"/],
    ]
  ) assert.match(await home.refused(["wiki", "rename", from, to]), why);
  assert.deepEqual(home.files(`${home.data}/wiki`), before);
  await home.ok(["wiki", "rename", "projects/app-d886", "projects/shop"]);
  assert.match((await home.start()).context, /projects\/shop\/state[^]*Ship it/);
});

test("a rename that fails half way is taken back, and blocks no later command", async (home) => {
  for (const slug of ["a", "b", "first"]) home.write(pageFile(home, slug), "[[b]] [[first]]");
  const moves = [["pages/first.md", "pages/moved.md"], ["pages/b.md", "pages/a.md/c.md"]];
  home.write(`${home.data}/wiki/.renaming.json`, JSON.stringify(moves));
  const { code, err } = await home.run(["wiki", "list"]);
  assert.deepEqual([code, /rename failed and was taken back/.test(err)], [0, true]);
  assert.deepEqual(home.files(`${home.data}/wiki/pages`), ["a.md", "b.md", "first.md"]);
  assert.deepEqual(await home.run(["wiki", "lint"]), { code: 0, out: "0 problems.\n", err: "" });
});

test("a page whose links cannot be mended is named, and the others are mended", async (home) => {
  for (const slug of ["old", "stuck/a", "z"]) home.write(pageFile(home, slug), "[[old]]");
  home.write(`${home.data}/backups/wiki/revisions/pages/stuck`, "A file where its revision's folder must go");
  const { err } = await home.run(["wiki", "rename", "old", "new"]);
  assert.match(err, /links in \[\[stuck\/a\]\] were not mended/);
  assert.deepEqual([home.read(pageFile(home, "stuck/a")), home.read(pageFile(home, "z"))], ["[[old]]", "[[new]]"]);
});

test("the revisions that format 1 kept follow a rename", async (home) => {
  withFormat1(home);
  await home.ok(["wiki", "rename", "git/rebase", "squash"]);
  await home.ok(["wiki", "undo", "squash"]);
  assert.match(home.read(pageFile(home, "squash")), /Squash with fixup\.\n/);
});
