import assert from "node:assert/strict";
import { readReply } from "../../core/terms/formats/reply.ts";
import { isNamedIn } from "../../core/terms/rules/mentions.ts";

const read = (reply) => readReply(reply).verdicts.map(({ label, text, meaning }) => `${label}|${text}|${meaning}`);

Deno.test("a meaning survives any dressing of its line, whatever it holds", () => {
  const meanings = [
    "A lock.",
    "A lock: one thread at a time, so others wait (block), as in `sync.Mutex`",
    "Like a key (for a door), shared; not a queue (fifo).",
    "Un cerrojo — solo entra un hilo (thread)",
    "Takes `**kwargs`, `a_b_c` and <T>.",
    "一度に一つのスレッドだけが使えるロック。",
  ];
  const dressings = [
    "Missed: TERM: MEANING",
    "**Missed:** TERM: MEANING",
    "**Missed**: TERM — MEANING",
    "- Missed: TERM - MEANING",
    "* **Missed: TERM:** MEANING",
    "**Missed: TERM**: MEANING",
    "**Missed: TERM** – MEANING",
    "1. ❌ Missed: **TERM**: MEANING",
    "Missed: **TERM:** MEANING",
    "> *Missed: TERM: MEANING*",
    "**Missed: TERM: MEANING**",
    "Missed — TERM: MEANING",
    "Missed: `TERM`: MEANING  ",
    "Missed：TERM：MEANING",
    "**Missed:**\n- TERM: MEANING",
    "**Missed:** TERM:\n  MEANING",
    "Not quite. Missed: TERM: MEANING",
  ];
  for (const term of ["mutex (os)", "display: flex (css)", "O(n log n) (cs)", "JSON Web Token (JWT) (auth)"]) {
    for (const meaning of meanings) {
      for (const dressing of dressings) {
        const reply = `Good try.\n\n${dressing.replace("TERM", term).replace("MEANING", meaning)}`;
        assert.deepEqual(read(reply), [`missed|${term}|${meaning}`], reply);
      }
    }
  }
});

Deno.test("verdicts may lack a meaning or a tag, and may share a line", () => {
  for (
    const [reply, ...verdicts] of [
      ["**Recalled:** a (x), `b` (x). Missed: d (y)", "recalled|a (x)|", "recalled|b (x)|", "missed|d (y)|"],
      ["Recalled: a (x) and Missed: b (y)", "recalled|a (x)|", "missed|b (y)|"],
      ["Recalled: a (x) ❌ Missed: b (y)", "recalled|a (x)|", "missed|b (y)|"],
      ["Recalled: none, Missed: b (y)", "missed|b (y)|"],
      ["Recalled: a (x): One. Missed: b (y): Two.", "recalled|a (x)|One.", "missed|b (y)|Two."],
      ["Recalled: a (x): one; b (y): two", "recalled|a (x)|one", "recalled|b (y)|two"],
      ["Missed: mutex: a lock (shared)", "missed|mutex|a lock (shared)"],
      [
        "Missed: **mutex** — A *shared* lock, see [this](https://example.com).",
        "missed|mutex|A shared lock, see this.",
      ],
      ["Missed: display: flex (css)", "missed|display: flex (css)|"],
      ["Skipped: a (x), b (y)", "skipped|a (x)|", "skipped|b (y)|"],
      ["Explained: DSN (sql): Such as postgres://app:hunter22@db/app.", "explained|DSN (sql)|"],
      ["You missed: the bracket (line 3)"],
      ["## Known\n- race condition (server)"],
      ["Known issues: race condition (server)"],
      ["- defined: MAX_SIZE (config)"],
      ['End with "Explained: term (tag): one-sentence meaning".'],
      ["```\nKnown: mutex (os)\n```"],
    ]
  ) assert.deepEqual(read(reply), verdicts, reply);
  assert.match(read(`Missed: a (x): ${"long ".repeat(400)}`)[0], /^missed\|a \(x\)\|(?:long ){99}long…$/);
});

Deno.test("a term is put only by its whole name, outside code blocks and labelled lines", () => {
  for (
    const [term, reply, isPut] of [
      ["mutex (os)", "What is a **Mutex**?", true],
      ["mutex (os)", "- _mutex_ (os)", true],
      ["mutex (os)", "请问mutex是什么？", true],
      ["event loop (js)", "What does `event\nloop` mean?", true],
      ["*args (python)", "1. **\\*args**", true],
      ["*args (python)", "1. ***args**", true],
      ["**kwargs (python)", "What is `**kwargs`?", true],
      ["C++ (language)", "And C++?", true],
      ["Cross-Origin Resource Sharing (CORS) (web)", "What is CORS?", true],
      ["mutex (os)", "Learn next: futex (os)\n\nWhat is a mutex?", true],
      ["mutex (os)", "Done.", false],
      ["CI (devops)", "A good decision.", false],
      ["C (language)", "I used C++ and C#.", false],
      ["hook (git)", "See hook.js, the pre-hook, use_hook and the webhook.", false],
      ["event loop (js)", "An event in a loop.", false],
      ["mutex (os)", "```go\nvar mutex sync.Mutex\n```", false],
      ["mutex (os)", "Done. **Learn next:** mutex (os)", false],
      ["mutex (os)", "Learn next:\n- mutex (os)", false],
      ["mutex (os)", "Defined: futex (os): A fast mutex.", false],
    ]
  ) assert.equal(isNamedIn(readReply(reply).prose, term), isPut, reply);
});

Deno.test("code in a meaning keeps its stars", () => {
  const reply = "Explained: glob (shell): A *pattern* like `**/*.ts` or `*.js`, or **`*`** alone.";
  assert.match(read(reply)[0], /\|A pattern like `\*\*\/\*\.ts` or `\*\.js`, or /);
});

Deno.test("every term of a declined check is found, however the list is tagged and joined", () => {
  for (
    const list of ["mutex, reflog and event loop", "mutex, reflog, event loop (js)", "mutex (os); reflog, event loop"]
  ) {
    const names = readReply(`Skipped: ${list}`).verdicts.map(({ text }) => text.replace(/ \(.*/, ""));
    for (const name of ["mutex", "reflog", "event loop"]) assert.ok(names.includes(name), list);
  }
});

Deno.test("a question may put a name in the plural, or join its words otherwise", () => {
  assert.ok(isNamedIn(["What are lockfiles?"], "lockfile (npm)"));
  assert.ok(isNamedIn(["What is a cherry pick?"], "cherry-pick (git)"));
  assert.ok(isNamedIn(["What is a sourcemap?"], "source map (js)"));
  assert.ok(!isNamedIn(["It is served over HTTPS."], "HTTP (web)"));
});

Deno.test("a meaning needs no sign before it, but praise and the next term are no meaning", () => {
  const cases = [
    ["mutex (os) means a lock.", "mutex (os)|a lock."],
    ["mutex (os). A lock.", "mutex (os)|A lock."],
    ["mutex (os), a lock (not a queue) for threads", "mutex (os)|a lock (not a queue) for threads"],
    ["**mutex (os)** lets one thread in.", "mutex (os)|lets one thread in."],
    ["O(n) (cs) means time grows with the input", "O(n) (cs)|time grows with the input"],
    ["mutex (os). Well done.", "mutex (os)|"],
    ["mutex (os). Now back to the failing build.", "mutex (os)|"],
    ["mutex (os), the event loop (js)", "mutex (os)|", "the event loop (js)|"],
  ];
  for (const [line, ...expected] of cases) {
    assert.deepEqual(read(`Recalled: ${line}`), expected.map((verdict) => `recalled|${verdict}`));
  }
});
