import assert from "node:assert/strict";
import * as fc from "fast-check";
import { parseLog } from "../../core/terms/formats/log.ts";
import { BIN, Home, logOf, numbered, test } from "../support/home.ts";

const range = (length) => Array.from({ length }, (_, i) => i);
const inLog = (home) => parseLog(home.read()).map((entry) => entry.text);

test("40 hooks at once lose no term and no review", async (home) => {
  home.write(home.log, logOf(numbered(40)));
  home.write(`${home.data}/config.txt`, "terms-per-day: 50\nterms-per-check: 1\n");
  const asked = (await Promise.all(range(40).map((i) => home.session(`s${i}`, `Learn next: new ${i} (a)`)))).flat();
  await home.start("last", { source: "resume" });
  const terms = await home.json("list");
  assert.equal(terms.length, 80);
  assert.ok(asked.length > 0);
  assert.deepEqual(terms.filter((term) => term.stage === 1).map((term) => term.term).sort(), asked.sort());
});

test("a hook that cannot get the lock keeps its terms and its review for the next run", async (home) => {
  home.write(home.log, logOf(numbered(1)));
  await home.start("a");
  {
    using lock = Deno.openSync(`${home.data}/.footnote.lock`, { write: true });
    lock.lockSync(true);
    assert.equal((await home.stop("What is topic 0?\nLearn next: patient (a)", "a")).out, "");
    assert.equal((await home.json("status")).unsaved, 1);
  }
  await home.on(1).stop("No terms here.", "b");
  assert.deepEqual((await home.json("list")).map(({ term, stage, met }) => [term, stage, met]), [[
    "topic 0 (test)",
    1,
    "2027-01-01",
  ], ["patient (a)", 0, "2027-01-02"]]);
});

test("through 200 random kills the log stays whole and keeps all that was reported", async (home) => {
  home.write(home.log, logOf(numbered(2000)));
  const time = performance.now();
  await home.session("warm", "Learn next: first (a)");
  let [reach, kills, known] = [(performance.now() - time) / 2, 0, inLog(home)];
  const shares = await fc.sample(fc.nat(100), { seed: 1, numRuns: 2000, unbiased: true });
  for (const [i, share] of shares.entries()) {
    const input = JSON.stringify(
      i % 4 ? { session_id: "a", last_assistant_message: `Learn next: killed ${i} (a)` } : {},
    );
    const { child, done } = home.on(i).spawn([i % 4 ? "--event=stop" : "--event=session-start"], { input });
    const timer = setTimeout(
      () => Promise.try(() => child.kill("SIGKILL")).catch(() => {}),
      reach * (0.5 + share / 200),
    );
    const wasKilled = (await done).code !== 0;
    clearTimeout(timer);
    // Keeps the kills around the end of a run, where the writing is, on a fast machine or a slow one.
    reach *= wasKilled ? 1.02 : 0.92;
    const now = inLog(home);
    const present = new Set(now);
    assert.ok(known.every((term) => present.has(term)) && present.size === now.length);
    if (!wasKilled && i % 4) assert.ok(present.has(`killed ${i} (a)`));
    known = now;
    if (wasKilled && ++kills === 200) break;
  }
  assert.equal(kills, 200);
  const cached = await home.json("list");
  assert.deepEqual(cached.map(({ term }) => term).sort(), known.sort());
  assert.deepEqual(
    [...home.read(`${home.data}/footnote.log`).matchAll(/added: (killed \d+ \(a\))/g)].filter((match) =>
      !known.includes(match[1])
    ),
    [],
  );
  Deno.removeSync(`${home.data}/schedule.json`);
  assert.deepEqual(new Set((await home.json("list")).map(JSON.stringify)), new Set(cached.map(JSON.stringify)));
});

for (const [disk, blocks] of [["nearly full", 4], ["that takes no writes", 0]]) {
  test(`on a disk ${disk} the log is untouched and the user is told`, async (home) => {
    const log = logOf(numbered(500));
    home.write(home.log, log);
    await home.start("a", { source: "resume" });
    home.bin = home.write(`${home.path}/limited`, `#!/bin/sh\ntrap '' XFSZ\nulimit -f ${blocks}\nexec "$BIN" "$@"\n`);
    home.env.BIN = BIN;
    Deno.chmodSync(home.bin, 0o755);
    assert.match(
      (await home.stop("Learn next: squeezed (a)")).message,
      blocks ? /File too large.*kept aside/ : /File too large.*not squeezed/,
    );
    if (!blocks) assert.match((await home.run(["doctor"])).out, /broken +Nothing can be saved/);
    assert.match((await home.start("b")).context, /Learn next/);
    assert.equal(home.read(), log);
    assert.doesNotMatch(home.files(home.data).join(), /tmp/);
    home.bin = BIN;
    await home.start("c");
    assert.equal(inLog(home).includes("squeezed (a)"), blocks > 0);
  }, { posix: true });
}

Deno.test("over any hooks, hand edits and clock jumps, no term disappears and the cache matches the record", async () => {
  const word = fc.constantFrom("C", "C++", "C#", "闭包", "*args", "`<!--`", "--force", "[x] box", "a · b", "monad");
  const step = fc.oneof(
    fc.record({ reply: word }),
    fc.record({ typed: fc.nat(99) }),
    fc.record({ jump: fc.integer({ min: -200, max: 200 }) }),
    fc.constantFrom(
      { crlf: true },
      { know: true },
      { answer: "Missed" },
      { answer: "Recalled" },
      { answer: "Skipped" },
      { answer: "Explained" },
    ),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 14 }), async (steps) => {
      const home = new Home();
      let known = [];
      await home.start();
      for (const [i, { reply, typed, jump, crlf, know, answer }] of steps.entries()) {
        if (jump) home.on(jump);
        if (typed !== undefined) {
          home.write(home.log, home.read().replace(/## Seen once(\r?\n)/, `$&+ typed ${typed}$1`));
        }
        if (crlf) home.write(home.log, home.read().replace(/\r?\n/g, "\r\n"));
        if (know && known.length) await home.ok(["know", "--", `\`${known[0]}\``]);
        const asked = await home.session(`s${i}`, reply ? `Learn next: ${reply} (x)` : "Done.");
        if (answer) await home.stop(`${answer}: ${asked.join(", ")}`, `s${i}`);
        const now = await home.terms();
        assert.deepEqual(
          [...known, ...reply ? [`${reply.replaceAll("`", "")} (x)`] : []].filter((term) => !now.includes(term)),
          [],
        );
        known = now;
      }
      const listed = async () => (await home.json("list")).map(JSON.stringify).sort();
      const cached = await listed();
      Deno.removeSync(`${home.data}/schedule.json`);
      assert.deepEqual(await listed(), cached);
      Deno.removeSync(home.path, { recursive: true });
    }),
    { seed: 7, numRuns: 8, endOnFailure: true },
  );
});
