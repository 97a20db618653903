import assert from "node:assert/strict";
import * as fc from "fast-check";
import { controlOf } from "../../core/control.ts";
import { parseLog } from "../../core/terms/formats/log.ts";
import { addTerms, lostTerms, moveEntries, NEW_LOG } from "../../core/terms/formats/log_edit.ts";
import { findTerm } from "../../core/terms/rules/find.ts";
import { replay, withLog } from "../../core/terms/rules/schedule.ts";
import { sameTerm } from "../../core/terms/rules/match.ts";
import { MAX_TERM, tidy } from "../../core/terms/rules/name.ts";
import { readReply } from "../../core/terms/formats/reply.ts";
import { sentenceAbout } from "../../core/terms/rules/mentions.ts";
import { replies } from "../../hooks/transcript.ts";
import { logOf, rows } from "../support/home.ts";

const seeded = { seed: 42, numRuns: 400 };
const PIECES = [
  "Learn next:",
  "Missed:",
  "## Seen once",
  "## Learned",
  "- ",
  "  ",
  " ",
  "\n",
  "\n",
  "\r\n",
  "```",
  "<!--",
  "-->",
  "`",
  "*",
  "**",
  "_",
  "(",
  ")",
  " (js)",
  ",",
  ";",
  " · ",
  "2027-01-01",
  "[",
  "]",
  "\\",
  "a",
  "term",
  "é",
  "😀",
  "\ud800",
  "\x1b[31m",
  ":",
  "~~~",
  "—",
  "<",
  "1.",
];
const markdown = (maxLength) =>
  fc.array(fc.constantFrom(...PIECES), { maxLength, size: "max" }).map((pieces) => pieces.join(""));

Deno.test("replies give their terms", () => {
  for (const { reply, terms } of rows("replies.jsonl")) assert.deepEqual(readReply(reply).terms, terms, reply);
  for (
    const [reply, ...terms] of [
      ["**🧠 Learn next:** bisect (git)", "bisect (git)"],
      ["Fixed. Learn next: none (css)", "none (css)"],
      ["Learn next: closure, hoisting", "closure", "hoisting"],
      ["Learn next: Map<K, V> (ts), CORS (web) (a browser safety rule)", "Map<K, V> (ts)", "CORS (web)"],
      ["Learn next: \x1b[31mred\x1b[0m (ansi)", "red (ansi)"],
      ["Learn next: a (x), stray (y)**\0", "a (x)", "stray (y)"],
      [
        "Learn next: bring your own key (security), skip connection (deep learning)",
        "bring your own key (security)",
        "skip connection (deep learning)",
      ],
      ["Learn next: arrange, act, assert (testing)", "arrange, act, assert (testing)"],
      ["```md\n```sh\nls\n```\n```\nLearn next: README (docs)", "README (docs)"],
      ["Learn next: you aren't gonna need it (design)", "you aren't gonna need it (design)"],
      ["Learn next: tell, don't ask (oop), I/O (os)", "tell, don't ask (oop)", "I/O (os)"],
      ["Learn next: you build it, you run it (devops)", "you build it, you run it (devops)"],
      [`Learn next: ghp_${"a1B2".repeat(9)} (github), token (oauth2)`, "token (oauth2)"],
      ["Learn next: you might want to read about closures (javascript)"],
      ["Learn next: keine"],
      ["Learn next: whatever you like, really"],
      ["Learn next: none (trivial reply)"],
      ["Example:\n\n    Learn next: indented (code)"],
      ["```\nLearn next: unclosed (code)"],
      ["The hook looks for `Learn next: mutex (go)` at the end."],
      [`Learn next: ${"x".repeat(MAX_TERM)} (long)`],
    ]
  ) assert.deepEqual(readReply(reply).terms, terms, reply);
});

Deno.test("spellings of one term merge, and different terms do not", () => {
  const CORS = "Cross-Origin Resource Sharing (CORS) (web)";
  const more = [
    ["\\s (regex)", "\\S (regex)", false],
    ["O(2ⁿ)", "O(2n)", false],
    ["B-Trees (cs)", "btree (sql)", true],
    ["CORS (web)", CORS, true],
    ["cross-origin resource sharing (http)", CORS, true],
    ["CORS (Cross-Origin Resource Sharing) (web)", CORS, true],
    ["JWT (auth)", "JSON Web Token (JWT)", true],
    ["cross-site scripting (XSS) (security)", "XSS (web)", true],
    ["Software as a Service (SaaS) (cloud)", "SaaS (business)", true],
    ["flexbox (css)", "CSS flexbox (css)", true],
    ["git hooks (git)", "hook (git)", true],
    ["git hook (git)", "hook (react)", false],
    ["primary key (SQL) (database)", "SQL (database)", false],
    ["cascade layers (CSS)", "CSS (web)", false],
    ["Content Security Policy (CSP) (web)", "Communicating Sequential Processes (CSP) (go)", false],
  ].map(([a, b, same]) => ({ a, b, same }));
  for (const { a, b, same } of [...rows("term-pairs.jsonl"), ...more]) {
    const [one, other] = [tidy(a), tidy(b)];
    const isFound = (text, inLog) => !!findTerm(withLog(replay([]), [{ text: inLog, section: "seen" }]), text);
    assert.deepEqual(
      [sameTerm(one, other), isFound(one, other), isFound(other, one)],
      [same, same, same],
      `${a} | ${b}`,
    );
  }
});

Deno.test("a prompt that is a control counts; one that mentions it does not", () => {
  for (const { prompt, control } of rows("controls.jsonl")) assert.equal(controlOf(prompt) ?? null, control, prompt);
});

Deno.test("lines are read as people type them", () => {
  for (
    const [line, text, date = ""] of [
      ["1. mutex (go) - 2026-06-10", "mutex (go)", "2026-06-10"],
      ["• **mutex** (go) · 2026/6/1", "mutex (go)", "2026-06-01"],
      ["- mutex (go) · 10/06/2026", "mutex (go)"],
      ["- mutex (go): a lock", "mutex (go)"],
      ["- mutex (go) a lock · 2026-06-10", "mutex (go)", "2026-06-10"],
      ["- mutex (go) ✅", "mutex (go)"],
      [`- **mutex**: ${"a lock ".repeat(30)}`, "mutex"],
      ["- mutex 2026-06-10", "mutex", "2026-06-10"],
      ["- 2026-06-10: mutex (go)", "mutex (go)", "2026-06-10"],
      ["- mutex (go), a lock (roughly)", "mutex (go)"],
      ["- mutex (go), see also futex (os)", "mutex (go)"],
      ["- arrange, act, assert (testing)", "arrange, act, assert (testing)"],
      ["- display: flex", "display: flex"],
      ["- for (;;) loop (c)", "for (;;) loop (c)"],
      ["- \\*args (python) — see the docs", "*args (python)"],
      ["- Git:\n  - reflog (git)", "reflog (git)"],
      ["```\n- su - (linux)", "su - (linux)"],
      ["mutex (go) · 2026-06-10", "mutex (go)", "2026-06-10"],
    ]
  ) {
    assert.deepEqual(parseLog(`Seen once\n---------\n${line}`).map((entry) => [entry.text, entry.date]), [[
      text,
      date,
    ]]);
  }
});

Deno.test("small changes of structure hide no term", () => {
  const log =
    "## Seen once\n- Git\n  - rebase (git)\n  - stash (git)\n\nOlder ones\n---\n- DNS (web)\n## Learned so far\n- JWT\n## Lessons learned\n- sleep";
  assert.deepEqual(parseLog(log).map(({ text, section }) => `${text} ${section}`), [
    "Git seen",
    "rebase (git) seen",
    "stash (git) seen",
    "DNS (web) seen",
    "JWT learned",
  ]);
});

Deno.test("the sentence kept for a term is one that uses it", () => {
  assert.equal(sentenceAbout("CI (devops)", ["A good decision. I added CI."]), "I added CI.");
});

Deno.test("the guard names any term that a write would lose, even when the count holds", () => {
  const before = logOf(["C (a)", "mutex (go)"], ["DNS (web)"]);
  assert.deepEqual(lostTerms(before, before.replace("mutex", "other")), ["mutex (go)"]);
  assert.deepEqual(lostTerms(logOf(["C"]), logOf(["C++"])), ["C"]);
  assert.deepEqual(lostTerms(before, before.replace("## Learned", "## Notes")), ["DNS (web)"]);
  assert.deepEqual(lostTerms(before, moveEntries(before, parseLog(before).slice(0, 1), "learned")), []);
});

Deno.test("any term reads back from the log as it was written", async () => {
  await fc.assert(
    fc.property(markdown(6).map(tidy).filter((term) => term && term.length <= MAX_TERM), (text) => {
      const log = addTerms(NEW_LOG, "seen", [{ text, date: "2027-01-02" }, { text: "next (a)", date: "2027-01-02" }]);
      assert.deepEqual(parseLog(log).map((entry) => [entry.text, entry.date]), [[text, "2027-01-02"], [
        "next (a)",
        "2027-01-02",
      ]]);
    }),
    { ...seeded, numRuns: 3000 },
  );
});

Deno.test("a line reads the same whether or not it has the usual form", async () => {
  const name = fc.stringMatching(/^[a-z][a-zA-Z0-9 .-]{0,20}$/);
  await fc.assert(
    fc.property(name, (text) => {
      const read = (bullet) => parseLog(`## Seen once\n${bullet} ${text} (tag) · 2027-01-02`);
      assert.deepEqual(read("-"), read("*"));
    }),
    seeded,
  );
});

Deno.test("adding to any log keeps every byte and every term of it", async () => {
  await fc.assert(
    fc.property(markdown(60), (text) => {
      const log = `## Seen once\n${text}`;
      const after = addTerms(log, "seen", [{ text: "novel (z)", date: "2030-01-02" }]);
      const added = /((?:\r?\n){1,2})[-*] +novel \(z\) · 2030-01-02/.exec(after);
      assert.ok([0, 1, 2].some((kept) => after.replace(added[0], added[1].slice(0, kept)) === log));
      assert.deepEqual(lostTerms(log, after), []);
      assert.ok(parseLog(after).some((entry) => entry.text === "novel (z)" && entry.section === "seen"));
    }),
    { ...seeded, numRuns: 3000 },
  );
});

Deno.test("no input crashes or stalls the reply, log or transcript parser", async () => {
  const path = Deno.makeTempFileSync();
  const check = (text) => {
    const { terms } = readReply(`Learn next: ${text}`);
    assert.ok(readReply(`Missed: a (b): ${text}`).verdicts.every(({ meaning }) => !/\p{Cc}/u.test(meaning)));
    assert.ok(terms.length <= 2 && terms.every((term) => term.isWellFormed() && !/\p{Cc}/u.test(term)));
    assert.ok(parseLog(`## Seen once\n- ${text}`).every((entry) => entry.text.length <= MAX_TERM));
    Deno.writeTextFileSync(path, `${JSON.stringify({ type: "assistant", message: { content: "first" } })}\n${text}`);
    assert.deepEqual([...replies(path)].map((reply) => reply.text), ["first"]);
  };
  await fc.assert(fc.property(markdown(80), check), seeded);
  // A parser that is quadratic in one of these never finishes.
  for (const piece of PIECES) for (const unit of [piece, `${piece}\n`]) check(unit.repeat(200_000 / unit.length));
  Deno.removeSync(path);
});
