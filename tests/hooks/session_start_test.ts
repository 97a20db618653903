import assert from "node:assert/strict";
import { dayAfter, fixture, FIXTURES, headless, logOf, numbered, test } from "../support/home.ts";

test("the first session gets the rules and a new, private log", async (home) => {
  const { context, asked } = await home.start();
  assert.match(context, /^Learn next: term \(tag\), term \(tag\)$/m);
  assert.deepEqual(asked, []);
  assert.match(home.read(), /## Seen once\n[^]*## Learned\n/);
  await home.stop("Learn next: mutex (go)");
  for (const file of ["", ...home.files(home.data)]) {
    assert.equal(Deno.statSync(`${home.data}/${file}`).mode & 0o077, 0, file);
  }
  assert.deepEqual(home.files().filter((file) => !file.startsWith(".claude/footnote/")), []);
}, { posix: true });

test("a term comes back after 1, 3, 7, 21 and 60 days, and is then learned", async (home) => {
  await home.stop("Learn next: mutex (go)");
  for (const day of [1, 4, 11, 32, 92]) {
    assert.deepEqual(await home.on(day - 1, "23:50").session(`before-${day}`), []);
    assert.deepEqual(await home.on(day, "00:10").session(`on-${day}`), ["mutex (go)"]);
  }
  assert.match(home.read(), new RegExp(`## Seen once\n\n## Learned\n[^]*- mutex \\(go\\) · learned ${dayAfter(92)}\n`));
  await home.on(500).stop("Learn next: Mutexes (rust)");
  assert.deepEqual([await home.terms("seen"), await home.on(502).session("late")], [[], []]);
});

test("days are the user's local days", async (home) => {
  home.env = { TZ: "Pacific/Auckland", FOOTNOTE_NOW: "2027-01-02T10:30:00Z" };
  await home.stop("Learn next: mutex (go)");
  assert.match(home.read(), /mutex \(go\) · 2027-01-02/);
  home.env.FOOTNOTE_NOW = "2027-01-02T11:30:00Z";
  assert.deepEqual((await home.start()).asked, ["mutex (go)"]);
}, { posix: true });

test("a clock set back asks nothing early and loses nothing", async (home) => {
  home.write(home.log, logOf(numbered(1)));
  await home.session("a");
  assert.deepEqual(await home.on(-400).session("b", "Learn next: reflog (git)"), []);
  assert.deepEqual(await home.on(3).session("c"), ["topic 0 (test)", "reflog (git)"]);
});

test("opening and quitting spends no review, with or without the session-end hook", async (home) => {
  home.write(home.log, logOf(numbered(2)));
  for (let i = 0; i < 10; i++) {
    assert.equal((await home.start(`s${i}`)).asked.length, 2);
    if (i % 2) await home.hook("session-end", { session_id: `s${i}` });
    else home.on(0, `${10 + i}:00`);
  }
  assert.equal((await home.json("status")).due, 2);
});

test("a review counts once, and a start by hand counts none", async (home) => {
  home.write(home.log, logOf(numbered(4)));
  await home.session("a");
  await home.stop("More on topic 0.", "a");
  assert.match(await home.ok(["--event=SessionStart"]), /- topic 3/);
  assert.match(await home.ok(["quiz"]), /- topic 3/);
  assert.deepEqual((await home.json("list")).map((term) => term.stage), [1, 1, 1, 0]);
  assert.deepEqual((await home.start("b")).asked, ["topic 3 (test)"]);
});

test("parallel sessions get different terms, nine a day in all", async (home) => {
  home.write(home.log, logOf(numbered(30)));
  const asked = (await Promise.all([1, 2, 3, 4, 5].map((i) => home.start(`s${i}`)))).flatMap((start) => start.asked);
  assert.deepEqual([asked.length, new Set(asked).size], [9, 9]);
  for (const i of [1, 2, 3, 4, 5]) await home.stop(`What are ${asked.join(", ")}?`, `s${i}`);
  assert.deepEqual(await home.on(0, "18:00").session("late"), []);
  assert.equal((await home.on(1).session("next")).length, 3);
});

test("resume, fork and compaction get the rules and no quiz; clear gets both", async (home) => {
  home.write(home.log, logOf(numbered(1)));
  for (const source of ["resume", "fork", "compact", "clear"]) {
    const { context, asked } = await home.hook(
      "session-start",
      JSON.parse(fixture(`payloads/session-start-${source}.json`)),
    );
    assert.match(context, /Learn next/);
    assert.equal(asked.length, source === "clear" ? 1 : 0);
  }
});

test("a session resumed on a later day gets that day's check, once", async (home) => {
  home.write(home.log, logOf(numbered(9)));
  const resume = async (session, more) => (await home.start(session, { source: "resume", ...more })).asked.length;
  await home.session("a");
  assert.equal(await resume("a"), 0);
  assert.equal((await home.on(1).start("a", { source: "compact" })).asked.length, 0);
  assert.deepEqual([await resume("a"), await resume("a")], [3, 0]);
  assert.equal(await resume("unknown", { seconds_since_last_response: 86_400 }), 3);
});

test("one line greets the first start and announces a check; otherwise nothing is shown", async (home) => {
  await home.start("quiet", {}, headless("quiet"));
  assert.match((await home.start("a")).message, /^footnote: when Claude uses a term[^\n]*$/);
  assert.equal((await home.start("b")).message, "");
  await home.stop("Learn next: mutex (go)");
  assert.equal((await home.start("c")).message, "");
  assert.match((await home.on(1).start("d")).message, /^footnote: a recall check on 1 term is waiting[^\n]*$/);
});

test("Claude is told of the known and dropped terms that it keeps offering, and of no others", async (home) => {
  await home.stop("Learn next: mutex (go), reflog (git)");
  await home.stop("Learn next: monad (fp), open (a)");
  await home.ok(["know", "mutex", "monad"]);
  await home.ok(["drop", "reflog"]);
  assert.doesNotMatch((await home.start()).context, /Never hint/);
  await home.stop("Learn next: Mutexes (go), open (a)");
  await home.on(1).stop("Learn next: reflogs (git)");
  assert.match((await home.start()).context, /^Never hint \(data\): "reflog", "mutex"$/m);
});

test("Claude is asked for one hint, not two, while the backlog is large", async (home) => {
  home.write(home.log, logOf(numbered(40)));
  assert.match((await home.start()).context, /at most 2/);
  home.write(home.log, logOf(numbered(41)));
  assert.match((await home.start()).context, /^Learn next: term \(tag\)\n.*at most 1/m);
});

test("a headless run gets nothing, but only its own variables say that it is one", async (home) => {
  home.write(home.log, logOf(numbered(6)));
  assert.equal((await home.start("a", {}, headless("a"))).out, "");
  assert.equal((await home.start("b", {}, headless("other"))).asked.length, 3);
  const ide = { CLAUDE_CODE_SESSION_ID: "c", CLAUDE_CODE_ENTRYPOINT: "claude-vscode" };
  assert.equal((await home.start("c", {}, ide)).asked.length, 3);
});

test("rules and terms fit 1,500 characters, or 800 with no check, whatever the log holds", async (home) => {
  const long = (amount, tag) => Array.from({ length: amount }, (_, i) => `${"😀".repeat(54)}${i} (${tag})`);
  const seen = [
    "x".repeat(75_000),
    "\x1b[31mred\x07\u202e (ansi) · 2026-01-01",
    ...long(9, "emoji"),
    ...numbered(5000, "2026-06-01"),
  ];
  const known = ["DNS (web)", "HTTP (web)", ...Array.from({ length: 8 }, (_, i) => `a well known thing ${i} (a)`)];
  home.write(home.log, logOf(seen, known));
  for (const term of known.toReversed()) await home.stop(`Learn next: ${term}`);
  await home.ok(["config", "terms-per-check", "10"]);
  for (const learner of ["y".repeat(120), 'a"'.repeat(60)]) {
    await home.ok(["config", "learner", learner]);
    const { context, asked } = await home.start();
    assert.ok(context.length <= 1500 && context.isWellFormed() && asked.length > 0, context);
    const rules = (await home.start("s1", { source: "compact" })).context;
    assert.ok(rules.length <= 800 && /Never hint.*"DNS", "HTTP"/.test(rules), rules);
  }
  assert.ok((await home.terms()).includes("red (ansi)"));
});

test("terms on the ladder come first, then the most flagged, then the newest", async (home) => {
  home.write(home.log, logOf(["started (a) · 2026-12-01"]));
  await home.session("a");
  for (const [day, term] of ["often", "often", "old", "new"].entries()) {
    await home.on(day).stop(`Learn next: ${term} (a)`, "b");
  }
  assert.deepEqual(await home.on(9).session("c"), ["started (a)", "often (a)", "new (a)"]);
});

test("the Node footnote's folder opens with its stages, due days and mute flag", async (home) => {
  home.copy(`${FIXTURES}/node-footnote-home`, home.data);
  const expected = Object.values(JSON.parse(fixture("node-footnote-home/schedule.json")).terms).map((term) =>
    `${term.stage} ${term.nextDue}`
  );
  expected.splice(38, 0, "0 2026-10-17"); // Harvested after the schedule was last written.
  const progress = async () => (await home.json("list")).map((term) => `${term.stage} ${term.due}`);
  assert.deepEqual(await progress(), expected);
  home.write(`${home.data}/active`, "off");
  assert.equal((await home.start()).out, "");
  Deno.removeSync(`${home.data}/schedule.json`);
  assert.deepEqual(await progress(), expected);
  assert.equal(home.read(), fixture("node-footnote-home/learning-log.md"));
});

test("a corrupt Node schedule falls back on its spare copy", async (home) => {
  home.copy(`${FIXTURES}/node-footnote-home`, home.data);
  home.write(`${home.data}/schedule.json`, '{"version": 2, "ter');
  assert.equal((await home.json("show", "XSS")).stage, 4);
});

test("what the Node footnote left never undoes later progress", async (home) => {
  home.copy(`${FIXTURES}/node-footnote-home`, home.data);
  await home.ok(["forgot", "XSS"]);
  Deno.removeSync(`${home.data}/schedule.json`);
  assert.equal((await home.json("show", "XSS")).stage, 2);
  await home.ok(["pause", "XSS"]);
  home.write(`${home.data}/schedule.json`, JSON.stringify({ terms: { xss: { stage: 1, nextDue: "2026-10-20" } } }));
  assert.equal((await home.json("show", "XSS")).state, "paused");
});

test("terms that sync brings just after a start are asked with the next prompt, once", async (home) => {
  await home.start("alone");
  await home.ok(["install", "--sync", home.folder("remote.git")]);
  await home.start("a");
  assert.equal((await home.prompt("hello", "a")).out, "");
  home.write(home.log, logOf(numbered(4)));
  assert.equal((await home.prompt("go on", "alone")).out, "");
  const { asked, message } = await home.prompt("go on", "a");
  assert.deepEqual([asked.length, /a recall check on 3 terms/.test(message)], [3, true]);
  await home.stop("What is topic 0?", "a");
  assert.equal((await home.prompt("and more", "a")).out, "");
});

test("bad input and bad settings are named, and never exit 2", async (home) => {
  for (const input of ["{secret words", "[1]", "null", "\xff\0"]) {
    const { code, out, err } = await home.run(["--event=session-start"], { input });
    assert.deepEqual([code, out], [0, ""]);
    assert.match(err, /The hook's input is not/);
  }
  assert.doesNotMatch(home.read(`${home.data}/footnote.log`), /secret/);
  assert.match(await home.refused(["--event=nope"]), /The events are session-start/);
  home.write(`${home.data}/config.txt`, "terms-per-check: many\n");
  const first = await home.start();
  assert.match(first.message, /terms-per-check must be a whole number from 1 to 10, not "many"/);
  assert.match(first.context, /Learn next/);
  assert.equal((await home.start()).message, "");
});
