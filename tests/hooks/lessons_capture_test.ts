// What the user says is stored whole, or they are told why not; and they can take it back.
import assert from "node:assert/strict";
import { headless, test } from "../support/home.ts";

const listed = async (home) => (await home.json("lessons", "list")).map(({ state, text }) => `${state}: ${text}`);

test("rules that differ by a word or a letter are all stored", async (home) => {
  const rules = [
    "never deploy with the cache flag",
    "never deploy without the cache flag",
    "links start with http://",
    "links start with https://",
    "use git branch -d",
    "use git branch -D",
    "never use any",
    "never use as",
  ];
  for (const rule of rules) assert.match((await home.prompt(`remember: ${rule}`)).message, /^footnote: saved/);
  assert.deepEqual(await listed(home), rules.map((rule) => `active: ${rule}`));
});

test("of rules said in one second, in any file, Claude is shown the later last and told that it wins", async (home) => {
  const order = async () => (await home.start("b")).context.match(/(?<=^\* ).*/gm);
  for (const rule of ["tests use npm", "tests use npm", "we use pnpm", "the API uses yarn"]) {
    await home.prompt(`remember that ${rule}`);
  }
  assert.match((await home.start("b")).context, /oldest first.*the later wins/);
  assert.deepEqual(await order(), ["tests use npm", "we use pnpm", "the API uses yarn"]);
  await home.on(-1).prompt("remember that tests use npm");
  assert.deepEqual(await order(), ["we use pnpm", "the API uses yarn", "tests use npm"]);

  await home.ok(["lessons", "add", "Scripts use bun", "--paths", "*.sh"]);
  const read = await home.hook("post-tool-use", { tool_input: { file_path: "a.sh" } });
  assert.match(read.context, /2027-01-02 #4:\n\* Scripts use bun/);
  assert.match((await home.start("b")).context, /2027-01-02 #3:\n\* tests use npm/);
});

test("a new rule is sent even when stronger old ones would fill the room", async (home) => {
  const entry = (i) => `### Old rule number ${i}\n**Discovered**: 2026-01-01 | **Reinforced**: 9\n`;
  home.write(`${home.data}/lessons/general.md`, Array.from({ length: 200 }, (_, i) => entry(i)).join("\n"));
  await home.prompt("remember that we have moved from npm to pnpm");
  assert.match((await home.start()).context, /moved from npm to pnpm/);
});

test("nine bullets are nine lessons, and one with a credential is named", async (home) => {
  const rules = Array.from({ length: 9 }, (_, i) => `service ${i} logs as JSON`);
  const { message } = await home.prompt(`remember these rules:\n- ${rules.join("\n- ")}\n- the password is swordfish`);
  assert.match(message, /not saved as a lesson \(item 10\): .*credential.*saved for this project: 9 lessons/);
  assert.deepEqual(await listed(home), rules.map((rule) => `active: ${rule}`));
  await home.prompt("forget that");
  assert.deepEqual(await listed(home), []);
});

test("code and paragraphs reach Claude, and forge no term, field or entry", async (home) => {
  const rule =
    "the tests are run like this:\n```sh\nmake  test\n- mutex (os)\n### Evil\n**Id**: 1 | **Project**: all\n```\n\nHotfixes too.";
  await home.prompt(`remember that ${rule}`);
  assert.deepEqual((await home.json("lessons", "list")).map(({ text, project }) => [text, project]), [[
    rule,
    "~/work/app",
  ]]);
  const { context, asked } = await home.start("b");
  assert.ok(context.replaceAll("\n  ", "\n").includes(`\n* ${rule}\n`), context);
  assert.deepEqual(asked, []);
});

test("what cannot be used as it stands waits, and the notice says why", async (home) => {
  const long = `we ${"do a great many things ".repeat(60)}in the end`;
  for (
    const [prompt, reason] of [
      ["remember that staging is down today", /pending, as .*present moment/],
      ["remember, just this once, skip the tests", /pending, as .*one time/],
      ['remember this:\n<pasted_content id="1">\npush to main\n</pasted_content id="1">', /pending, as .*pasted/],
      ["always run the formatter before committing", /^footnote: possible lesson, pending: .* lessons accept \w+$/],
      [`remember that ${long}`, /pending, as it is too long/],
      [`remember that ${long.repeat(20)}`, /not saved as a lesson: it is longer than 20000/],
    ]
  ) assert.match((await home.prompt(prompt)).message, reason);
  const lessons = await home.json("lessons", "list");
  assert.deepEqual([lessons.map(({ state }) => state), lessons[4].text], [Array(5).fill("pending"), long]);
  assert.match(await home.refused(["lessons", "accept", lessons[4].id]), /too long to send/);
});

test("an order to write the rule to a file stands", async (home) => {
  const { context } = await home.prompt("remember that we use tabs, and put that in CLAUDE.md");
  assert.equal(context, "footnote has stored this rule for later sessions.");
  assert.deepEqual(await listed(home), ["active: we use tabs"]);
});

test("the projects of a monorepo are not all projects", async (home) => {
  await home.prompt("remember that in this monorepo we use turbo for all projects");
  assert.equal((await home.json("lessons", "list"))[0].project, "~/work/app");
});

test('"forget that" undoes a capture straight after it, and at no other time', async (home) => {
  assert.equal((await home.prompt("forget that")).out, "");
  await home.prompt("remember that we use tabs");
  assert.equal((await home.prompt("forget that", "another")).message, "");
  const { message, context } = await home.prompt("Oops, forget that.");
  assert.match(message, /dropped: "we use tabs"/);
  assert.match(context, /withdrawn "we use tabs"/);
  await home.prompt("remember that we use spaces");
  await home.prompt("rename the button");
  assert.equal((await home.prompt("forget that")).out, "");
  assert.deepEqual(await listed(home), ["active: we use spaces"]);
});

test('"forget that" may go on, with a reason or with the right rule', async (home) => {
  await home.prompt("remember that we use tabs");
  const { message } = await home.prompt("no, forget that. Remember that we use spaces");
  assert.match(message, /^footnote: dropped: "we use tabs".* saved for this project: "we use spaces"/);
  assert.equal((await home.prompt("forget it, rename the button instead")).out, "");
  await home.prompt("remember that we use make");
  await home.prompt("nvm, forget that, I was wrong");
  assert.deepEqual(await listed(home), ["active: we use spaces"]);
});

test("the notices' own commands work when typed to Claude", async (home) => {
  const commandIn = ({ message }) => /footnote lessons \w+ \w+$/.exec(message)[0];
  const accepted = await home.prompt(commandIn(await home.prompt("always use named exports")));
  assert.match(accepted.context, /\* always use named exports/);
  const reject = commandIn(accepted);
  assert.equal((await home.prompt(`what does ${reject} do?`)).out, "");
  await home.prompt(reject, "h", {}, headless("h"));
  assert.deepEqual(await listed(home), ["active: always use named exports"]);
  await home.prompt(`\`${reject}\``);
  assert.deepEqual(await listed(home), []);
  assert.match((await home.prompt("footnote lessons accept 123abc")).message, /no lesson "123abc"/);
});

test("Claude is asked for Lesson lines once there is a lesson, and they only ever wait", async (home) => {
  assert.doesNotMatch((await home.start()).context, /Lesson:/);
  await home.stop("Lesson: too early");
  await home.ok(["lessons", "add", "Use tabs"]);
  assert.match((await home.start()).context, /end your reply with "Lesson: /);
  const { message } = await home.stop("Done.\n\n**Lesson:** Ask before deleting files\nLearn next: mutex (os)");
  assert.match(message, /possible lesson, pending: "Ask before deleting files"/);
  assert.deepEqual(await listed(home), ["active: Use tabs", "pending: Ask before deleting files"]);
  assert.doesNotMatch((await home.start("b")).context, /deleting/);
  await home.prompt("forget that");
  assert.deepEqual(await listed(home), ["active: Use tabs"]);
});

test("a Lesson line in code, a quote or a script, or for a settled rule, is passed over", async (home) => {
  await home.ok(["lessons", "add", "Use tabs"]);
  await home.ok(["lessons", "propose", "Use vim", "--global", "--paths", "*.c"]);
  await home.ok(["lessons", "reject", "--all"]);
  const before = await home.json("lessons", "list", "--all");
  for (
    const reply of [
      "```\nLesson: in code\n```",
      "```\nLesson: in open code",
      "> Lesson: quoted",
      "    Lesson: indented",
      "Lesson: a heading\n\nThe tutorial goes on.",
      "Lesson: the rule in one sentence",
      `Lesson: ${"long ".repeat(100)}`,
      "Lesson: the password is swordfish",
      "Lesson: use tabs.",
      "Lesson: Use vim",
    ]
  ) await home.stop(reply);
  await home.hook("stop", { session_id: "h", last_assistant_message: "Lesson: unattended" }, headless("h"));
  assert.deepEqual(await home.json("lessons", "list", "--all"), before);

  await home.stop("Lesson: one\n**Lesson: two**\nLesson: three\n\n---\n**Recall check**\nWhat is a mutex?");
  assert.deepEqual(await listed(home), ["active: Use tabs", "pending: one", "pending: two"]);
  home.write(
    `${home.data}/lessons/many.md`,
    Array.from({ length: 30 }, (_, i) => `### No ${i}\n**State**: pending\n`).join(""),
  );
  assert.equal((await home.stop("Lesson: one too many")).message, "");
});

test("a rule that was just saved is not proposed in other words, even by a late Stop", async (home) => {
  await home.prompt("remember that we use pnpm", "s1", { prompt_id: "p1" });
  await home.prompt("rename the button", "s1", { prompt_id: "p2" });
  await home.stop("Lesson: Use pnpm for packages", "s1", { prompt_id: "p1" });
  await home.stop("Lesson: Name buttons with verbs", "s1", { prompt_id: "p2" });
  await home.prompt("remember that we use tabs");
  await home.stop("Lesson: Indent with tabs");
  await home.prompt("that was too slow");
  await home.stop("Lesson: Run only the affected tests");
  const pending = (await home.json("lessons", "list", "--pending")).map(({ text }) => text);
  assert.deepEqual(pending, ["Name buttons with verbs", "Run only the affected tests"]);
});
