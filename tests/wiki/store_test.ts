import assert from "node:assert/strict";
import { locate } from "../../core/store/paths.ts";
import { fingerprint } from "../../core/text/plain.ts";
import { refreshPaths } from "../../core/wiki/refresh.ts";
import { moveFile, openPage, readRemovals, removeFile, saveFile, savePage } from "../../core/wiki/store.ts";
import { test } from "../support/home.ts";
import { found, offered, pageFile, put } from "../support/wiki.ts";

const runIn = (home) => ({ paths: locate((name) => ({ HOME: home.path })[name], "linux"), now: new Date() });

test("a page that an editor saved meanwhile is not replaced", (home) => {
  home.write(pageFile(home, "a"), "# Read");
  const page = openPage(runIn(home), "pages/a.md");
  home.write(pageFile(home, "a"), "# From the editor");
  assert.throws(() => savePage(runIn(home), page, "# Mine"), /saved by another program/);
  assert.equal(home.read(pageFile(home, "a")), "# From the editor");
});

test("a file is never moved onto another, nor out of the wiki", (home) => {
  for (const slug of ["a", "b"]) home.write(pageFile(home, slug), slug);
  assert.throws(() => moveFile(runIn(home), ["pages/a.md", "pages/b.md"]), /exists already/);
  moveFile(runIn(home), ["pages/a.md/absent.md", "pages/c.md"]);
  assert.throws(() => moveFile(runIn(home), ["pages/a.md", "../a.md"]), /outside the wiki/);
  assert.deepEqual([home.read(pageFile(home, "a")), home.read(pageFile(home, "b"))], ["a", "b"]);
});

test("an index.md of the user's own is left alone, and so is a link of that name", async (home) => {
  const index = home.write(`${home.data}/wiki/index.md`, "# My own");
  await put(home, "a", "# A");
  assert.equal(home.read(index), "# My own");
  Deno.removeSync(index);
  Deno.symlinkSync(`${home.data}/elsewhere.md`, index);
  await put(home, "b", "# B");
  assert.ok(!home.files(home.data).includes("elsewhere.md"));
}, { posix: true });

test("a page that cannot be read stops nothing, and lint names it", async (home) => {
  home.write(pageFile(home, "latin"), new Uint8Array([0xe9]));
  home.write(pageFile(home, "huge"), "x".repeat(4 * 2 ** 20 + 1));
  await put(home, "a", "# A");
  await home.ok(["wiki", "rename", "a", "b"]);
  assert.deepEqual([await found(home, "latin"), Deno.statSync(pageFile(home, "latin")).size], [["latin"], 1]);
  assert.match((await home.run(["wiki", "lint"])).out, /huge.md:1: .*limit of 4 MB.*\n.*latin.md:1: .*not UTF-8/);
});

test("commands that run at once lose no change", async (home) => {
  const texts = ["one", "two", "three", "four", "five", "six"];
  await Promise.all(texts.map((input) => home.ok(["wiki", "wrap-up"], { input })));
  const journal = home.read(`${home.data}/wiki/journal/2027-01-02.md`);
  assert.deepEqual(texts.filter((text) => !journal.includes(text)), []);
});

test("each removal and rename is on record, with its time and text", async (home) => {
  home.env.FOOTNOTE_NOW = "2027-01-02T09:00:00Z";
  for (const slug of ["a", "b"]) await put(home, slug, `Page ${slug}`);
  await home.ok(["wiki", "remove", "a"]);
  await home.ok(["wiki", "rename", "b", "c"]);
  const time = "2027-01-02T09:00:00.000Z";
  assert.deepEqual(readRemovals(runIn(home)), [
    { path: "pages/a.md", time, fingerprint: fingerprint("Page a") },
    { path: "pages/b.md", time, fingerprint: fingerprint("Page b"), movedTo: "pages/c.md" },
  ]);
});

test("files that are saved or removed through the store count for the next prompt", async (home) => {
  await put(home, "old", "# Postgres connection pool exhaustion");
  await home.start("a");
  const run = runIn(home);
  removeFile(run, "pages/old.md");
  saveFile(run, "pages/new.md", "# Postgres connection pool exhaustion", "");
  saveFile(run, "projects/x/state.md", "---\nworking_dir: ~/work/app\n---\nArrived", "");
  await refreshPaths(run, ["pages/old.md", "pages/new.md", "projects/x/state.md"]);
  assert.deepEqual(await offered(home, "postgres connection pool exhaustion", "a"), ["projects/x/state", "new"]);
});
