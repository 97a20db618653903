// What counts as a review, and what makes a term Learned.
import assert from "node:assert/strict";
import { dayAfter, logOf, numbered, test, withFormat1 } from "../support/home.ts";

const MUTEX = logOf(["mutex (os) · 2027-01-01"]);
const progress = async (home, term = "mutex") => {
  const { stage, due } = await home.json("show", term);
  return [stage, due];
};

/** Opens a session on each day that the term is due, and ends it with `answer`. Returns those days. */
async function follow(home, term, times, answer = "Done.") {
  const days = [];
  for (let { due } = await home.json("show", term); due && days.length < times;) {
    days.push(due);
    home.env.FOOTNOTE_NOW = due;
    await home.session(due);
    await home.stop(answer, due);
    due = (await home.json("show", term)).due;
  }
  return days;
}

test("a reply that does not name a term is no review, however often", async (home) => {
  home.write(home.log, MUTEX);
  for (const [i, day] of [0, 0, 3, 10, 31, 91].entries()) {
    assert.deepEqual((await home.on(day).start(`s${i}`)).asked, ["mutex (os)"]);
    await home.stop(i % 2 ? "Done." : "Done.\n\nLearn next: mutex (os)", `s${i}`);
  }
  assert.deepEqual(await progress(home), [0, dayAfter(0)]);
});

test("each term counts in the turn that names it, and only in its own session", async (home) => {
  home.write(home.log, logOf(numbered(3)));
  await home.start("a");
  await home.stop("What is topic 2?", "other");
  await home.stop("What is topic 0?", "a");
  await home.on(1).stop("And topic 1?", "a");
  assert.deepEqual((await home.json("list")).map(({ due }) => due), [dayAfter(3), dayAfter(4), dayAfter(0)]);
});

test("a declined check is taken back, even from Learned, and can still be answered", async (home) => {
  home.write(home.log, MUTEX);
  await follow(home, "mutex", 4);
  await home.on(91).session("a");
  assert.deepEqual(await home.terms("learned"), ["mutex (os)"]);
  await home.stop("Fine, no quiz.\n\nSkipped: mutex (os)", "a");
  await home.stop("I added a mutex.", "a");
  assert.deepEqual([await progress(home), home.read(), (await home.json("status")).due], [[4, dayAfter(91)], MUTEX, 1]);
  await home.stop("Recalled: mutex (os)", "a");
  assert.equal((await home.json("status")).learnedByAnswer, 1);
});

test("right answers make a term Learned in 29 days, the last after three weeks", async (home) => {
  home.write(home.log, MUTEX);
  assert.deepEqual(await follow(home, "mutex", 9, "Recalled: mutex (os)"), [0, 7, 28].map(dayAfter));
  await home.ok(["add", "silent"]);
  await follow(home, "silent", 9);
  assert.match(await home.ok([]), /Learned +2 +1 by your answer, 1 without/);
});

test("a pause does not shorten the gap before the last answer", async (home) => {
  home.write(home.log, MUTEX);
  await follow(home, "mutex", 2, "Recalled: mutex (os)");
  for (const verb of ["pause", "unpause"]) await home.ok([verb, "mutex"]);
  assert.deepEqual(await progress(home), [3, dayAfter(28)]);
});

test("after a miss silence never makes a term Learned; a right answer does", async (home) => {
  home.write(home.log, MUTEX);
  await follow(home, "mutex", 1, "Missed: mutex (os)");
  assert.equal((await follow(home, "mutex", 7)).length, 7);
  assert.deepEqual((await home.json("status")).weakest, ["mutex (os)"]);
  await follow(home, "mutex", 1, "Recalled: mutex (os)");
  assert.deepEqual(await home.terms("learned"), ["mutex (os)"]);
});

test("a miss in format 1 also waits for a right answer", async (home) => {
  withFormat1(home);
  await home.ok(["pause", "mutex", "reflog", "fork (git)", "fork (os)", "memoization", "hook"]);
  assert.equal((await follow(home, "peer dependency", 4)).length, 4);
  assert.equal((await home.json("show", "peer dependency")).section, "seen");
});

test("a turn that format 1 left in the inbox is taken", async (home) => {
  withFormat1(home);
  const terms = [{ text: "late (a)", mark: "1234abcd", project: "app", sentence: "" }];
  const turn = { session: "z", time: Date.parse("2027-01-02T09:00"), terms, recalled: [], missed: ["mutex (os)"] };
  home.write(`${home.data}/inbox/1.json`, JSON.stringify(turn));
  await home.start();
  assert.deepEqual([await progress(home), await progress(home, "late")], [[0, dayAfter(1)], [0, dayAfter(1)]]);
});

test("an explained term is back tomorrow, even from Learned, and a known one is Learned", async (home) => {
  home.write(home.log, logOf(["mutex (os)", "idle (a)", "gone (a)"], ["DNS (web) · learned 2026-01-01"]));
  await home.ok(["pause", "idle"]);
  await home.ok(["drop", "gone"]);
  const explained = ["DNS (web)", "monad (fp)", "idle (a)", "gone (a)", "untagged"].map((term) =>
    `Explained: ${term}: Hm.`
  );
  const reply = [...explained, "Known: mutex (os): as you say", "Known: JSON (data)"].join("\n");
  await home.stop(reply);
  const history = home.read(`${home.data}/learning-history.tsv`);
  await home.stop(reply);
  assert.equal(home.read(`${home.data}/learning-history.tsv`), history);
  assert.deepEqual(
    (await home.json("list")).map(({ name, stage, due, meaning }) => [name, stage, due, meaning]).sort(),
    [
      ["DNS", 2, dayAfter(1), "Hm."],
      ["JSON", 5, null, null],
      ["idle", 0, null, "Hm."],
      ["monad", 0, dayAfter(1), "Hm."],
      ["mutex", 5, null, null],
    ],
  );
});

test("every term is in one state, and due is what today asks", async (home) => {
  home.write(home.log, logOf(numbered(300), ["DNS (web)"]));
  await home.ok(["pause", "topic 299"]);
  const counts = async () => {
    const { due, inRotation, waiting, paused, learned } = await home.json("status");
    return [due, inRotation, waiting, paused, learned];
  };
  assert.deepEqual(await counts(), [9, 0, 290, 1, 1]);
  const due = (await home.json("list", "--due")).map(({ term }) => term);
  const asked = await home.session("a");
  assert.deepEqual(await counts(), [6, 3, 290, 1, 1]);
  for (const id of "bcd") asked.push(...await home.session(id));
  assert.deepEqual([asked, await counts()], [due, [0, 9, 290, 1, 1]]);
  assert.match(await home.ok([]), /The next review is tomorrow/);
});

const LATE = "What is a mutex?\n\nLearn next: reflog (git)";
const BETWEEN = {
  "its session's end": (home) => home.hook("session-end", { session_id: "a" }),
  "the next prompt": (home) => home.prompt("a lock", "a"),
  "a later Stop": (home) => home.stop("Done.", "a"),
  "the next session's start and check": async (home) => {
    await home.hook("session-end", { session_id: "a" });
    assert.deepEqual(await home.session("b"), ["mutex (os)"]);
  },
};

for (const [name, between] of Object.entries(BETWEEN)) {
  test(`a Stop that comes after ${name} loses no term, review or verdict`, async (home) => {
    home.write(home.log, MUTEX);
    await home.start("a");
    await between(home);
    await home.stop(LATE, "a");
    assert.deepEqual([await progress(home), await home.terms()], [[1, dayAfter(3)], ["mutex (os)", "reflog (git)"]]);
    await home.hook("session-end", { session_id: "a" });
    await home.stop("Missed: mutex (os): A lock.", "a");
    assert.deepEqual(await progress(home), [0, dayAfter(1)]);
  });
}

for (const [label, expected] of [["Missed", [0, 1]], ["Recalled", [2, 7]], ["Skipped", [0, 0]]]) {
  test(`"${label}" stands when the Stop that put the check comes after it`, async (home) => {
    home.write(home.log, MUTEX);
    await home.start("a");
    await home.stop(`${label}: mutex (os)`, "a");
    await home.stop(LATE, "a");
    assert.deepEqual(await progress(home), [expected[0], dayAfter(expected[1])]);
  });
}

test("one session's skip does not take back another's review", async (home) => {
  home.write(home.log, MUTEX);
  await home.start("a");
  await home.stop("Done.", "a");
  await home.session("b");
  await home.stop("Skipped: mutex (os)", "a");
  assert.deepEqual(await progress(home), [1, dayAfter(3)]);
});

test("a skip does not undo what the user has done since, and leaves room in the day", async (home) => {
  home.write(home.log, logOf(numbered(20)));
  await home.session("a");
  await home.ok(["know", "topic 0"]);
  await home.stop("Skipped: topic 0 (test), topic 1 (test), topic 2 (test)", "a");
  assert.deepEqual([await home.terms("learned"), (await home.json("status")).due], [["topic 0 (test)"], 8]);
});

test("a line that was moved to Learned or dropped since the check is left alone", async (home) => {
  home.write(home.log, logOf(numbered(3)));
  await home.start("a");
  home.write(home.log, logOf(numbered(3).slice(2), numbered(2)));
  await home.ok(["drop", "topic 2"]);
  const log = home.read();
  await home.stop("What are topic 0 and topic 2?\nMissed: topic 1 (test)", "a");
  assert.equal(home.read(), log);
  assert.doesNotMatch(home.read(`${home.data}/learning-history.tsv`), /shown|missed/);
});

test("a reply that names a term and declines it is no review", async (home) => {
  home.write(home.log, MUTEX);
  await home.start("a");
  await home.stop("No quiz on the mutex, then.\n\nSkipped: mutex (os)", "a");
  assert.deepEqual(await progress(home), [0, dayAfter(0)]);
});

test("a check is forgotten after a week", async (home) => {
  home.write(home.log, MUTEX);
  await home.start("a");
  await home.on(8).start("b");
  await home.stop("What is a mutex?", "a");
  assert.deepEqual(await progress(home), [0, dayAfter(0)]);
});

test("an answer follows a term that was renamed since, and spares one that was paused", async (home) => {
  home.write(home.log, logOf(["mutx (os)", "idle (a)"]));
  await home.start("a");
  await home.ok(["rename", "mutx", "mutex"]);
  await home.ok(["pause", "idle"]);
  await home.stop("Recalled: mutx (os), idle (a)", "a");
  assert.deepEqual([await progress(home), await progress(home, "idle")], [[2, dayAfter(7)], [0, null]]);
});

test("a line of a summary neither logs a term nor moves one", async (home) => {
  home.write(home.log, logOf(["race condition (os)", "migration (db)", "edge case (testing)"]));
  await home.session("s1");
  const before = await home.json("list");
  const replies = [
    "Done.\n\nKnown: race in uploader (unfixed)",
    "Done.\n\nKnown: slow start (not new)",
    "Known: race condition\n\nI left that alone.",
    "- Fixed: the login\n- Known: slow query (db)",
    "Skipped: 3 tests (flaky)\nSkipped: migration (unneeded)",
    "Missed: edge case (empty list): now handled",
    "Explained: why the build fails (README)",
    "Explained: retry logic (docs): a new section\n\nAll tests pass.",
    "Defined: migration: adds the users table\n\nAll tests pass.",
  ];
  for (const reply of replies) {
    await home.stop(reply);
    assert.deepEqual(await home.json("list"), before, reply);
  }
});

test("a verdict counts before a check or a question, and anywhere with the log's own tag", async (home) => {
  home.write(home.log, logOf(["mutex (os) · 2027-01-01", "inode (os) · 2027-01-02"]));
  await home.start();
  await home.stop("Explained: monad (fp): A chain.\n\nRecall check. Say what mutex means.");
  await home.stop("Explained: thunk (js): A delayed call.\n\nShall I go on?");
  await home.stop("Known: inode (os)\nKnown: page fault (os)\n\nThe build is green.");
  await home.stop("Got it.\nKnown: system call (os)");
  assert.deepEqual(await home.terms("seen"), ["mutex (os)", "monad (fp)", "thunk (js)"]);
  assert.deepEqual(await home.terms("learned"), ["inode (os)", "system call (os)"]);
});

test("a closing Known line counts under a tag that the log does not have", async (home) => {
  home.write(home.log, logOf(["race condition (os)"]));
  await home.stop("Got it.\n\nKnown: race condition (concurrency), event loop (js)");
  assert.deepEqual(await home.terms("learned"), ["race condition (os)", "event loop (js)"]);
});

test("a session left open overnight gets the new day's check with its next prompt, once", async (home) => {
  await home.session("s1", "Learn next: mutex (os)");
  assert.deepEqual((await home.prompt("go on")).asked, []);
  assert.deepEqual((await home.on(1).prompt("go on")).asked, ["mutex (os)"]);
  assert.deepEqual((await home.prompt("go on")).asked, []);
  await home.stop("Recalled: mutex (os): A lock.");
  assert.deepEqual(await progress(home), [2, dayAfter(8)]);
});

test("a line spelled out by hand with its abbreviation keeps its tag and its progress", async (home) => {
  home.write(home.log, logOf(["JWT (auth) · 2027-01-01"]));
  await home.session("s1");
  const typed = ["JSON Web Token (JWT) (auth) · 2027-01-01", "primary key (SQL) (tricky)", "set (py)、dict (py)"];
  home.write(home.log, logOf(typed));
  assert.deepEqual((await home.json("list")).map(({ term, stage, note }) => [term, stage, note]), [
    ["JSON Web Token (JWT) (auth)", 1, null],
    ["primary key (SQL)", 0, "(tricky)"],
    ["set (py)", 0, null],
    ["dict (py)", 0, null],
  ]);
});
