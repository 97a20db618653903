import assert from "node:assert/strict";
import { locate } from "../../core/store/paths.ts";
import { moveFile, openPage, savePage } from "../../core/wiki/store.ts";
import { test } from "../support/home.ts";
import { found, pageFile, put } from "../support/wiki.ts";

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
  moveFile(runIn(home), ["pages/a.md", "pages/b.md"]);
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
