import assert from "node:assert/strict";
import { Home, test } from "../support/home.ts";

async function sh(home, line) {
  const env = { HOME: home.path, PATH: Deno.env.get("PATH"), GIT_CONFIG_NOSYSTEM: "1" };
  const { code, stdout, stderr } = await new Deno.Command("sh", {
    args: ["-c", line],
    cwd: home.data,
    env,
    clearEnv: true,
  }).output();
  assert.equal(code, 0, new TextDecoder().decode(stderr));
  return new TextDecoder().decode(stdout);
}

/** Runs the git hook that install registered for an event. */
async function sync(home, event = "SessionStart") {
  const groups = JSON.parse(home.read(`${home.path}/.claude/settings.json`)).hooks[event];
  const hook = groups.flatMap((group) => group.hooks).find(({ command }) => command.includes("git"));
  assert.deepEqual([hook.async, await sh(home, hook.command)], [true, ""]);
}

async function connect(first, second) {
  for (const [home, branch] of [[first, "main"], [second, "master"]]) {
    await home.ok(["install", "--sync"]);
    await sh(
      home,
      `git init -q --bare "${first.path}/remote" && git init -q -b ${branch} && git remote add origin "${first.path}/remote"`,
    );
  }
}

test("a sync that fails half way, or runs twice at once, loses nothing and says so", async (first) => {
  const second = new Home();
  await connect(first, second);
  const write = (home, slug) => home.ok(["wiki", "put", slug], { input: "# Written" });
  for (const home of [first, second]) await sync(home);
  await write(second, "b");
  await sync(second);
  await write(first, "a");
  await sh(
    first,
    "git add -A && git -c user.name=x -c user.email=x@localhost commit -qm Offline && touch .git/index.lock",
  );
  await sh(first, "git fetch -q && git rev-parse origin/main > .git/MERGE_HEAD");
  await sync(first);
  assert.match(await first.ok(["doctor"]), /The last sync failed/);
  await sh(first, "rm .git/index.lock");
  await Promise.all([sync(first), sync(first)]);
  await sync(second);
  for (const home of [first, second]) assert.equal((await home.json("wiki", "search", "written")).length, 2);
  Deno.removeSync(second.path, { recursive: true });
}, { posix: true });

for (const start of ["a shared history", "two separate starts"]) {
  test(
    `from ${start}, two machines end up with all of each other's terms, reviews, lessons and pages`,
    async (first) => {
      const second = new Home();
      const machines = Object.entries({ one: first, two: second });
      await connect(first, second);
      if (start === "a shared history") {
        await first.stop("Learn next: common (a)");
        await first.prompt("remember: the common rule holds");
        for (const [, home] of machines) await sync(home);
      }
      for (const [name, home] of machines) {
        await home.stop(`Learn next: reviewed ${name} (a), known ${name} (a)`);
        await home.ok(["know", `known ${name}`]);
        await home.on(1).session("s", `Learn next: new ${name} (a)`);
        await home.prompt(`remember: machine ${name} has a rule`);
        if (home === first || start !== "a shared history") await home.prompt("remember: the common rule holds");
        for (const slug of [name, "both"]) {
          await home.ok(["wiki", "put", slug], { input: `# Page\n\nWritten on ${name}\n` });
        }
        home.write(`${home.data}/wiki/pages/picture.png`, `\0${name}`);
      }
      await sync(first);
      await sync(second, "Stop");
      await sync(first);
      for (const [, home] of machines) {
        const terms = (await home.json("list")).filter(({ name }) => name !== "common").map(({ name, stage }) =>
          `${name} ${stage}`
        );
        assert.deepEqual(terms.sort(), [
          "known one 5",
          "known two 5",
          "new one 0",
          "new two 0",
          "reviewed one 1",
          "reviewed two 1",
        ]);
        const lessons = (await home.json("lessons", "list")).map(({ text, state }) => `${text}: ${state}`);
        assert.deepEqual(lessons.sort(), [
          "machine one has a rule: active",
          "machine two has a rule: active",
          "the common rule holds: active",
        ]);
        const reinforced = (await home.json("lessons", "list")).filter((lesson) => lesson.reinforced).map(({ text }) =>
          text
        );
        assert.deepEqual(reinforced, start === "a shared history" ? ["the common rule holds"] : []);
        assert.deepEqual((await home.json("wiki", "search", "written")).map(({ slug }) => slug).sort(), [
          "both",
          "one",
          "two",
        ]);
        assert.match(await home.ok(["wiki", "get", "both"]), /on two[^]*on one/);
        assert.equal(await sh(home, "git status --porcelain; git grep -l '<<<<<<<' || true"), "");
        assert.doesNotMatch(await sh(home, "git ls-files"), /cache|backups|schedule|active|index/);
        assert.match(await home.ok(["doctor"]), /The last sync worked/);
      }
      await second.ok(["install", "--no-sync"]);
      assert.doesNotMatch(second.read(`${second.path}/.claude/settings.json`), /git /);
      Deno.removeSync(second.path, { recursive: true });
    },
    { posix: true },
  );
}
