// A lesson with paths reaches the very next request, however it arrived. In the real Claude Code against a mock.
import assert from "node:assert/strict";
import { BIN, ROOT } from "../support/home.ts";
import { requestText } from "./mock_api.ts";
import { Rig, until } from "./rig.ts";
import { ok, turn } from "./steps.ts";

const BY_HAND = "### Migrations are append-only\n**Paths**: *.sql\n";
const read = (file_path) => [{ tool: "Read", input: { file_path } }];
const toolHookRan = (rig) => rig.read(".claude/footnote/cache/hooks/post-tool-use.json").then(() => true, () => false);

/** How often the lesson stands in the request that carries the file's content. */
async function timesAfterReading(rig, session, file) {
  const sent = await turn(rig, session, "Read it", read(await rig.write(file, "select 1")), "");
  return sent.split("append-only").length - 1;
}

Deno.test("by command: the rules match from a subfolder, in a worktree and through odd names, and no more", async () => {
  await using rig = await Rig.create();
  await ok(rig, "git", "init", "-q");
  await ok(rig, BIN, "install");
  const lessons = {
    "db/**": "db/deep/a.txt",
    "web/**/*.{ts,tsx}": "web/a.tsx",
    "web/(auth)/[id]/my page.js": "web/(auth)/[id]/my page.js",
    "docs": "docs/a.md",
    "*.sql": "db/b.sql",
  };
  for (const [i, glob] of Object.keys(lessons).entries()) {
    await ok(rig, BIN, "lessons", "add", `Rule number ${i} holds`, "--paths", glob);
  }
  await rig.write("project/.git/worktrees/w/HEAD", "ref: refs/heads/w\n");
  await rig.write("worktree/.git", `gitdir: ${rig.project}/.git/worktrees/w\n`);
  const launch = (cwd) => ({ cwd, args: ["--allowedTools", "Read"] });

  rig.api.script(read(await rig.write("project/notes.txt", "x")), "Done.");
  await rig.headless("Go", launch(rig.project));
  assert.equal(await toolHookRan(rig), false);

  for (const top of [rig.project, `${rig.home}/worktree`]) {
    for (const file of Object.values(lessons)) rig.api.script(read(await rig.write(`${top}/${file}`, "x")));
    rig.api.script("Done.");
    await rig.headless("Go", launch(`${top}/web`));
    const given = rig.api.requests.slice(-6).map((request) =>
      requestText(request).match(/Rule number \d/g)?.length ?? 0
    );
    assert.deepEqual(given, [0, 1, 2, 3, 4, 5]);
  }
});

Deno.test("by command, while a session runs: at once, and again once the client has reloaded its hooks", async () => {
  await using rig = await Rig.create();
  await ok(rig, BIN, "install");
  const session = await rig.interactive();
  await turn(rig, session, "Hello");
  await ok(rig, BIN, "lessons", "add", "Migrations are append-only", "--paths", "*.sql");
  assert.equal(await timesAfterReading(rig, session, "project/a.sql"), 1);
  await until(async () => {
    assert.equal(await timesAfterReading(rig, session, "project/a.sql"), 1);
    return await toolHookRan(rig);
  });
});

Deno.test("by hand: it comes with the next prompt, though no rule watches its paths", async () => {
  await using rig = await Rig.create();
  await ok(rig, BIN, "install");
  const session = await rig.interactive();
  await turn(rig, session, "Hello");
  await rig.write(".claude/footnote/lessons/database.md", BY_HAND);
  assert.equal(await timesAfterReading(rig, session, "project/a.sql"), 1);
  assert.equal(await toolHookRan(rig), false);
});

Deno.test("under the plugin: it comes with no hook after any tool", async () => {
  await using rig = await Rig.create();
  await Deno.mkdir(`${rig.home}/bin`);
  await Deno.symlink(BIN, `${rig.home}/bin/footnote`);
  rig.env.PATH += `:${rig.home}/bin`;
  const session = await rig.interactive({ args: ["--plugin-dir", `${ROOT}/hooks/plugin`] });
  await turn(rig, session, "Hello");
  await ok(rig, BIN, "lessons", "add", "Migrations are append-only", "--paths", "*.sql");
  assert.equal(await timesAfterReading(rig, session, "project/a.sql"), 1);
  assert.equal(await toolHookRan(rig), false);
  assert.doesNotMatch(await session.screen(), /footnote install/);
});
