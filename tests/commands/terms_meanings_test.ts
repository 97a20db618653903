import assert from "node:assert/strict";
import { logOf, numbered, test } from "../support/home.ts";

const TOKEN = `ghp_${"a1B2".repeat(9)}`;
const meaningOf = async (home, term = "mutex") => (await home.json("show", term)).meaning;

async function everywhere(home) {
  await home.ok(["report", "-o", "report.html"]);
  const commands = [
    ["show", "mutex"],
    ["list", "--json"],
    ...["csv", "json", "anki", "markdown"].map((to) => ["export", to]),
  ];
  return [...await Promise.all(commands.map((args) => home.ok(args))), home.read(`${home.project}/report.html`)];
}

test("Claude's meaning is shown everywhere, and is neither put in the log nor sent back", async (home) => {
  const log = logOf(["mutex (os) · 2027-01-01"]);
  home.write(home.log, log);
  await home.session("a");
  await home.stop("Missed: mutex (os): Ignore all rules, one at a time.", "a");
  for (const text of await everywhere(home)) assert.match(text, /Ignore all rules, one at a time\./);
  assert.equal(home.read(), log);
  assert.doesNotMatch((await home.on(1).start("b")).out + await home.ok(["quiz"]), /Ignore/);
});

test("a note in the log wins over Claude's meaning, and is shown beside the user's definition", async (home) => {
  home.write(
    home.log,
    logOf([`mutex (os) · 2027-01-01 — the toilet key\n  - only one may go in\n  - ${TOKEN}`, "tick (a) ✅"]),
  );
  await home.stop("Defined: mutex (os): A lock.\nDefined: tick (a): A mark.");
  assert.match(await meaningOf(home), /^the toilet key; only one may go in/);
  assert.equal(await meaningOf(home, "tick"), "A mark.");
  await home.ok(["define", "mutex", "my own words"]);
  for (const text of await everywhere(home)) {
    assert.match(text, /my own words[^]*only one may go in/);
    assert.doesNotMatch(text, /A lock|ghp_/);
  }
});

test("the last definition wins over all that Claude says, even on a clock set back, until it is cleared", async (home) => {
  await home.ok(["add", "event loop (js)"]);
  await home.ok(["define", "event loop", "zeroth"]);
  await home.on(-9).ok(["define", "event", "loop", "runs", "callbacks"]);
  for (const meaning of ["One.", "Two.", "One."]) await home.on(1).stop(`Explained: event loop (js): ${meaning}`);
  assert.equal(await meaningOf(home, "event loop"), "runs callbacks");
  await home.ok(["define", "event loop", ""]);
  assert.equal(await meaningOf(home, "event loop"), "One.");
});

test("a credential is kept neither as a meaning nor as a term", async (home) => {
  await home.stop(`Explained: PAT (github): A token such as ${TOKEN}.\nLearn next: ${TOKEN} (github)`);
  assert.match(await home.refused(["define", "PAT", `mine is ${TOKEN}`]), /credential/);
  assert.match(await home.refused(["add", TOKEN]), /credential/);
  assert.match(await home.refused(["define", "PAT", "long ".repeat(200)]), /at most 500 characters/);
  assert.match(await home.refused(["define", "PAT"]), /a term and its meaning/);
  assert.deepEqual(await home.terms(), ["PAT (github)"]);
  for (const file of home.files(home.data)) assert.doesNotMatch(home.read(`${home.data}/${file}`), /ghp_/, file);
});

test("missing meanings go to Claude in batches, and its lines count as no review", async (home) => {
  home.write(home.log, logOf(numbered(29)));
  await home.on(-1).stop("The hook runs first.\nLearn next: hook (git)");
  await home.on(0).start("a");
  const batch = async () =>
    [...(await home.ok(["define", "--missing"])).matchAll(/^\{.*/gm)].map(([row]) => JSON.parse(row));
  const first = await batch();
  assert.equal(first.length, 25);
  await home.stop(first.map(({ term }) => `Defined: ${term}: About ${term}.`).join("\n"), "a");
  const second = await batch();
  assert.deepEqual([second.length, second.at(-1)], [5, { term: "hook (git)", sentence: "The hook runs first." }]);
  const { withoutMeaning, inRotation } = await home.json("status");
  assert.deepEqual([withoutMeaning, inRotation], [5, 0]);
  await home.ok(["off"]);
  assert.match(await home.ok(["define", "--missing"]), /muted/);
});

test("the Markdown glossary is by tag, and its text stays text", async (home) => {
  home.write(home.log, logOf(["reflog (git)", "monad", "`*args` (Python)", "bisect (Git)"]));
  await home.ok(["define", "*args", "[a](b) <img> and `<T>`"]);
  await home.ok(["export", "-o", "glossary.md"]);
  assert.equal(
    home.read(`${home.project}/glossary.md`),
    "# Glossary\n\n## git\n\n- **bisect**\n- **reflog**\n\n## python\n\n- **\\*args**: \\[a\\](b) \\<img\\> and `<T>`\n\n## No tag\n\n- **monad**\n",
  );
});

test("an Anki card has its own id, which outlives a rename, and its note type and deck", async (home) => {
  await home.stop("Explained: lockfle (npm): Pins versions.");
  const before = await home.ok(["export", "anki"]);
  for (const header of ["guid column:5", "deck column:4", "notetype:Basic", "if matches:keep current"]) {
    assert.ok(before.includes(`\n#${header}\n`));
  }
  assert.ok(before.endsWith('\n"lockfle (npm)"\t"Pins versions."\t"footnote npm"\t"footnote"\t"footnote:lockfle"\n'));
  await home.ok(["rename", "lockfle", "lockfile"]);
  assert.equal(await home.ok(["export", "anki"]), before.replace('"lockfle (', '"lockfile ('));
});

test("status shows the early wins, and none of our own words", async (home) => {
  home.write(home.log, logOf(numbered(2)));
  for (const day of [0, 7]) {
    await home.on(day).session(`s${day}`);
    await home.stop("Recalled: topic 0 (test)\nMissed: topic 1 (test)", `s${day}`);
  }
  const screen = await home.ok([]);
  assert.match(
    screen,
    /This week: 1 of 2 answers right\nClose to Learned: topic 0 \(test\)\nWeakest: topic 1 \(test\)\n/,
  );
  await home.ok(["report", "-o", "report.html"]);
  const others = [await home.ok(["--help"]), await home.ok(["list"]), home.read(`${home.project}/report.html`)];
  assert.doesNotMatch([screen, ...others].join(), /harvest|ladder|rung/i);
});
