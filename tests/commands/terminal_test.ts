import assert from "node:assert/strict";
import { dayAfter, logOf, numbered, test } from "../support/home.ts";
import { HAS_TMUX, terminal } from "../support/terminal.ts";

test("the drill hints, grades, skips and undoes, and Ctrl-C keeps what was graded", async (home) => {
  home.write(home.log, logOf(numbered(3, "2026-12-01")));
  await home.on(-1).stop("A mutex guards data.\nLearn next: mutex (go)");
  using screen = terminal(home.on(0), ["review"]);
  assert.ok((await screen.shows(/1\/4 {2}mutex \(go\)\s+\[space\]/)).includes("\x1b[1m"));
  screen.keys("Space");
  await screen.shows(/Met on 2027-01-01 in app\s+"A mutex guards data."\s+Look it up: https/);
  screen.keys("g", "g", "u", "m", "s");
  await screen.shows(/4\/4/);
  screen.keys("C-c");
  await screen.shows(/1 recalled, 1 missed, 2 still due.\s+exit 0/);
  assert.deepEqual((await home.json("list")).map((term) => term.due), [
    dayAfter(1),
    "2026-12-02",
    "2026-12-02",
    dayAfter(3),
  ]);
}, { ignore: !HAS_TMUX });

test("from a terminal, a hook does not wait for input", async (home) => {
  using screen = terminal(home, ["--event=stop"]);
  await screen.shows(/Name one saved transcript[^]*exit 1/);
}, { ignore: !HAS_TMUX });
