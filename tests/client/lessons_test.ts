// Lessons, in the real Claude Code against a mock of the API.
import assert from "node:assert/strict";
import { shellWord } from "../../core/text/shell.ts";
import { BIN } from "../support/home.ts";
import { Rig, until } from "./rig.ts";
import { ok, turn } from "./steps.ts";

Deno.test("a lesson reaches the model next time, a scoped one with its file, and neither in another project", async () => {
  await using rig = await Rig.create();
  await ok(rig, BIN, "install");
  await ok(rig, BIN, "lessons", "add", "Migrations are append-only", "--paths", "*.sql");
  const first = await rig.interactive();
  await turn(rig, first, "remember that prices are in cents");
  await first.waitFor("To undo: footnote lessons reject");
  await first.quit();
  for (const cwd of [rig.project, rig.otherProject]) {
    const file_path = await rig.write(`${cwd}/a.sql`, "select 1");
    const session = await rig.interactive({ cwd });
    const [before, after] = [
      await turn(rig, session, "Hello"),
      await turn(rig, session, "Read it", [{ tool: "Read", input: { file_path } }], ""),
    ];
    const known = [/in cents/.test(before), /append-only/.test(before), /append-only/.test(after)];
    assert.deepEqual(known, cwd === rig.project ? [true, false, true] : [false, false, false]);
    await session.quit();
  }
});

for (const skill of ["/lessons-analyze", "/lessons-import rules.md"]) {
  Deno.test(`${skill} lets Claude propose a lesson, and asks the user before one is accepted`, async () => {
    await using rig = await Rig.create();
    await ok(rig, BIN, "install");
    const session = await rig.interactive();
    const run = (words) => [{ tool: "Bash", input: { command: `${shellWord(BIN)} lessons ${words}` } }];
    rig.api.script(run("propose --paths '*.go' -- 'Don'\\''t panic in `main`'"), run("accept --all"));
    await session.type(skill);
    await session.waitFor(/lessons accept --all[^]*Do you want to proceed/);
    assert.match(await ok(rig, BIN, "lessons", "list", "--pending"), /Don't panic in `main`/);
    assert.equal(/ARGUMENTS: rules\.md/.test(rig.api.lastText()), skill.includes("rules.md"));
  });
}

Deno.test("Claude's Lesson line waits as pending, and the user decides by typing", async () => {
  await using rig = await Rig.create();
  await ok(rig, BIN, "install");
  const session = await rig.interactive();
  await turn(rig, session, "remember that we use tabs", "Lesson: Indent with tabs");
  await turn(rig, session, "forget that");
  await session.waitFor('dropped: "we use tabs"');
  await turn(rig, session, "That took too long", "Lesson: Run only the affected tests");
  const [lesson, ...others] = await until(async () => {
    const lessons = JSON.parse(await ok(rig, BIN, "lessons", "list", "--json"));
    return lessons.length && lessons;
  });
  assert.deepEqual([lesson.text, lesson.state, others], ["Run only the affected tests", "pending", []]);
  await turn(rig, session, "Go on");
  await session.waitFor("possible lesson, pending");
  assert.match(await turn(rig, session, `footnote lessons accept ${lesson.id}`), /\* Run only the affected tests/);
});
