// The store, and what sync relies on. These run in process, with the paths of a throwaway home.
import assert from "node:assert/strict";
import { locate } from "../../core/store/paths.ts";
import { keysOf, shareTerms, takeInTerms } from "../../core/terms/exchange.ts";
import { loadTerms } from "../../core/terms/open.ts";
import { lockTerms, saveTerms } from "../../core/terms/store.ts";
import { dayAfter, Home, logOf, test } from "../support/home.ts";

function runOf(home) {
  const paths = locate((name) => ({ HOME: home.path })[name], Deno.build.os);
  return { paths, now: new Date(home.env.FOOTNOTE_NOW), today: dayAfter(0), notices: [] };
}

const byTerm = (lines) => lines.toSorted((a, b) => a.term < b.term ? -1 : 1);

test("another machine's rows drop, respell, join and move our lines, and its lines read back equal", async (home) => {
  const there = new Home();
  const shared = ["mutx (os) — mine", "a (x), b (x)", "gone (x)", "hand (x) · 2026-12-01"];
  there.write(there.log, logOf([...shared, "new (x) · 2026-12-02: why\n  - nested\n\n    more"]));
  home.write(home.log, logOf(shared, ["ours (x)"]).replaceAll("\n", "\r\n"));
  for (const args of ["rename mutx mutex", "merge a b", "drop gone", "know new"]) await there.ok(args.split(" "));
  there.write(there.log, there.read().replace(/(- hand.*\n)([^]*)/, "$2$1"));
  const { rows, lines } = await shareTerms(runOf(there));
  Deno.removeSync(there.path, { recursive: true });

  const added = lines.filter(({ term }) => term === "new (x)").map((after) => ({ after }));
  await takeInTerms(runOf(home), [...rows, "2027-01-02T09:00:00\tof a later version\ta\t."], added);
  assert.deepEqual(await home.terms("seen"), ["mutex (os)", "b (x)"]);
  assert.deepEqual(await home.terms("learned"), ["ours (x)", "new (x)", "hand (x)"]);
  const ours = await shareTerms(runOf(home));
  assert.deepEqual(byTerm(ours.lines.filter(({ term }) => term !== "ours (x)")), byTerm(lines));
  assert.ok(ours.rows.some((row) => row.includes("of a later version")));
  assert.doesNotMatch(home.read(), /[^\r]\n/);
  assert.deepEqual(["mutx", "a", "gone"].map(keysOf(rows)), ["mutex", "b", undefined]);
});

test("a line is replaced only while it is as sync saw it", async (home) => {
  home.write(home.log, logOf(["a (x) · 2027-01-01 — one"]));
  const [before] = (await shareTerms(runOf(home))).lines;
  const change = (note) => takeInTerms(runOf(home), [], [{ before, after: { ...before, term: "A (y)", note } }]);
  await change("\n  - two");
  await assert.rejects(change(" — three"), /changed during the sync/);
  assert.equal(home.read(), logOf(["A (y) · 2027-01-01\n  - two"]));
});

test("nothing is saved if the history changed while sync waited for the lock", async (home) => {
  home.write(home.log, logOf([]));
  const lock = await lockTerms(runOf(home));
  const taking = takeInTerms(runOf(home), [], [{ after: { term: "a (x)", met: "", note: "" } }]);
  home.write(`${home.data}/learning-history.tsv`, "2027-01-02T09:00:00\tdropped\ta (x)\t1\t.\n");
  lock[Symbol.dispose]();
  await assert.rejects(taking, /changed during the sync/);
  assert.equal(home.read(), logOf([]));
});

test("a change that would lose a term which the user did not remove is abandoned", (home) => {
  home.write(home.log, logOf(["a (x)", "b (x)"]));
  const collection = { ...loadTerms(runOf(home)), log: logOf([]), removed: new Set(["a (x)"]) };
  assert.throws(() => saveTerms(collection), /would have lost "b \(x\)"/);
  assert.equal(home.read(), logOf(["a (x)", "b (x)"]));
});

test("a dropped term that is typed in again is not dropped by the next sync", async (home) => {
  home.write(home.log, logOf(["a (x)"]));
  await home.ok(["drop", "a"]);
  home.write(home.log, logOf(["a (x)"]));
  assert.equal(keysOf((await shareTerms(runOf(home))).rows)("a"), "a");
});
