import assert from "node:assert/strict";
import { dayAfter, logOf, numbered, test } from "../support/home.ts";

test("footnote alone gives the counts and the next step, with no colour in a pipe", async (home) => {
  assert.match(await home.ok([]), /Next: run "footnote install"/);
  home.write(home.log, logOf(numbered(5), ["DNS (web)"]));
  await home.session("a");
  const { muted, seen, learned, due, waiting, inRotation, lastHarvest } = await home.json("status");
  assert.deepEqual([muted, seen, learned, due, waiting, inRotation, lastHarvest], [false, 5, 1, 2, 0, 3, "2027-01-01"]);
  assert.match(await home.ok([]), /^footnote is on\n {2}Due today +2\n[^]*Next: "footnote review"/);
  assert.equal(await home.ok(["statusline"]), "footnote: 2 due · 3 learning · 1 learned\n");
});

test("mistakes get a message that points the way", async (home) => {
  await home.ok(["add", "event", "loop", "--tag", "js"]);
  assert.match(await home.refused(["stats"]), /no command "stats". Did you mean "status"/);
  assert.match(await home.refused(["forget", "hook"]), /Did you mean "drop"/);
  assert.match(await home.refused(["list", "--nope"]), /Unknown option '--nope'. See "footnote list --help"/);
  assert.match(await home.refused(["list", "--section", "x"]), /one of seen, learned/);
  assert.match(await home.refused(["know", "evnt loop"]), /Did you mean "event loop \(js\)"/);
  assert.match(await home.refused(["config", "terms-per-day", "0"]), /terms-per-day must be a whole number/);
  assert.match(await home.refused(["export", "-o", home.log]), /holds your data/);
  assert.match(await home.ok(["--version"]), /^footnote \d+\.\d+\.\d+\n$/);
  assert.match(await home.ok(["help", "list"]), /--tag <tag>/);
});

test("list filters by tag, section and due", async (home) => {
  home.write(home.log, logOf(["a (git) · 2027-01-01", "b (js) · 2027-01-02"], ["c (Git)"]));
  const names = async (...filter) => (await home.json("list", ...filter)).map((term) => term.name).join("");
  assert.deepEqual([await names("--tag", "git"), await names("--section", "seen"), await names("--due")], [
    "ac",
    "ab",
    "a",
  ]);
});

test("know, forgot, pause and unpause change what is asked", async (home) => {
  home.write(home.log, logOf(numbered(2)));
  await home.ok(["know", "topic 0"]);
  await home.ok(["pause", "topic 1"]);
  assert.deepEqual(await home.on(50).session("a"), []);
  await home.ok(["forgot", "topic 0"]);
  await home.ok(["unpause", "topic 1"]);
  assert.deepEqual([await home.session("b"), await home.on(51).session("c")], [["topic 1 (test)"], ["topic 0 (test)"]]);
});

test("rename keeps history, before or after the line is corrected by hand", async (home) => {
  await home.stop("A mutx guards data.\nLearn next: mutx (go), reflg (git)");
  await home.on(1).session("a");
  await home.ok(["rename", "mutx", "mutex"]);
  home.write(home.log, home.read().replace("reflg", "reflog"));
  await home.ok(["rename", "reflg", "reflog"]);
  assert.deepEqual((await home.json("list")).map(({ term, due }) => [term, due]), [["mutex (go)", dayAfter(4)], [
    "reflog (git)",
    dayAfter(4),
  ]]);
  assert.match(
    await home.ok(["show", "mutex"]),
    /Met on 2027-01-02 in app\n"A mutx guards data."[^]*renamed from mutx/,
  );
  assert.match(await home.refused(["rename", "mutex", "reflog"]), /in your log already/);
  assert.equal((await home.json("restore")).lost, 0);
});

test("exports keep awkward terms as text", async (home) => {
  for (const term of ["#pragma (c)", "Vec<T> (rust)", 'say "hi", twice', "=SUM( (excel)"]) await home.ok(["add", term]);
  const csv = (await home.ok(["export", "csv"])).split("\n");
  assert.ok(csv[3].startsWith('"say ""hi"", twice",') && csv[4].startsWith("'=SUM( (excel),'=SUM(,"), csv.join("\n"));
  await home.ok(["export", "-o", "terms.csv"]);
  assert.match(home.read(`${home.project}/terms.csv`), /^\ufeffterm,name,tag,/);
  const anki = (await home.ok(["export", "anki"])).trimEnd().split("\n");
  const cards = anki.filter((row) => !row.startsWith("#")).map((row) => row.split("\t"));
  assert.deepEqual(cards.map(([front]) => front), [
    '"#pragma (c)"',
    '"Vec<T> (rust)"',
    '"say ""hi"", twice"',
    '"=SUM( (excel)"',
  ]);
  assert.ok(cards.every((cells) => cells.length === 5));
  assert.match(await home.ok(["export", "markdown"]), /^- \*\*Vec\\<T\\>\*\*$/m);
  await home.ok(["export", "-o", "terms.json"]);
  assert.equal(JSON.parse(home.read(`${home.project}/terms.json`))[1].term, "Vec<T> (rust)");
});

test("settings shape the check and the rules, and keep the user's comments", async (home) => {
  home.write(home.log, logOf(numbered(5)));
  home.write(`${home.data}/config.txt`, "\ufeff# mine\r\nterms-per-check = 2");
  await home.ok(["config", "terms-per-check", "1"]);
  await home.ok(["config", "learner", 'knows C #1, "new" to web']);
  const { context, asked } = await home.start();
  assert.deepEqual([asked.length, context.includes('"knows C #1, \\"new\\" to web"')], [1, true]);
  assert.match(home.read(`${home.data}/config.txt`), /^\ufeff# mine\r\nterms-per-check: 1\r\nlearner/);
  assert.doesNotMatch(context, /no CS background/);
  await home.ok(["config", "terms", "off"]);
  assert.equal((await home.start("b")).out, "");
});

test("a check on demand is given past the daily cap, and is graded like any other", async (home) => {
  home.write(home.log, logOf(numbered(12)));
  for (const id of "abc") await home.session(id);
  assert.match(await home.ok(["quiz"], { env: { CLAUDE_CODE_SESSION_ID: "c" } }), /- topic 9 /);
  await home.stop("Missed: topic 9 (test)", "c");
  assert.deepEqual([(await home.json("status")).due, (await home.json("show", "topic 9")).due], [0, dayAfter(1)]);
});

test("two typed lines with one name are noted, and can be told apart", async (home) => {
  const log = logOf(["fork (git)", "fork (os)"]);
  home.write(home.log, log);
  await home.start();
  assert.match(home.read(`${home.data}/footnote.log`), /merged: fork \(os\) is taken for fork \(git\)/);
  await home.ok(["add", "--anyway", "fork (os)"]);
  assert.deepEqual([await home.terms(), home.read()], [["fork (git)", "fork (os)"], log]);
  assert.equal(await home.ok(["add", "walrus", "--tag", "3.10"]), "Added walrus (3.10).\n");
});
