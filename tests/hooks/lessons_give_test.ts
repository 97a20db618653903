// Which lessons reach Claude after the session has started, and from files that people have typed or lost.
import assert from "node:assert/strict";
import { lock } from "../../core/store/lock.ts";
import { test, withFormat1 } from "../support/home.ts";

const rulesIn = ({ context }) => context.match(/(?<=^\* ).*/gm) ?? [];

async function watching(home, globs, event, payload = {}) {
  const input = JSON.stringify({ session_id: "s1", cwd: home.project, prompt: "go on", ...payload });
  const out = await home.ok([`--event=${event}`, `--watched=${JSON.stringify(globs)}`], { input });
  const answer = JSON.parse(out || "{}");
  return { context: answer.hookSpecificOutput?.additionalContext ?? "", message: answer.systemMessage ?? "" };
}

test("what arrives after the start comes with the next prompt, once", async (home) => {
  await home.start();
  await home.ok(["lessons", "add", "By command"]);
  assert.deepEqual(rulesIn(await home.prompt("go on")), ["By command"]);
  home.write(`${home.data}/lessons/notes.md`, "- By hand\n");
  assert.deepEqual(rulesIn(await home.prompt("go on")), ["By hand"]);
  await home.prompt("remember that it was said here");
  assert.equal((await home.prompt("go on")).out, "");
  const { id } = (await home.json("lessons", "list")).find(({ text }) => text === "By command");
  await home.ok(["lessons", "edit", id, "Reworded"]);
  assert.deepEqual(rulesIn(await home.prompt("go on")), ["Reworded"]);
});

test("a capture hides nothing that has arrived, and leaves the digest to the turn's Stop", async (home) => {
  await home.ok(["lessons", "add", "Use tabs"]);
  await home.start();
  const digest = () => home.read(`${home.data}/cache/lessons-digest.json`);
  await home.prompt("remember that we use make");
  assert.doesNotMatch(digest(), /use make/);
  await home.stop("Noted.");
  assert.match(digest(), /use make/);
  home.write(`${home.data}/lessons/notes.md`, "- By hand\n");
  assert.deepEqual(rulesIn(await home.prompt("remember that we use zig")), ["By hand"]);
});

test("what did not fit at the start does not trickle in later", async (home) => {
  home.write(`${home.data}/lessons/general.md`, Array.from({ length: 300 }, (_, i) => `- House rule ${i}\n`).join(""));
  await home.start();
  await home.ok(["lessons", "add", "A new one"]);
  assert.deepEqual(rulesIn(await home.prompt("go on")), ["A new one"]);
});

test("when Claude moves into another project, the next prompt brings its lessons, once", async (home) => {
  const other = home.folder("work/other");
  home.folder("work/other/.git");
  await home.ok(["lessons", "add", "Use yarn"], { cwd: other });
  await home.ok(["lessons", "add", "Name indexes", "--paths", "*.sql"], { cwd: other });
  await home.ok(["lessons", "add", "Use npm"]);
  const env = { CLAUDE_CODE_SESSION_ID: "s1", CLAUDE_PROJECT_DIR: home.project };
  assert.deepEqual(rulesIn(await home.start("s1", {}, env)), ["Use npm"]);
  const seen = [];
  for (const cwd of [other, other, home.project, other]) {
    seen.push(rulesIn(await home.prompt("go on", "s1", { cwd }, env)));
  }
  assert.deepEqual(seen, [["(only for the project other) Use yarn"], [], [], []]);
  const read = await home.hook("post-tool-use", { cwd: other, tool_input: { file_path: "a.sql" } }, env);
  assert.deepEqual(rulesIn(read), ["Name indexes"]);
});

test("a lesson whose paths no hook watches is given at once, with its paths", async (home) => {
  await home.ok(["lessons", "add", "Name indexes", "--paths", "*.sql,!old/**"]);
  assert.deepEqual(rulesIn(await watching(home, ["*.sql"], "session-start")), []);
  home.write(`${home.data}/lessons/web.md`, '---\npaths: ["*.css"]\n---\n- Use rem\n');
  const behind = await watching(home, ["*.sql"], "prompt");
  assert.deepEqual([rulesIn(behind), /footnote install/.test(behind.message)], [["(only for *.css) Use rem"], true]);

  const plugin = await watching(home, [], "session-start", { session_id: "b" });
  assert.deepEqual([rulesIn(plugin), plugin.message], [[
    "(only for *.css) Use rem",
    "(only for *.sql, !old/**) Name indexes",
  ], ""]);
  home.write(
    `${home.data}/lessons/go.md`,
    `---\npaths: ["*.go"]\n---\n${Array.from({ length: 99 }, (_, i) => `- Go rule ${i}\n`).join("")}`,
  );
  assert.match((await watching(home, [], "session-start", { session_id: "c" })).message, /footnote install/);
  assert.equal((await watching(home, [], "session-start", { session_id: "d" })).message, "");
  const read = await home.hook("post-tool-use", { session_id: "d", tool_input: { file_path: "a.go" } });
  assert.ok(rulesIn(read).includes("Go rule 0"));
});

test("a lesson follows its clone, and one filed under the path is still known", async (home) => {
  home.folder("work/app/.git");
  await home.prompt("remember that prices are in cents");
  for (const clone of ["work/app", "src/shop"]) {
    home.write(`${home.path}/${clone}/.git/config`, '[remote "origin"]\nurl = git@example.com:o/shop.git\n');
  }
  assert.match((await home.prompt("remember that prices are in cents")).message, /reinforced/);
  await home.ok(["lessons", "add", "Name indexes", "--paths", "db/"]);
  const read = await home.hook("post-tool-use", {
    cwd: `${home.path}/src/shop`,
    tool_input: { file_path: "db/a.sql" },
  });
  assert.deepEqual(rulesIn(read), ["Name indexes"]);
});

test("a project's lessons load whatever its folder is called", async (home) => {
  for (const name of ["my  app", "a | **State**: rejected", "`tick` ", "two\nlines"]) {
    const cwd = home.folder(name);
    await home.prompt("remember that we use tabs", "s1", { cwd });
    assert.deepEqual(rulesIn(await home.start("b", { cwd })), ["we use tabs"], name);
  }
}, { posix: true });

test("paths in front matter are read as YAML", async (home) => {
  home.write(`${home.data}/lessons/db.md`, '---\npaths: [\n "db/**",\n "*.sql"\n]\n---\n- Name indexes\n');
  assert.deepEqual((await home.json("lessons", "list"))[0].paths, ["db/**", "*.sql"]);
  assert.deepEqual(rulesIn(await home.hook("post-tool-use", { tool_input: { file_path: "a.sql" } })), ["Name indexes"]);
});

test("a typed bullet keeps its headings through every change, and new lessons do not fall under them", async (home) => {
  const path = home.write(`${home.data}/lessons/general.md`, "## Never\n- Push to main\n- Amend\n- Squash\n");
  const [push, amend] = await home.json("lessons", "list");
  await home.ok(["lessons", "reject", push.id]);
  await home.ok(["lessons", "accept", push.id]);
  await home.ok(["lessons", "edit", amend.id, "Never amend a pushed commit"]);
  await home.prompt("remember: be brief");
  home.write(path, `${home.read(path)}- Say thanks\n`);
  assert.deepEqual(rulesIn(await home.start()).sort(), [
    "Never amend a pushed commit",
    "Never: Push to main",
    "Never: Squash",
    "Say thanks",
    "be brief",
  ]);
});

test("a credential typed into a file is not sent, and the user is told once", async (home) => {
  home.write(`${home.data}/lessons/general.md`, "- Use tabs\n- The admin password is swordfish\n");
  const first = await home.start();
  assert.deepEqual([rulesIn(first), /looks like a credential/.test(first.message)], [["Use tabs"], true]);
  assert.equal((await home.on(30).start()).message, "");
  assert.doesNotMatch(await home.ok(["lessons", "list"]), /swordfish/);
});

test("a lost folder is told once, and restored beside what has been said since", async (home) => {
  await home.prompt("remember these:\n- use tabs\n- tests use no mocks\n- be brief");
  home.write(`${home.data}/lessons/web.md`, '---\npaths: ["*.css"]\n---\n## Never\n- Use px\n');
  await home.ok(["lessons", "reject", (await home.json("lessons", "list")).at(-1).id]);
  await home.start();
  const before = await home.json("lessons", "list", "--all");
  for (const folder of ["lessons", "cache"]) Deno.removeSync(`${home.data}/${folder}`, { recursive: true });
  assert.match((await home.start()).message, /general.md, .*web.md are gone.*footnote lessons restore/);
  assert.equal((await home.on(30).start()).message, "");
  await home.prompt("remember that we start afresh");
  assert.match(await home.ok(["lessons", "restore"]), /Restored 4 lessons/);
  assert.deepEqual((await home.json("lessons", "list", "--all")).slice(0, 4), before);
  assert.match(await home.ok(["lessons", "restore"]), /No file of lessons has been lost/);
});

test("a loss is told even if a new lesson starts the file afresh first", async (home) => {
  await home.prompt("remember that we use tabs");
  Deno.removeSync(`${home.data}/lessons`, { recursive: true });
  assert.match((await home.prompt("remember that we use make")).message, /general.md is gone/);
});

test("lessons from format 1's free-form import are pointed out once", async (home) => {
  withFormat1(home);
  assert.match((await home.start()).message, /2 lessons came from importing.*list --imported/);
  assert.doesNotMatch((await home.on(30).start()).message, /importing/);
  const imported = async () => (await home.json("lessons", "list", "--imported")).map(({ id }) => id);
  assert.deepEqual(await imported(), ["ab629a", "b2f990"]);
  await home.ok(["lessons", "accept", "b2f990"]);
  assert.deepEqual(await imported(), ["ab629a"]);
});

test("a typed bullet is later than the entries above it, until one of them is said again", async (home) => {
  await home.prompt("remember that we use npm");
  const path = `${home.data}/lessons/general.md`;
  home.write(path, `${home.read(path)}- we use pnpm\n- we use bun\n`);
  assert.deepEqual(rulesIn(await home.start()), ["we use npm", "we use pnpm", "we use bun"]);
  await home.prompt("remember that we use npm");
  await home.on(1).prompt("remember that we use pnpm");
  assert.deepEqual(rulesIn(await home.start()), ["we use bun", "we use npm", "we use pnpm"]);
});

test("a file that cannot be read is never replaced, and loads as soon as it can be", async (home) => {
  const target = home.write(`${home.path}/rules.md`, new Uint8Array([0xe9]));
  Deno.symlinkSync(target, `${home.folder(".claude/footnote/lessons")}/general.md`);
  assert.match(await home.refused(["lessons", "add", "Be brief"]), /save it as UTF-8\.\n$/);
  assert.match((await home.start()).message, /not UTF-8/);
  assert.match((await home.on(30).start()).message, /not UTF-8/);
  home.write(target, "- Use tabs\n");
  assert.deepEqual(rulesIn(await home.start()), ["Use tabs"]);
}, { posix: true });

test("tool hooks take turns, and one that cannot leaves the lesson for the next", async (home) => {
  await home.ok(["lessons", "add", "Name indexes", "--paths", "*.sql"]);
  const read = async () => rulesIn(await home.hook("post-tool-use", { tool_input: { file_path: "a.sql" } }));
  {
    using _lock = await lock(`${home.data}/cache/sessions.lock`);
    assert.deepEqual(await read(), []);
  }
  assert.deepEqual(await read(), ["Name indexes"]);
});
