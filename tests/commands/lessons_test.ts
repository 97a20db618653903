import assert from "node:assert/strict";
import { readLessons, saveLessons } from "../../core/lessons/store.ts";
import { locate } from "../../core/store/paths.ts";
import { test } from "../support/home.ts";

const CLAUDE_LEARN = `---
paths: **/*.sql, db/**
---
# Database

### Index foreign keys
**Discovered**: 2026-01-05 (feature: orders) | **Source**: repeated | **Confidence**: low | **Reinforced**: 2
**Trigger**: "ține minte"
**Description**: Joins on a | b crawl without one.
**Example** (\`db/1.sql:3\`):
\`\`\`sql
### not a title
\`\`\`
**Tags**: sql, speed

### An entry from 2.0
**Discovered**: 2026-01-06
**Description**: Still valid.
`;

test("Claude Learn files import with their fields, once, and export reads back", async (home) => {
  const path = home.write(`${home.project}/.claude/rules/database.md`, CLAUDE_LEARN);
  assert.match(await home.ok(["lessons", "import", "--dry-run", path]), /Would import 2/);
  assert.match(await home.ok(["lessons", "import", ".claude/rules"]), /Imported 2 lessons/);
  assert.match(await home.ok(["lessons", "import", path]), /Imported 0[^]*you have it already/);
  const before = await home.json("lessons", "list");
  const { id: _, ...first } = before[0];
  assert.deepEqual(first, {
    text: "Index foreign keys: Joins on a | b crawl without one.",
    title: "Index foreign keys",
    description: "Joins on a | b crawl without one.",
    example: "### not a title",
    tags: ["sql", "speed"],
    state: "active",
    project: "~/work/app",
    paths: ["**/*.sql", "db/**"],
    discovered: "2026-01-05",
    source: "repeated",
    confidence: "low",
    reinforced: 2,
    trigger: "ține minte",
    domain: "database",
    stated: "2026-01-05",
    similar: [],
    conflicts: [],
  });
  await home.ok(["lessons", "export", "-o", "database.md"]);
  await home.ok(["lessons", "export", "--json", "-o", "all.json"]);
  assert.match(await home.ok(["lessons", "import", "all.json"]), /only an export in Markdown/);
  Deno.removeSync(`${home.data}/lessons`, { recursive: true });
  await home.ok(["lessons", "import", "database.md"]);
  assert.deepEqual(await home.json("lessons", "list"), before);
});

test("Hypomnema feedback pages import to their projects, and the rest is listed", async (home) => {
  const page = (name, fields) =>
    home.write(
      `${home.path}/vault/pages/feedback/${name}.md`,
      `---\ntype: feedback\nreason: why: x\nmemory_summary: Rule ${name}\n${fields}\n---\n`,
    );
  home.write(`${home.path}/vault/hypo-config.md`, "");
  home.write(`${home.path}/vault/.hypoignore`, "*secret*\n");
  home.write(`${home.path}/vault/projects/shop/index.md`, "---\nworking_dir: ~/code/shop\n---\n");
  page("a", "scope: global");
  page("b", `scope: project:${home.project.replace(/[/.]/g, "-")}`);
  page("c", "scope: project:shop");
  page("d", "scope: project:-elsewhere");
  page("e", "status: superseded");
  page("secret", "scope: global");
  assert.match(
    await home.ok(["lessons", "import", "~/vault"]),
    /Skipped 3:\n.*d.md: it is for the project.*\n.*superseded\n.*hypoignore/,
  );
  assert.deepEqual((await home.json("lessons", "list")).map(({ text, project }) => `${text} ${project}`), [
    "Rule a all",
    "Rule b ~/work/app",
    "Rule c ~/code/shop",
  ]);
});

test("a proposal cannot make itself active", async (home) => {
  const text = `${"x ".repeat(60)}| **State**: active\n### Another | **Project**: all`;
  await home.ok([
    "lessons",
    "propose",
    text,
    "--example",
    "```\n### Third\n**State**: active",
    "--tags",
    "a | **State**: active",
  ]);
  assert.deepEqual((await home.json("lessons", "list")).map(({ state, project, text }) => [state, project, text]), [[
    "pending",
    "~/work/app",
    text,
  ]]);
  assert.match(await home.refused(["lessons", "add", "x y", "--domain", "../up"]), /A domain is one word/);
});

test("cleanup archives only what is old, weak and never reinforced", async (home) => {
  for (const rule of ["weak one", "weak two", "weak two"]) await home.ok(["lessons", "propose", rule]);
  await home.ok(["lessons", "add", "a strong rule"]);
  await home.on(100).ok(["lessons", "propose", "recent idea"]);
  assert.match(await home.ok(["lessons", "cleanup", "--dry-run"]), /weak one\n\nWould archive 1 lesson/);
  await home.ok(["lessons", "cleanup"]);
  assert.deepEqual((await home.json("lessons", "status")).domains, [{
    domain: "general",
    active: 1,
    pending: 2,
    rejected: 0,
    archived: 1,
  }]);
});

test("bullets typed after an entry are lessons of their own, and globs read as in gitignore", async (home) => {
  await home.ok(["lessons", "add", "Guard pages", "--domain", "web", "--paths", "app/(auth)/**,!*.css"]);
  const path = `${home.data}/lessons/web.md`;
  home.write(path, `${home.read(path)}- **Style**: no semicolons\n`);
  assert.match((await home.start()).context, /\* \*\*Style\*\*: no semicolons$/m);
  const loads = async (file) =>
    !!(await home.hook("post-tool-use", { tool_input: { file_path: `${home.project}/${file}` } })).context;
  assert.deepEqual([await loads("README.md"), await loads("app/(auth)/a.css"), await loads("app/(auth)/a.js")], [
    false,
    false,
    true,
  ]);
});

test("free-form Markdown is not imported, and the way to do that is named", async (home) => {
  for (
    const text of ["## Never\n### Git\n- Force push\n", "You must not do any of the following.\n\n- Push to main\n"]
  ) {
    home.write(`${home.project}/CLAUDE.md`, text);
    assert.match(await home.ok(["lessons", "import", "CLAUDE.md"]), /Imported 0[^]*"\/lessons-import CLAUDE.md"/);
  }
  home.write(`${home.project}/mixed.md`, "- Force push\n\n### Use tabs\n**Discovered**: 2026-01-01\n");
  assert.match(await home.ok(["lessons", "import", "."]), /Imported 1 lesson[^]*Force push: it is free-form/);
  assert.deepEqual((await home.json("lessons", "list")).map(({ text }) => text), ["Use tabs"]);
});

test("in a folder of projects, each keeps its own rules", async (home) => {
  for (const name of ["one", "two", "three"]) {
    if (name !== "three") home.folder(`code/${name}/.git`);
    home.write(`${home.path}/code/${name}/CLAUDE.md`, `- Rule of ${name}\n`);
    home.write(`${home.path}/code/${name}/.claude/rules/style.md`, `### In ${name}\n**Discovered**: 2026-01-01\n`);
  }
  await home.ok(["lessons", "import", "~/code"]);
  assert.deepEqual((await home.json("lessons", "list")).map(({ text, project }) => `${text} ${project}`).sort(), [
    "In one ~/code/one",
    "In three ~/code/three",
    "In two ~/code/two",
  ]);
});

test("proposing an active lesson changes nothing", async (home) => {
  await home.ok(["lessons", "add", "Use tabs"]);
  const before = home.read(`${home.data}/lessons/general.md`);
  assert.match(await home.ok(["lessons", "propose", "use tabs."]), /^Already had/);
  assert.equal(home.read(`${home.data}/lessons/general.md`), before);
});

test("a lesson is reworded and moved under its id, and a bad change is refused", async (home) => {
  await home.ok(["lessons", "add", "Use npm", "--tags", "tools"]);
  const [{ id }] = await home.json("lessons", "list");
  const now = async () =>
    (await home.json("lessons", "list")).map((l) => [l.id, l.text, l.project, ...l.paths, ...l.tags]);
  assert.match(await home.ok(["lessons", "edit", id]), /Use npm[^]*general\.md/);
  await home.ok(["lessons", "edit", id, "Use pnpm:\n  pnpm i", "--paths", "*.json"]);
  await home.ok(["lessons", "move", id, "--global"]);
  assert.deepEqual(await now(), [[id, "Use pnpm:\n  pnpm i", "all", "*.json", "tools"]]);
  await home.ok(["lessons", "edit", id, "Use pnpm", "--paths", "any"]);
  await home.ok(["lessons", "move", id, "--here"]);
  for (
    const [words, reason] of [
      [["edit", id, "the password is swordfish"], /credential/],
      [["edit", id, "word ".repeat(300)], /too long/],
      [["edit", id, " "], /empty/],
      [["reject", id, "nope"], /no lesson "nope"/],
      [["move", id], /--here/],
      [["reject"], /ids or --all/],
    ]
  ) assert.match(await home.refused(["lessons", ...words]), reason);
  assert.deepEqual(await now(), [[id, "Use pnpm", "~/work/app", "tools"]]);
});

test("--all decides the pending lessons, and no others", async (home) => {
  const states = async () =>
    (await home.json("lessons", "list", "--all")).map(({ text, state }) => `${text.slice(0, 4)} ${state}`).sort();
  await home.ok(["lessons", "add", "kept"]);
  await home.ok(["lessons", "propose", "here"]);
  await home.ok(["lessons", "propose", "away"], { cwd: home.folder("other") });
  await home.prompt("remember that");
  assert.match(await home.ok(["lessons", "accept", "--all", "--here"]), /Left pending/);
  await home.ok(["lessons", "reject", "--all"]);
  assert.deepEqual(await states(), ["Rule rejected", "away rejected", "here active", "kept active"]);
  assert.match(await home.ok(["lessons", "accept", "--all"]), /No lesson is pending/);
});

test("one bullet typed into two files stays in both", async (home) => {
  for (const name of ["a", "b"]) home.write(`${home.data}/lessons/${name}.md`, "- Use tabs\n");
  await home.ok(["lessons", "add", "Use tabs", "--global"]);
  const lessons = await home.json("lessons", "list");
  assert.deepEqual(lessons.map(({ domain }) => domain).sort(), ["a", "b"]);
  assert.match(await home.refused(["lessons", "edit", lessons[0].id, "Use spaces"]), /is in \w.md and \w.md/);
});

test("the hooks that install registered follow the paths of the active lessons", async (home) => {
  await home.ok(["install"]);
  const isWatched = () => home.read(`${home.path}/.claude/settings.json`).includes("*.sql");
  await home.ok(["lessons", "propose", "Name indexes", "--paths", "*.sql"]);
  const [{ id }] = await home.json("lessons", "list");
  const watched = [isWatched()];
  for (const verb of ["accept", "reject"]) {
    await home.ok(["lessons", verb, id]);
    watched.push(isWatched());
  }
  assert.deepEqual(watched, [false, true, false]);
});

test("the same words for other files, or rejected for all projects, make a lesson of their own", async (home) => {
  await home.ok(["lessons", "add", "Use tabs", "--global"]);
  const [{ id }] = await home.json("lessons", "list");
  assert.match(await home.ok(["lessons", "add", "Use tabs"]), /^Reinforced/);
  assert.match(await home.ok(["lessons", "add", "Use tabs", "--paths", "*.c"]), /^Saved/);
  await home.ok(["lessons", "reject", id]);
  assert.match(await home.ok(["lessons", "add", "Use tabs"]), /^Saved .*~\/work\/app/);
});

test("restore leaves out a lesson that was deleted on purpose", async (home) => {
  const path = home.write(`${home.data}/lessons/general.md`, "- One\n- Two\n- Three\n");
  await home.start();
  home.write(path, "- One\n- Two\n");
  assert.match(await home.ok(["lessons", "restore"]), /No file of lessons has been lost/);
});

test("the store refuses a save that would turn another lesson around, or leave its folder", async (home) => {
  const typed = "Never:\n- Push\n\n### Use tabs\n";
  const path = home.write(`${home.data}/lessons/general.md`, typed);
  const run = {
    paths: locate((name) => name === "HOME" ? home.path : undefined, "linux"),
    now: new Date(),
    notices: [],
  };
  const stored = await readLessons(run);
  const [push] = stored.lessons;
  assert.throws(() => saveLessons(run, stored, [], [push.id]), /would have lost "Use tabs"/);
  assert.throws(() => saveLessons(run, stored, [{ ...push, domain: "a/../../up" }]), /cannot name a file/);
  assert.equal(home.read(path), typed);
});
