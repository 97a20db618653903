import assert from "node:assert/strict";
import { fixture, FIXTURES, logOf, numbered, test } from "../support/home.ts";

for (const [name, expected] of Object.entries(JSON.parse(fixture("logs/expected.json")))) {
  test(`hand-edited log: ${name}`, async (home) => {
    const bytes = Deno.readFileSync(`${FIXTURES}/logs/${name}`);
    home.write(home.log, bytes);
    const { message } = await home.stop("Learn next: novel (a)");
    if (/utf16|1252/.test(name)) {
      assert.match(message, /UTF-16 or Windows-1252/);
      assert.deepEqual(Deno.readFileSync(home.log), bytes);
      await home.stop("No terms.");
      assert.equal(home.files(`${home.data}/inbox`).length, 1);
      assert.match((await home.start()).context, /Learn next/);
      home.write(home.log, new TextDecoder(name.includes("utf16") ? "utf-16le" : "windows-1252").decode(bytes));
      await home.start();
    } else {assert.equal(
        home.read().replace(/\n[-*] +(?:\[ \] )?novel \(a\) · 2027-01-02/, ""),
        new TextDecoder().decode(bytes),
      );}
    assert.deepEqual({ seen: await home.terms("seen"), learned: await home.terms("learned") }, {
      ...expected,
      seen: [...expected.seen, "novel (a)"],
    });
  });
}

test("a move keeps the file's byte order mark, line ends and notes", async (home) => {
  const file = (...lines) => "\ufeff" + lines.join("\r\n");
  const notes = ["    - why: see below", "", "    ```", "    - not a term", "    ```"];
  home.write(home.log, file("## SEEN ONCE", "* mutex (go)", ...notes, "* reflog (git)", "## learned:", "* DNS (web)"));
  await home.ok(["know", "mutex"]);
  assert.equal(
    home.read(),
    file("## SEEN ONCE", "* reflog (git)", "## learned:", "* DNS (web)", "* mutex (go) · learned 2027-01-02", ...notes),
  );
});

test("a term typed in joins the rotation, and a line moved by hand is learned", async (home) => {
  await home.stop("Learn next: mutex (go)");
  home.write(home.log, logOf(["monad"], ["Mutex (go) · 2027-01-02"]));
  assert.deepEqual(await home.on(1).session("a"), ["monad"]);
  assert.deepEqual(await home.terms("learned"), ["Mutex (go)"]);
});

test("a line respelled by hand keeps its progress and its meaning", async (home) => {
  await home.stop("Learn next: hook (git), flexbox (css)");
  await home.stop("Explained: memoisation (js): Keeping results.");
  await home.on(1).session("a");
  const edited = home.read().replace("hook (", "hooks (").replace("flexbox", "CSS flexbox").replace(
    "isation",
    "ization",
  );
  home.write(home.log, edited);
  await home.on(4).session("b");
  Deno.removeSync(`${home.data}/schedule.json`);
  assert.deepEqual((await home.json("list")).map(({ name, stage, meaning }) => [name, stage, meaning]), [
    ["hooks", 2, null],
    ["CSS flexbox", 2, null],
    ["memoization", 2, "Keeping results."],
  ]);
  assert.equal((await home.json("restore")).lost, 0);
});

test("a line replaced by another term passes nothing on", async (home) => {
  await home.stop("Learn next: microtask (js)");
  await home.on(1).session("a");
  home.write(home.log, logOf(["macrotask (js)", "monad (fp) · 2027-01-02"]));
  assert.deepEqual((await home.json("list")).map(({ stage }) => stage), [0, 0]);
});

test("terms typed on one line are each a term, and part when one of them moves", async (home) => {
  home.write(home.log, logOf(["mutex (os), reflog (git); DNS (web) · 2026-12-01 — mine", "a (x), b (x)"]));
  assert.deepEqual(await home.terms(), ["mutex (os)", "reflog (git)", "DNS (web)", "a (x)", "b (x)"]);
  await home.ok(["know", "reflog"]);
  const seen = ["mutex (os) · 2026-12-01", "DNS (web) · 2026-12-01 — mine", "a (x), b (x)"];
  assert.equal(home.read(), logOf(seen, ["reflog (git) · learned 2027-01-02"]));
  await home.ok(["drop", "b"]);
  assert.equal(home.read(), logOf(seen.with(2, "a (x)"), ["reflog (git) · learned 2027-01-02"]));
});

test("a linked log stays a link and keeps its mode", async (home) => {
  const target = home.write(`${home.path}/notes/terms.md`, logOf([]));
  Deno.chmodSync(target, 0o664);
  home.folder(".claude/footnote");
  Deno.symlinkSync("../../notes/terms.md", home.log);
  await home.stop("Learn next: mutex (go)");
  assert.ok(Deno.lstatSync(home.log).isSymlink);
  assert.deepEqual([Deno.statSync(target).mode & 0o777, home.read(target)], [
    0o664,
    logOf(["mutex (go) · 2027-01-02"]),
  ]);
  assert.deepEqual(home.files(`${home.path}/notes`), ["terms.md"]);
}, { posix: true });

test("a log kept elsewhere has its files beside it", async (home) => {
  home.env.FOOTNOTE_LOG_PATH = "~/new/folder/terms.md";
  await home.session("a", "Learn next: mutex (go)");
  assert.deepEqual(await home.on(1).session("b"), ["mutex (go)"]);
  const beside = [...Deno.readDirSync(`${home.path}/new/folder`)].map(({ name }) => name).sort();
  assert.deepEqual(beside, [
    ".footnote.lock",
    "backups",
    "footnote.log",
    "learning-history.tsv",
    "schedule.json",
    "terms.md",
  ]);
});

test("deleting or corrupting the schedule loses no progress", async (home) => {
  home.write(home.log, logOf(numbered(5)));
  for (const day of [0, 3]) await home.on(day).session(`s${day}`, "Learn next: topic 4 (test), extra (a)");
  await home.ok(["pause", "extra"]);
  const [path, before] = [`${home.data}/schedule.json`, await home.json("list")];
  const cached = home.read(path);
  for (const damage of ["", "{", "[]", "null", '{"version":3,"rows":5}', cached.replace("seen", "")]) {
    home.write(path, damage);
    assert.deepEqual(await home.json("list"), before);
  }
  Deno.removeSync(path);
  assert.deepEqual(await home.json("list"), before);
});

test("a deleted log is reported once and restored whole, beside newer terms", async (home) => {
  home.write(
    home.log,
    logOf(["noted (a) · 2027-01-01\n  - my note", ...numbered(20)], ["DNS (web) · learned 2026-01-01"]),
  );
  await home.session("a", "Learn next: after the backup (a)");
  Deno.removeSync(home.log);
  const messages = [];
  for (let i = 1; i <= 12; i++) {
    messages.push(
      (await home.on(i * 7).stop(`Learn next: newer ${i} (a)`, "b")).message,
      (await home.start(`s${i}`, { source: "compact" })).message,
    );
  }
  assert.deepEqual(messages.filter(Boolean), [
    'footnote: Your learning log had disappeared with 23 terms. Run "footnote restore" to bring them back.',
  ]);
  assert.match(await home.ok(["restore"]), /23 terms can be brought back/);
  await home.ok(["restore", "all"]);
  assert.deepEqual([(await home.terms("seen")).length, await home.terms("learned")], [34, ["DNS (web)"]]);
  assert.match(home.read(), /- noted \(a\) · 2027-01-01\n {2}- my note\n/);
  assert.equal((await home.json("show", "noted")).stage, 1);
});

test("a hand edit is backed up by the next hook", async (home) => {
  await home.start();
  home.write(home.log, logOf(["typed (a) — my note"]));
  await home.stop("Learn next: mutex (go)");
  Deno.removeSync(home.log);
  await home.ok(["restore", "all"]);
  assert.match(home.read(), /typed \(a\) — my note/);
});

test("a patch of the schedule is not laid over a later cache", async (home) => {
  await home.start();
  await home.stop("Learn next: mutex (go)");
  home.write(home.log, logOf([], ["mutex (go)"]));
  await home.start();
  const cache = Deno.statSync(`${home.data}/schedule.json`).mtime;
  await home.stop("Learn next: reflog (git)");
  assert.deepEqual([Deno.statSync(`${home.data}/schedule.json`).mtime, await home.terms("learned")], [cache, [
    "mutex (go)",
  ]]);
});

test("losing most terms is reported; deleting a few is the user's business", async (home) => {
  const after = async (amount) => {
    home.write(home.log, logOf(numbered(amount)));
    return (await home.start("a", { source: "compact" })).message;
  };
  assert.deepEqual([await after(20), await after(15)], ["", ""]);
  assert.match(await after(3), /lost 12 of its 15 terms/);
});

test("input past a limit is refused with the limit named", async (home) => {
  const { code, err } = await home.run(["--event=stop"], { input: "x".repeat(33 << 20) });
  assert.deepEqual([code, /limit of 32 MB/.test(err)], [0, true]);
  Deno.truncateSync(home.write(home.log, logOf([])), 33 << 20);
  assert.match((await home.stop("Learn next: mutex (go)")).message, /larger than the limit of 32 MB/);
  home.write(home.log, logOf([]));
  Deno.truncateSync(home.write(`${home.data}/learning-history.tsv`, ""), 257 << 20);
  assert.match(await home.refused(["list"]), /larger than the limit of 256 MB/);
  assert.match(await home.refused(["add", "x".repeat(121)]), /at most 120 characters/);
});

test("footnote.log is bounded", async (home) => {
  const path = home.write(`${home.data}/footnote.log`, "an old line\n".repeat(50_000));
  await home.stop("Learn next: mutex (go)");
  assert.ok(Deno.statSync(path).size < 128 << 10 && home.read(path).endsWith("added: mutex (go)\n"));
});

test("lines that a merge brings back undo neither a lapse nor a respelling", async (home) => {
  home.write(home.log, logOf(["alpha (a)"], ["beta (a)"]));
  await home.ok(["rename", "alpha", "alfa"]);
  await home.ok(["forgot", "beta"]);
  home.write(home.log, logOf(["alpha (a)", "alfa (a)", "beta (a)"], ["beta (a)"]));
  assert.deepEqual(await home.on(1).session("a"), ["beta (a)", "alfa (a)"]);
  Deno.removeSync(`${home.data}/schedule.json`);
  assert.deepEqual((await home.json("list")).map(({ name, stage }) => `${name} ${stage}`), ["alfa 1", "beta 3"]);
});

const progressRow = (day, changes, stage, due) =>
  `${day}T09:00:00\tshown\ttopic 0 (test)\t${changes}\t${stage}\t${due}\t2027-01-01\t.\n`;

test("the row with the highest count of changes wins, whatever its place or time", async (home) => {
  home.write(home.log, logOf(numbered(1)));
  const rows = progressRow("2027-01-05", 2, 2, "2027-01-12") + progressRow("2027-01-09", 1, 1, "2027-01-11");
  home.write(`${home.data}/learning-history.tsv`, rows);
  assert.equal((await home.json("show", "topic 0")).due, "2027-01-12");
});

test("a torn or unsound history row is passed over, and the next starts on its own line", async (home) => {
  home.write(home.log, logOf(numbered(1)));
  const unsound = progressRow("2027-01-01", 2, 9, "2027-01-12") + progressRow("2027-01-01", 2, 2, "soon");
  const torn = progressRow("2027-01-01", 3, 3, "2027-01-22").slice(0, -6);
  home.write(`${home.data}/learning-history.tsv`, progressRow("2027-01-01", 1, 1, "2027-01-04") + unsound + torn);
  assert.equal((await home.json("show", "topic 0")).due, "2027-01-04");
  await home.ok(["pause", "topic 0"]);
  Deno.removeSync(`${home.data}/schedule.json`);
  assert.equal((await home.json("show", "topic 0")).state, "paused");
});
