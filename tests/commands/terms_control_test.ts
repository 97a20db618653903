import assert from "node:assert/strict";
import { dayAfter, logOf, numbered, test } from "../support/home.ts";

const LOG = logOf(["event loop (js)", "event (dom)", "mutex (os)", "grid (css)", "flexbox (CSS)", "Amdahl's law (cs)"]);

test("words name one term or several, and one unknown name stops all", async (home) => {
  for (
    const [words, ...learned] of [
      [["event", "loop"], "event loop (js)"],
      [["event"], "event (dom)"],
      [["mutex", "event", "loop", "(js)", "grids"], "event loop (js)", "mutex (os)", "grid (css)"],
      [["event,", "mutex", "and", "grid"], "event (dom)", "mutex (os)", "grid (css)"],
      [["mutex (os)", "grid (css)"], "mutex (os)", "grid (css)"],
      [["--tag", "css"], "grid (css)", "flexbox (CSS)"],
    ]
  ) {
    home.write(home.log, LOG);
    await home.ok(["know", ...words]);
    assert.deepEqual(await home.terms("learned"), learned);
  }
  home.write(home.log, LOG);
  assert.match(await home.refused(["drop", "grid", "mutx"]), /"mutx" is not in your log. Did you mean "mutex/);
  assert.match(await home.refused(["drop", "--tag", "go"]), /No term has the tag "go"/);
  assert.match(await home.refused(["drop", "--tag", "css", "mutex"]), /not both/);
  assert.match(await home.refused(["drop"]), /Name a term/);
  assert.equal(home.read(), LOG);
});

test("a dropped term stays out until it is added, and comes back with its note and progress", async (home) => {
  home.write(home.log, logOf(numbered(1)));
  await home.stop("Learn next: lockfile (npm)");
  await home.on(1).session("a");
  home.write(home.log, home.read().replace("2027-01-02", "$&\n  - my note"));
  await home.ok(["drop", "lockfile"]);
  await home.stop("Learn next: Lock files (yarn)\nKnown: lockfile (npm)");
  Deno.removeSync(`${home.data}/schedule.json`);
  await home.ok(["restore", "all"]);
  assert.deepEqual([home.read(), (await home.json("restore")).lost], [logOf(numbered(1)), 0]);
  assert.match(await home.refused(["show", "lockfile"]), /was dropped. "footnote add" brings it back/);
  await home.ok(["add", "lockfile"]);
  const { term, due, meaning } = await home.json("show", "lockfile");
  assert.deepEqual([term, due, meaning], ["lockfile (npm)", dayAfter(4), "my note"]);
  await home.ok(["drop", "lockfile"]);
  await home.stop("Learn next: lockfile (npm)");
  assert.deepEqual(await home.terms(), ["topic 0 (test)"]);
});

test("dropping most of the log is no loss to warn of, and one command takes it back", async (home) => {
  const log = logOf(["mutex (os) · 2027-01-01", ...numbered(2000)]);
  home.write(home.log, log);
  assert.match(await home.ok(["drop", "--tag", "test"]), /1994 more\. "footnote restore"/);
  Deno.removeSync(`${home.data}/schedule.json`);
  assert.doesNotMatch((await home.start()).message, /lost/);
  const [, number] = /footnote restore (\d+)/.exec(await home.ok(["restore"]));
  await home.ok(["restore", number]);
  assert.ok(home.read() === log);
});

test("nothing is dropped if no backup can be made", async (home) => {
  home.write(home.log, LOG);
  await home.start();
  Deno.removeSync(`${home.data}/backups`, { recursive: true });
  home.write(`${home.data}/backups`, "in the way");
  await home.refused(["drop", "mutex"]);
  assert.equal(home.read(), LOG);
});

test("merge joins notes, meanings and histories, and the old spelling points to the new", async (home) => {
  const [from, into] = [
    "env var (shell) · 2027-01-01 — in .env",
    "environment variable (config) · 2027-01-01\n  - mine",
  ];
  home.write(home.log, logOf([from, into]));
  await home.session("a");
  await home.stop("Recalled: env var (shell): A setting.", "a");
  await home.ok(["merge", "env var", "environment variable"]);
  await home.on(1).stop("Learn next: Env vars (os)");
  assert.equal(home.read(), logOf([into.replace("\n", " — in .env\n")]));
  Deno.removeSync(`${home.data}/schedule.json`);
  const { term, due, flagged, history } = await home.json("show", "env var");
  assert.deepEqual([term, due, flagged], ["environment variable (config)", dayAfter(7), 2]);
  assert.deepEqual(history.map(({ kind }) => kind).join(), "shown,shown,recalled,described,renamed,merged,flagged");
  assert.match(await home.refused(["merge", "env var", "environment variable"]), /one term already/);
  await home.ok(["add", "--anyway", "env var (shell)"]);
  assert.deepEqual((await home.json("list")).map(({ stage }) => stage), [2, 0]);
});

test("a term can be dropped under a spelling that it had before", async (home) => {
  await home.ok(["add", "old (x)"]);
  await home.ok(["rename", "old", "new"]);
  home.write(home.log, logOf(["old (x)"]));
  await home.ok(["drop", "old"]);
  Deno.removeSync(`${home.data}/schedule.json`);
  await home.stop("Learn next: old (x), new (x)");
  assert.deepEqual(await home.terms(), []);
});

test("merging a missed term into a learned one does not make it Learned", async (home) => {
  home.write(home.log, logOf(["a (x)"], ["b (x)"]));
  await home.ok(["forgot", "a"]);
  await home.ok(["merge", "a", "b"]);
  assert.deepEqual([await home.terms("seen"), await home.terms("learned")], [["b (x)"], []]);
});

test("an abbreviation or a tag in front makes no second term", async (home) => {
  await home.stop("Learn next: CORS (web), flexbox (css)");
  await home.stop("Learn next: Cross-Origin Resource Sharing (CORS) (web), CSS flexbox (css)");
  assert.deepEqual(await home.terms(), ["CORS (web)", "flexbox (css)"]);
});

test("know, drop, pause and forgot work as a whole prompt, with one line on screen", async (home) => {
  home.write(home.log, LOG);
  for (
    const [prompt, message] of [
      ["footnote know event loop", "Moved to Learned: event loop (js)."],
      ["Footnote forgot 'event loop'.", "Back tomorrow: event loop (js)."],
      ["`footnote pause --tag css`", 'Paused until "footnote unpause": grid (css), flexbox (CSS).'],
      ['footnote know "event", Amdahl\'s law', "Moved to Learned: event (dom), Amdahl's law (cs)."],
      [" footnote drop mutex please\n", 'Dropped: mutex (os). "footnote add" brings it back.'],
      ["footnote unpause grid!", "To be asked again: grid (css)."],
      ["footnote know gird", 'nothing was changed. "gird" is not in your log. Did you mean "grid (css)"?'],
    ]
  ) {
    const answer = await home.prompt(prompt);
    assert.deepEqual([answer.message, answer.context.length < 200], [`footnote: ${message}`, true]);
  }
  const log = home.read();
  for (
    const prompt of [
      "footnote drop shadows look bad in the PDF",
      "does footnote drop grid?",
      "footnote drop grid?",
      "footnote drop grid\nfails",
    ]
  ) {
    assert.equal((await home.prompt(prompt)).out, "", prompt);
  }
  assert.equal(home.read(), log);
});

test("a typed order may have code marks, a comma after footnote, or commas with no space", async (home) => {
  for (
    const [prompt, ...learned] of [
      ["footnote know `mutex`", "mutex (os)"],
      ["`footnote know mutex`.", "mutex (os)"],
      ["Footnote, know `event loop`.", "event loop (js)"],
      ["footnote know event,mutex", "event (dom)", "mutex (os)"],
    ]
  ) {
    home.write(home.log, LOG);
    await home.prompt(prompt);
    assert.deepEqual(await home.terms("learned"), learned, prompt);
  }
});

test("a merge keeps the meanings of the term that stays, however new the other's are", async (home) => {
  home.write(home.log, LOG);
  await home.stop("Defined: grid (css): Rows and columns.");
  assert.equal(await home.ok(["define", "grid:", "-", "a", "table"]), "grid (css): a table\n");
  await home.stop("Defined: flexbox (css): One row.");
  await home.ok(["define", "flexbox", "a row"]);
  await home.ok(["merge", "flexbox", "grid"]);
  assert.equal((await home.json("show", "grid")).meaning, "a table");
  await home.ok(["define", "grid", ""]);
  assert.equal((await home.json("show", "grid")).meaning, "Rows and columns.");
});

test("a slip corrected by hand under Learned keeps its meaning", async (home) => {
  await home.stop("Explained: idempotant (http): Safe to repeat.");
  await home.ok(["know", "idempotant"]);
  home.write(home.log, home.read().replace("idempotant", "idempotent"));
  assert.equal((await home.json("show", "idempotent")).meaning, "Safe to repeat.");
});

test("terms typed on one line may be parted by a bare comma, a slash or an ampersand", async (home) => {
  home.write(home.log, logOf(["mutex (os),reflog (git)", "CI/CD (ops) / grid (css) & JWT (auth)"]));
  assert.deepEqual(await home.terms(), ["mutex (os)", "reflog (git)", "CI/CD (ops)", "grid (css)", "JWT (auth)"]);
});

test("a term that was missed twice stays among the weakest after a right answer", async (home) => {
  home.write(home.log, logOf(["mutex (os)"]));
  for (const [day, label] of [[0, "Missed"], [1, "Missed"], [2, "Recalled"], [9, "Recalled"]]) {
    await home.on(day).session(`s${day}`, `${label}: mutex (os)`);
  }
  const { weakest, closeToLearned } = await home.json("status");
  assert.deepEqual([weakest, closeToLearned], [["mutex (os)"], []]);
});
