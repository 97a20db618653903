// The guards that every save goes through.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { backUp, backupsOf, readBackup } from "../../core/store/backups.ts";
import { linesBackwards } from "../../core/store/backwards.ts";
import { lock } from "../../core/store/lock.ts";
import { saveUnlessShrunk } from "../../core/store/never_shrink.ts";
import { locate } from "../../core/store/paths.ts";
import { readText, stampOf } from "../../core/store/read.ts";
import { appendLines, jot, replaceFile, temporaryOf } from "../../core/store/write.ts";
import { test } from "../support/home.ts";

const now = new Date("2027-01-02T09:00");
const lostLines = (before, after) => before.split("\n").filter((line) => !after.split("\n").includes(line));

function opened(home, text) {
  const path = home.write(`${home.data}/list.md`, text);
  const run = { paths: locate((name) => ({ HOME: home.path })[name], "linux"), now };
  return { run, file: { path, text, stamp: stampOf(path), stem: `${home.data}/backups/list` } };
}

test("a save that would lose an entry is abandoned, with a backup", (home) => {
  const { run, file } = opened(home, "one\ntwo");
  assert.throws(() => saveUnlessShrunk(run, file, "one\nthree", lostLines), /would have lost "two"/);
  assert.deepEqual([home.read(file.path), backupsOf(file.stem).map(readBackup)], ["one\ntwo", ["one\ntwo"]]);
  saveUnlessShrunk(run, file, "one\ntwo\nthree", lostLines);
  assert.equal(home.read(file.path), "one\ntwo\nthree");
});

test("a file that another program has saved since it was read is left as it is", (home) => {
  const { run, file } = opened(home, "one");
  home.write(file.path, "one\ntyped meanwhile");
  assert.throws(() => saveUnlessShrunk(run, file, "one\ntwo", lostLines), /saved by another program/);
  assert.deepEqual([home.read(file.path), home.files(home.data)], ["one\ntyped meanwhile", ["list.md"]]);
});

test("what a killed save left behind neither blocks the next nor is written through", (home) => {
  const path = home.write(`${home.data}/list.md`, "old");
  const other = home.write(`${home.path}/other`, "not footnote's");
  Deno.symlinkSync(other, temporaryOf(path));
  replaceFile(path, "new");
  assert.deepEqual([home.read(path), home.read(other)], ["new", "not footnote's"]);
}, { posix: true });

test("lines added after a torn one start afresh, and a shorter note leaves no tail", (home) => {
  const path = home.write(`${home.data}/rows`, "whole\nto");
  appendLines(path, ["next"]);
  assert.equal(home.read(path), "whole\nto\nnext\n");
  jot(path, "short");
  assert.equal(home.read(path), "short");
});

test("a clock set back cannot bury the newest backup, and the same text is kept once", (home) => {
  const stem = `${home.data}/backups/list`;
  backUp(stem, "first", now);
  backUp(stem, "second", new Date("2020-01-01T09:00"));
  backUp(stem, "second", now);
  assert.deepEqual(backupsOf(stem).map(readBackup), ["second", "first"]);
});

test("a file that cannot be read is never taken for missing", (home) => {
  assert.equal(readText(`${home.path}/none`, 1), undefined);
  assert.throws(() => readText(home.project, 1), /is not a file/);
  assert.throws(() => readText(home.write(`${home.path}/wide`, "a\0b\0"), 1), /not UTF-8/);
  assert.throws(() => readText(home.write(`${home.path}/latin`, Uint8Array.of(0xe9)), 1), /not UTF-8/);
  assert.throws(() => readText(home.write(`${home.path}/big`, "x".repeat(2 ** 20 + 1)), 1), /limit of 1 MB/);
});

test("a lock keeps a second taker waiting until its block ends", async (home) => {
  const path = `${home.data}/lock`;
  const order = [];
  async function take(name) {
    using _lock = await lock(path);
    order.push(`${name} in`);
    await new Promise((resolve) => setTimeout(resolve, 20));
    order.push(`${name} out`);
  }
  await Promise.all([take("a"), take("b")]);
  assert.match(order.join(), /^(\w) in,\1 out,(\w) in,\2 out$/);
});

test("a file read backwards gives its lines, whatever their lengths", (home) => {
  const line = fc.tuple(fc.constantFrom("a", "é", "😀"), fc.constantFrom(1, 50, 32_767, 32_768, 200_000));
  const property = fc.property(fc.array(line, { minLength: 1, maxLength: 6 }), (shapes) => {
    const lines = shapes.map(([letter, length]) => letter.repeat(length));
    const path = home.write(`${home.path}/lines`, lines.join("\n"));
    assert.deepEqual([...linesBackwards(path, Infinity)], lines.toReversed());
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
