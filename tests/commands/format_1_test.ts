// What format 1 stored opens whole. terms.json and lessons.json are what that version listed for the same folder.
import assert from "node:assert/strict";
import { fixture, test, withFormat1 } from "../support/home.ts";
import { found, offered } from "../support/wiki.ts";

const picked = (rows, fields) => rows.map((row) => fields.map((field) => row[field]).join(" | ")).sort();

test("format 1's terms keep their progress, notes and history", async (home) => {
  withFormat1(home);
  const log = home.read();
  await home.start();
  const fields = ["term", "section", "stage", "due", "met", "flagged"];
  assert.deepEqual(picked(await home.json("list"), fields), picked(JSON.parse(fixture("format-1/terms.json")), fields));
  assert.equal(home.read(), log);
  assert.match(await home.ok(["show", "mutex"]), /lets one thread in at a time/);
  assert.equal((await home.json("config")).learner, "knows Python, new to web");
});

test("format 1's lessons keep their ids, states and scopes, and still reach Claude", async (home) => {
  withFormat1(home);
  const fields = ["id", "text", "state", "project", "paths", "reinforced", "example"];
  const before = JSON.parse(fixture("format-1/lessons.json"));
  assert.deepEqual(picked(await home.json("lessons", "list", "--all"), fields), picked(before, fields));
  const { context } = await home.start();
  assert.deepEqual([/in cents/.test(context), /British/.test(context)], [true, true]);
  assert.doesNotMatch(context, /formatter|tabs|Push to main|append-only/);
  const read = await home.hook("post-tool-use", { tool_name: "Read", tool_input: { file_path: "a.sql" } });
  assert.match(read.context, /append-only/);
});

test("format 1's wiki keeps its pages, revisions, ignore file and project state", async (home) => {
  withFormat1(home);
  assert.match((await home.start()).context, /Ship the checkout/);
  assert.deepEqual(await offered(home, "how big should the postgres connection pool be?"), ["pools"]);
  assert.deepEqual([await found(home, "autosquash"), await found(home, "salary")], [["git/rebase"], []]);
  await home.ok(["wiki", "undo", "git/rebase"]);
  assert.match(await home.ok(["wiki", "get", "git/rebase"]), /Squash with fixup\.\n/);
});
