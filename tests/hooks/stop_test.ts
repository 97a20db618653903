import assert from "node:assert/strict";
import { dayAfter, fixture, FIXTURES, logOf, numbered, test } from "../support/home.ts";

const said = (text) => JSON.stringify({ type: "assistant", message: { content: [{ type: "text", text }] } }) + "\n";
const byHand = (...args) => ["--event=stop", ...args];

test("Stop stores the payload's terms once, says nothing, and notes it", async (home) => {
  const payload = JSON.parse(fixture("payloads/stop.json"));
  assert.equal((await home.hook("stop", payload)).out, "");
  const stored = () => [home.read(), home.read(`${home.data}/learning-history.tsv`)];
  const before = stored();
  await home.hook("stop", payload);
  assert.deepEqual(stored(), before);
  assert.match(
    before[0],
    /## Seen once\n- mutex \(concurrency\) · 2027-01-02\n- race condition \(concurrency\) · 2027-01-02\n/,
  );
  assert.match(home.read(`${home.data}/footnote.log`), /added: mutex/);
  assert.doesNotMatch(home.read(`${home.data}/footnote.log`), /one thread/);
});

test("the payload wins over a transcript that is a turn behind", async (home) => {
  await home.stop("Learn next: fresh (a)", "s1", {
    transcript_path: home.write(`${home.path}/t.jsonl`, said("Learn next: stale (a)")),
  });
  assert.deepEqual(await home.terms(), ["fresh (a)"]);
});

test("the reply is found behind unknown rows, a huge row and half a line, in a 600 MB file", async (home) => {
  const path = home.write(`${home.path}/t.jsonl`, "");
  Deno.truncateSync(path, 600 << 20);
  const trap = JSON.stringify({ type: "api-request", role: "assistant", text: "\nLearn next: trap (a)" });
  const huge = JSON.stringify({ type: "image", data: "x".repeat(20 << 20) });
  Deno.writeTextFileSync(
    path,
    `\n${said(`${"é".repeat(50_000)}\nLearn next: found (a)`)}${trap}\n${huge}\n{"type":"assistant","mess`,
    { append: true },
  );
  await home.hook("stop", { transcript_path: path });
  assert.deepEqual(await home.terms(), ["found (a)"]);
});

for (const [name, { terms }] of Object.entries(JSON.parse(fixture("transcripts/expected.json")))) {
  if (name.includes("sidechain")) continue;
  test(`by hand: ${name}`, async (home) => {
    const expected = terms.map(({ term, tag }) => `${term} (${tag})`);
    const first = await home.ok(byHand("--transcript", `${FIXTURES}/transcripts/${name}`));
    const second = await home.ok(byHand(`${FIXTURES}/transcripts/${name}`));
    assert.deepEqual(await home.terms(), expected);
    for (const term of expected) assert.ok(first.includes(`Added ${term}`) && second.includes(`Already had ${term}`));
    assert.equal((await home.json("status")).muted, false);
  });
}

test("--all takes every finished reply, and nothing pasted, interrupted or summarised", async (home) => {
  for (const name of ["compaction", "interactive-meta"]) {
    await home.ok(byHand("--all", `${FIXTURES}/transcripts/${name}.jsonl`));
  }
  assert.deepEqual(await home.terms(), [
    "mutex (concurrency)",
    "race condition (concurrency)",
    "deadlock (concurrency)",
    "job control (shell)",
  ]);
});

test("by hand, a missing or foreign file is named", async (home) => {
  assert.match(await home.refused(byHand("nope.jsonl")), /no transcript file at .*nope.jsonl/);
  assert.match(await home.refused(byHand(home.write(`${home.path}/a.txt`, "hello"))), /holds no reply/);
});

test("merges and near misses are noted, and a merged term can be added anyway", async (home) => {
  await home.stop("Learn next: fork (git), microtask (js)");
  await home.stop("Learn next: Fork (os), macrotask (js)");
  assert.match(
    home.read(`${home.data}/footnote.log`),
    /merged: Fork \(os\) is taken for fork \(git\).*\n.*macrotask \(js\), a near miss of microtask/,
  );
  await home.ok(["add", "Fork (os)", "--anyway"]);
  await home.ok(["know", "Fork (os)"]);
  Deno.removeSync(`${home.data}/schedule.json`);
  assert.deepEqual([await home.terms("seen"), await home.terms("learned")], [[
    "fork (git)",
    "microtask (js)",
    "macrotask (js)",
  ], ["Fork (os)"]]);
});

test("two spellings in one hint are one sighting", async (home) => {
  await home.stop("Learn next: lockfile (npm), Lock files (yarn)");
  assert.equal((await home.json("show", "lockfile")).flagged, 1);
});

test("a sentence with a credential in it is not kept", async (home) => {
  await home.stop("The DSN is postgres://app:hunter22@db/app now.\n\nLearn next: DSN (sql)");
  assert.doesNotMatch(home.read(`${home.data}/learning-history.tsv`), /hunter22/);
});

test("answers count only for terms that the session was asked, and once", async (home) => {
  home.write(home.log, logOf(numbered(4)));
  await home.session("a");
  const answer = "Right.\n\nRecalled: topic 0 (test)\nMissed: topic 1 (test), topic 3 (test)";
  await home.stop("Missed: topic 2 (test)", "other");
  await home.stop(answer, "a");
  await home.stop(answer, "a");
  const outcome = async (i) => {
    const { due, history } = await home.json("show", `topic ${i}`);
    return [due, ...history.map((event) => event.kind)];
  };
  assert.deepEqual(await Promise.all([0, 1, 2, 3].map(outcome)), [
    [dayAfter(7), "shown", "recalled"],
    [dayAfter(1), "shown", "missed"],
    [dayAfter(3), "shown"],
    [dayAfter(0)],
  ]);
});

test("a miss at the last review brings the term back from Learned, notes and all", async (home) => {
  const log = logOf(["mutex (go) · 2027-01-01 — tricky\n  - my note"]);
  home.write(home.log, log);
  for (const day of [0, 3, 10, 31, 91]) await home.on(day).session(`s${day}`);
  assert.match(home.read(), /## Learned\n- mutex \(go\) · learned .* — tricky\n {2}- my note\n$/);
  await home.stop("Not quite.\nMissed: mutex (go)", "s91");
  assert.equal(home.read(), log);
  assert.deepEqual(await home.on(92).session("again"), ["mutex (go)"]);
  assert.equal((await home.json("show", "mutex")).stage, 3);
});

for (const name of ["footnote-off", "slash-command", "interactive-meta"]) {
  test(`Stop alone obeys the control in ${name}, once`, async (home) => {
    const lines = fixture(`transcripts/${name}.jsonl`).split("\n");
    const at = lines.findIndex((line) =>
      /"(?:content|prompt)":"footnote off"|<command-args>off/.test(line) && !line.includes("queue-operation")
    );
    const payload = { transcript_path: home.write(`${home.path}/t.jsonl`, lines.slice(0, at + 2).join("\n")) };
    assert.match((await home.stop("Learn next: muted (a)", "s1", payload)).message, /muted/);
    assert.deepEqual([(await home.start("s2", { source: "compact" })).out, await home.terms()], ["", []]);
    await home.ok(["on"]);
    await home.stop("Learn next: heard (a)", "s1", payload);
    assert.deepEqual(await home.terms(), ["heard (a)"]);
  });
}

test("the prompt hook obeys a control at once, and only a control", async (home) => {
  assert.match((await home.prompt("/learn off")).context, /no more "Learn next"/);
  assert.equal((await home.prompt("add a footnote on page 3")).out, "");
  assert.equal((await home.json("status")).muted, true);
  assert.match((await home.prompt("resume footnote")).context, /Learn next: term \(tag\)/);
  assert.equal((await home.json("status")).muted, false);
});

test("a check that has gone stale moves nothing", async (home) => {
  home.write(home.log, logOf(numbered(1)));
  await home.start("slow");
  assert.deepEqual(await home.on(0, "12:00").session("quick", "What is topic 0?"), ["topic 0 (test)"]);
  await home.stop("What is topic 0?", "slow");
  assert.equal((await home.json("show", "topic 0")).stage, 1);
});

test("an answer does not undo what the user has done with the term since", async (home) => {
  home.write(home.log, logOf(numbered(1)));
  await home.session("a", "What is topic 0?");
  await home.ok(["know", "topic 0"]);
  await home.stop("Missed: topic 0 (test)", "a");
  assert.deepEqual(await home.terms("learned"), ["topic 0 (test)"]);
});
