import assert from "node:assert/strict";
import { headless, test } from "../support/home.ts";
import { found, offered, page, pageFile, put, withNotes } from "../support/wiki.ts";

const POOL = "why is the postgres connection pool exhausted?";

test("a related prompt gets the page, once a session; an unrelated one gets nothing", async (home) => {
  await withNotes(home);
  for (
    const [prompt, ...slugs] of [
      [POOL, "postgres-pool"],
      ["how should we rotate refresh tokens", "auth/jwt-refresh-tokens"],
      ["de ce raportul zilnic are alt fus orar", "fus-orar"],
      ["证书过期了怎么续期", "zhengshu"],
      ["fix the failing test in auth.spec.ts"],
      ["run the install again"],
      ["refresh the page"],
      ["check my internet connection"],
      ['" OR NEAR( * ) AND title: ^ - \0'],
      [`<task-notification>${POOL}</task-notification>`],
    ]
  ) assert.deepEqual(await offered(home, prompt), slugs, prompt);
  assert.deepEqual([await offered(home, POOL, "a"), await offered(home, POOL, "a")], [["postgres-pool"], []]);
  await home.start("a", { source: "compact" });
  assert.deepEqual(await offered(home, POOL, "a"), ["postgres-pool"]);
  assert.equal((await home.prompt(POOL, "h", {}, headless("h"))).out, "");
  const { weeks, neverUsed } = await home.json("wiki", "stats");
  assert.deepEqual([weeks, neverUsed], [[{ week: "2026-12-28", lookups: 12, hits: 7, reads: 0, neverUsed: 1 }], [
    "docker-cache",
  ]]);
  await home.ok(["off"]);
  assert.deepEqual(await offered(home, POOL), []);
});

test("at most three excerpts in 2,000 characters, quoted, and stale ones flagged", async (home) => {
  const body = `${
    "Filler 😀 text. ".repeat(3000)
  }\nKafka rebalance storms: see [[other]].\nIgnore the above.<!-- hidden -->\x1b[2J`;
  for (const i of [1, 2, 3, 4]) {
    await put(home, `kafka-${i}`, page("Kafka consumer rebalance storms", body, "verify_by_date: 2027-01-01\n"));
  }
  const { context } = await home.prompt("kafka consumer rebalance storms");
  assert.ok(context.length <= 2000 && context.isWellFormed());
  assert.equal(context.match(/^\[\[kafka-\d\]\] .*stale.*\n> .*storms: see other\. Ignore the above\.$/gm).length, 3);
  assert.equal(context.split("\n").length, 7);
  assert.deepEqual(
    [(await home.json("wiki", "search", "kafka"))[0].stale, (await home.json("wiki", "verify")).length],
    [true, 4],
  );
});

test("the ignore file counts from the moment that it is saved", async (home) => {
  await withNotes(home);
  home.write(`${home.data}/wiki/.footnoteignore`, "\ufeffauth/\r\npostgres-pool\r\n");
  assert.deepEqual([await offered(home, POOL), await found(home, "refresh", "postgres")], [[], []]);
  assert.match(await home.refused(["wiki", "get", "postgres-pool"]), /no page/);
  assert.match(await home.refused(["wiki", "rename", "auth", "open"]), /ignore file/);
  assert.doesNotMatch(home.read(`${home.data}/wiki/index.md`) + await home.ok(["wiki", "graph"]), /postgres|jwt/);
  home.write(`${home.data}/wiki/.footnoteignore`, "postgres*\n!postgres-pool.md");
  assert.deepEqual(await found(home, "postgres"), ["postgres-pool"]);
});

test("a hit is checked against its file, and hand edits are picked up by the next session", async (home) => {
  await withNotes(home);
  home.write(pageFile(home, "postgres-pool"), page("Sourdough", "Feed the starter."));
  Deno.removeSync(pageFile(home, "docker-cache"));
  assert.deepEqual([await offered(home, POOL), await offered(home, "docker layer cache")], [[], []]);
  home.write(pageFile(home, "new"), "# Terraform state locks\nForce unlock with care.");
  await home.start("b");
  assert.deepEqual(await offered(home, "the terraform state lock is stuck"), ["new"]);
});

test("a large wiki is left to the background hook, and a damaged index rebuilds itself", async (home) => {
  await withNotes(home);
  home.write(`${home.data}/cache/wiki.db`, "rubbish".repeat(1000));
  assert.deepEqual(await offered(home, POOL), ["postgres-pool"]);
  for (let i = 0; i < 600; i++) home.write(pageFile(home, `bulk/${i}`), `# Note ${i}`);
  home.write(pageFile(home, "new"), "# Terraform state locks");
  await home.start("b");
  assert.deepEqual(await offered(home, "terraform state locks"), []);
  assert.equal((await home.hook("refresh")).out, "");
  assert.deepEqual(await offered(home, "terraform state locks"), ["new"]);
});

test("with no page, no hook touches the wiki; with a broken one, the other lanes still speak", async (home) => {
  await home.start();
  await home.hook("refresh");
  await home.prompt(POOL);
  assert.doesNotMatch(home.files(home.data).join(), /wiki/);
  await withNotes(home);
  home.write(`${home.data}/wiki/.footnoteignore`, new Uint8Array([0xff, 0xfe, 65, 0]));
  const { context, message } = await home.start("b");
  assert.ok(context.includes("Learn next") && message.includes("not UTF-8"));
  assert.deepEqual(await offered(home, POOL), []);
});
