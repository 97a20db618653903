// Lessons, in the real Claude Code against a mock of the API.
import assert from "node:assert/strict";
import { shellWord } from "../../core/text/shell.ts";
import { BIN } from "../support/home.ts";
import { Rig } from "./rig.ts";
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

  const session = await rig.interactive();
  const run = (words) => [{ tool: "Bash", input: { command: `${shellWord(BIN)} lessons ${words}` } }];
  rig.api.script(run("propose 'Keep functions short'"), run("accept 123abc"));
  await session.type("/lessons-analyze");
  await session.waitFor(/lessons accept 123abc[^]*Do you want to proceed/);
  assert.match(await ok(rig, BIN, "lessons", "list", "--pending"), /Keep functions short/);
});
