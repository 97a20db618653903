import assert from "node:assert/strict";
import { dayAfter, logOf, numbered, test } from "../support/home.ts";
import { HAS_TMUX, terminal } from "../support/terminal.ts";

test("a round reveals, grades, knows, drops, skips and undoes, and Ctrl-C keeps what was graded", async (home) => {
  home.write(home.log, logOf(numbered(30, "2026-12-01").with(0, "topic 0 (test) · 2026-12-01\n  - my note")));
  await home.on(-1).stop("A mutex guards data.\nExplained: mutex (go): A lock.");
  using screen = terminal(home.on(0), ["review"]);
  const first = await screen.shows(/1\/10 {2}mutex \(go\)\s+\[space\]/);
  assert.ok(first.includes("\x1b[1m") && !first.includes("A lock"));
  screen.keys("Space");
  await screen.shows(/A lock.\s+Met on 2027-01-01 in app\s+"A mutex guards data."/);
  screen.keys("g", "d", "u", "g", "u", "m");
  await screen.shows(/my note\s+Met on 2026-12-01\s+missed, back tomorrow/);
  screen.keys("k", "d", "s", "C-c");
  await screen.shows(
    /1 recalled, 1 missed, 1 known, 1 dropped.\s+Back tomorrow: topic 0 \(test\)\s+7 still due today.\s+exit 0/,
  );
  const due = async (term) => (await home.json("show", term)).due;
  assert.deepEqual(await Promise.all(["mutex", "topic 0", "topic 1", "topic 3"].map(due)), [
    dayAfter(7),
    dayAfter(1),
    null,
    "2026-12-02",
  ]);
  assert.doesNotMatch(home.read(), /topic 2 /);
  assert.deepEqual((await home.json("status")).thisWeek, { right: 1, answered: 2 });
}, { ignore: !HAS_TMUX });

test("a term that was dropped meanwhile is not graded", async (home) => {
  home.write(home.log, logOf(numbered(1)));
  using screen = terminal(home, ["review"]);
  await screen.shows(/1\/1/);
  await home.ok(["drop", "topic 0"]);
  screen.keys("g", "q");
  await screen.shows(/0 recalled, 0 missed/);
  assert.deepEqual(await home.terms(), []);
}, { ignore: !HAS_TMUX });

for (const [options, size] of [[["--all"], 13], [["--tag", "go"], 1]]) {
  test(`review ${options.join(" ")} has ${size} terms`, async (home) => {
    home.write(home.log, logOf([...numbered(12), "mutex (go)"]));
    using screen = terminal(home, ["review", ...options]);
    await screen.shows(new RegExp(`1/${size} `));
  }, { ignore: !HAS_TMUX });
}

test("from a terminal, a hook does not wait for input", async (home) => {
  using screen = terminal(home, ["--event=stop"]);
  await screen.shows(/Name one saved transcript[^]*exit 1/);
}, { ignore: !HAS_TMUX });

test("in a narrow terminal the keys leave no trace, and an undo with nothing to undo says so", async (home) => {
  home.write(home.log, logOf(numbered(2)));
  using screen = terminal(home, ["review"], 40);
  await screen.shows(/\[q\]uit/);
  screen.keys("u", "k", "q");
  assert.doesNotMatch(await screen.shows(/nothing to undo[^]*exit 0/), /\[space\]|\[k\]now/);
}, { ignore: !HAS_TMUX });
