// What two machines' changes come to.
import assert from "node:assert/strict";
import { logOf, numbered } from "../support/home.ts";
import { syncAll, syncTest } from "../support/sync.ts";

const page = (machine, path = "a.md") => machine.read(`${machine.wiki}/pages/${path}`);
const slugs = async (machine) => (await machine.json("wiki", "search", "zebra")).map(({ slug }) => slug).sort();
const cut = (path, share) => Deno.truncateSync(path, Math.floor(Deno.statSync(path).size * share));

syncTest("two logs become one tidy list, with both sides' notes and progress", async (a, b) => {
  a.write(a.log, logOf(["mutex (go) · 2026-12-01\n  - from a", "hook (git) · 2026-12-01", "old (a) · 2026-12-01"]));
  b.write(b.log, logOf(["mutex (go) · 2026-12-05\n  - from b", "Hook (git) · 2026-12-01"], ["reflog (git)"]));
  await b.ok(["know", "hook"]);
  await syncAll(a, b);
  await a.ok(["rename", "old", "new (a)"]);
  await a.ok(["define", "mutex", "a lock"]);
  b.edit(b.log, /- old.*/, "$&\n  - a late note");
  await syncAll(a, b);
  for (const machine of [a, b]) {
    const log = machine.read();
    assert.deepEqual([/## Seen/g, /## Learned/g, /mutex/g, /hook/gi, /old/g].map((text) => log.match(text)?.length), [
      1,
      1,
      1,
      1,
      undefined,
    ]);
    assert.match(log, /mutex \(go\) · 2026-12-01.*(?:\n {2}- from [ab]){2}/);
    assert.match(log, /new \(a\).*\n {2}- a late note/);
    assert.equal((await machine.terms("learned")).length, 2);
  }
  assert.deepEqual(
    new Set((await a.json("list")).map(JSON.stringify)),
    new Set((await b.json("list")).map(JSON.stringify)),
  );
});

syncTest("a log that is cut short or lost, with its history, loses no term on either machine", async (a, b) => {
  a.write(a.log, logOf(numbered(200)));
  await a.ok(["know", "topic 199"]);
  await a.ok(["drop", "topic 0"]);
  await syncAll(a, b);
  const state = async (machine) => (await machine.json("list")).map(({ term, section }) => term + section).sort();
  const whole = await state(a);
  a.write(a.log, a.read().replace(/topic 28[^]*/, "top"));
  cut(`${a.data}/learning-history.tsv`, 0.5);
  await syncAll(a, b);
  assert.match(await a.told(), /put back terms.*footnote drop/);
  assert.deepEqual([await state(a), await state(b)], [whole, whole]);
  for (const name of ["learning-log.md", "learning-history.tsv"]) Deno.removeSync(`${b.data}/${name}`);
  await syncAll(b, a);
  assert.deepEqual([await state(a), await state(b)], [whole, whole]);
});

syncTest("a drop and a merge reach a machine whose clock is years off, and a term can be added again", async (a, b) => {
  await a.on(900).stop("Learn next: mutex (go), lock (go)");
  await a.stop("Learn next: reflog (git)");
  await syncAll(a, b);
  await b.ok(["drop", "reflog"]);
  await b.ok(["merge", "lock", "mutex"]);
  await syncAll(b, a);
  assert.deepEqual(await a.terms(), ["mutex (go)"]);
  await b.ok(["add", "reflog (git)"]);
  await syncAll(b, a);
  assert.deepEqual([(await a.terms()).sort(), await a.told()], [["mutex (go)", "reflog (git)"], ""]);
});

syncTest("accepting, rescoping and deleting a lesson all stand while the other machine adds one", async (a, b) => {
  const add = (machine, text) => machine.ok(["lessons", "add", text, "--domain", "general"]);
  for (const text of ["Deleted first", "Accepted", "Rescoped", "Deleted last"]) await add(a, text);
  const [accepted, rescoped] = [await a.lesson("Accepted"), await a.lesson("Rescoped")];
  await a.ok(["lessons", "reject", accepted.id]);
  await syncAll(a, b);
  await a.ok(["lessons", "accept", accepted.id]);
  await a.ok(["lessons", "accept", rescoped.id, "--global"]);
  a.edit(`${a.lessons}/general.md`, /### Deleted.*\n.*\n/g, "");
  await add(b, "Added");
  await add(b, "Rescoped");
  await syncAll(a, b);
  for (const machine of [a, b]) {
    assert.deepEqual(await machine.rules(), ["Accepted: active", "Added: active", "Rescoped: active"]);
    const { project, reinforced } = await machine.lesson("Rescoped");
    assert.deepEqual([project, reinforced, await machine.told()], ["all", 1, ""]);
  }
});

syncTest("a lessons file that is cut off or lost is healed, and no half of a rule travels", async (a, b) => {
  const file = `${a.lessons}/general.md`;
  for (const text of ["Use tabs", "Never deploy without a backup"]) {
    await a.ok(["lessons", "add", text, "--domain", "general"]);
  }
  await syncAll(a, b);
  const lessons = async (machine) => new Set((await machine.json("lessons", "list", "--all")).map(JSON.stringify));
  const whole = await lessons(a);
  for (const end of [/ without a backup[^]*/, /(?<=backup\n.*) \| \*\*Project[^]*/, /### Use[^]*/, /[^]*/]) {
    a.edit(file, end, "");
    await a.sync();
    assert.deepEqual(await lessons(a), whole);
  }
  Deno.removeSync(a.lessons, { recursive: true });
  await syncAll(a, b);
  assert.deepEqual([await lessons(a), await lessons(b)], [whole, whole]);
  assert.match(await a.told(), /put back lessons/);
});

syncTest("a lesson that both machines reworded keeps both wordings, and only one is an order", async (a, b) => {
  await a.ok(["lessons", "add", "Use tabs", "--domain", "general"]);
  await syncAll(a, b);
  a.edit(`${a.lessons}/general.md`, "Use tabs", "Use tabs in Go");
  b.edit(`${b.lessons}/general.md`, "Use tabs", "Use spaces");
  await syncAll(a, b);
  assert.deepEqual(await a.rules(), await b.rules());
  assert.match(
    (await a.rules()).join(),
    /^Use spaces: (?:active,Use tabs in Go: pending|pending,Use tabs in Go: active)$/,
  );
  assert.match(await a.told(), /Two machines both changed/);
});

syncTest("edits in turn, and edits to different lines, are no conflict; the same line keeps both", async (a, b) => {
  await a.put("a", "# Page\n\none\n\ntwo\n");
  await syncAll(a, b);
  for (const [machine, other, word] of [[a, b, "uno"], [b, a, "eins"], [a, b, "un"]]) {
    machine.edit(`${machine.wiki}/pages/a.md`, /(?<=Page\n\n).*/, word);
    await machine.sync();
    await other.sync();
  }
  a.edit(`${a.wiki}/pages/a.md`, "un\n", "first\n");
  b.edit(`${b.wiki}/pages/a.md`, "two", "second");
  await syncAll(a, b);
  for (const machine of [a, b]) {
    assert.deepEqual([/first\n\nsecond\n$/.test(page(machine)), await machine.told()], [true, ""]);
  }

  a.edit(`${a.wiki}/pages/a.md`, "first", "from a");
  b.edit(`${b.wiki}/pages/a.md`, "first", "from b");
  await syncAll(a, b);
  assert.equal(page(a), page(b));
  assert.match(page(a), /from [ab][^]*Sync conflict[^]*from [ab]/);
  for (const machine of [a, b]) assert.match(await machine.told(), /both changed "wiki\/pages\/a.md"/);
  await b.put("a", "# Tidied\n");
  await syncAll(b, a);
  assert.deepEqual([page(a), await a.told()], [page(b), ""]);
});

syncTest("when both edit notes.txt or a picture, both versions are kept", async (a, b) => {
  for (const name of ["notes.txt", "picture.png"]) a.write(`${a.wiki}/pages/${name}`, "shared\n");
  await syncAll(a, b);
  for (const [machine, text] of [[a, "from a\n"], [b, "from b\n"]]) {
    for (const name of ["notes.txt", "picture.png"]) machine.write(`${machine.wiki}/pages/${name}`, text);
  }
  await syncAll(a, b);
  const held = (machine) =>
    machine.files(`${machine.wiki}/pages`).map((name) => `${name.slice(-3)} ${page(machine, name)}`);
  assert.deepEqual(held(a), held(b));
  assert.deepEqual(held(a).sort(), ["png from a\n", "png from b\n", "txt from a\n", "txt from b\n"]);
  assert.match(await a.told(), /notes.txt/);
});

syncTest("a page goes elsewhere only when it is removed or moved, and an edit outlasts that", async (a, b) => {
  for (const slug of ["removed", "renamed", "moved", "lost", "cut", "edited", "shortened"]) {
    await a.put(slug, `# Zebra ${slug}\n\n${"A line of text.\n".repeat(9)}`);
  }
  a.write(`${a.wiki}/pages/lost.md`, page(a, "cut.md"));
  await syncAll(a, b);
  const whole = page(a, "cut.md");
  for (const slug of ["removed", "edited"]) await a.ok(["wiki", "remove", slug]);
  await a.ok(["wiki", "rename", "renamed", "new"]);
  await a.put("shortened", "# Zebra shortened\n");
  Deno.renameSync(`${a.wiki}/pages/moved.md`, `${a.wiki}/pages/by-hand.md`);
  Deno.removeSync(`${a.wiki}/pages/lost.md`);
  await a.sync();
  cut(`${a.wiki}/pages/cut.md`, 0.3);
  b.edit(`${b.wiki}/pages/edited.md`, "A line", "A new line");
  await syncAll(a, b);
  for (const machine of [a, b]) {
    assert.deepEqual(await slugs(machine), ["by-hand", "cut", "edited", "lost", "new", "shortened"]);
    assert.deepEqual([page(machine, "cut.md"), /A line/.test(page(machine, "shortened.md"))], [whole, false]);
  }
  assert.match(await a.told(), /^(?=[^]*put back files.*cut.md)[^]*put back files.*lost.md/);

  await b.ok(["wiki", "undo", "removed"]);
  await syncAll(b, a);
  Deno.removeSync(a.wiki, { recursive: true });
  await syncAll(a, b);
  for (const machine of [a, b]) assert.equal((await slugs(machine)).length, 7);
});

syncTest("a hidden page stays hidden on every machine, and so does its other version", async (a, b) => {
  for (const [machine, name] of [[a, "first"], [b, "second"]]) {
    machine.write(`${machine.wiki}/.footnoteignore`, `${name}.md\ndiary.md\n`);
    for (const slug of [name, "diary"]) machine.write(`${machine.wiki}/pages/${slug}.md`, `# Zebra of ${name}\n`);
  }
  await a.put("open", "# Zebra\n");
  await syncAll(a, b);
  a.write(`${a.wiki}/.footnoteignore`, "");
  await syncAll(a, b);
  for (const machine of [a, b]) {
    assert.deepEqual([await slugs(machine), machine.files(`${machine.wiki}/pages`).length], [["open"], 4]);
  }

  Deno.renameSync(`${b.wiki}/.footnoteignore`, `${b.data}/ignore`);
  Deno.symlinkSync(`${b.data}/ignore`, `${b.wiki}/.footnoteignore`);
  a.edit(`${a.wiki}/.footnoteignore`, /$/, "third.md\n");
  a.write(`${a.wiki}/pages/third.md`, "# Zebra\n");
  await syncAll(a, b);
  assert.deepEqual(await slugs(b), ["open"]);
});

syncTest("settings that two machines changed, and both their wrap-ups of one day, are joined", async (a, b) => {
  a.write(`${a.data}/config.txt`, "terms-per-check: 1\nterms-per-day: 1\n");
  await syncAll(a, b);
  await a.ok(["config", "terms-per-check", "2"]);
  await b.ok(["config", "terms-per-day", "4"]);
  for (const [machine, name] of [[a, "shop"], [b, "blog"]]) {
    await machine.ok(["wiki", "wrap-up"], { input: `## Next\n\nShip the ${name}`, cwd: machine.folder(name) });
  }
  await syncAll(a, b);
  for (const machine of [a, b]) {
    const config = await machine.json("config");
    assert.deepEqual([config["terms-per-check"], config["terms-per-day"], await machine.told()], [2, 4, ""]);
    assert.equal(machine.read(`${machine.wiki}/journal/2027-01-02.md`).match(/Next\n\nShip the/g).length, 2);
  }
});

syncTest("names that differ only in case are one file, as on a Mac", async (a, b) => {
  a.write(`${a.wiki}/pages/Notes.md`, "# From a\n");
  b.write(`${b.wiki}/pages/notes.md`, "# From b\n");
  await syncAll(a, b);
  const [name, ...others] = a.files(`${a.wiki}/pages`);
  assert.deepEqual([others, b.files(`${b.wiki}/pages`)], [[], [name]]);
  assert.match(page(b, name), /From [ab][^]*From [ab]/);

  a.write(`${a.wiki}/pages/NOTES.md`, "# A third\n");
  await syncAll(a, b);
  assert.deepEqual([b.files(`${b.wiki}/pages`), page(b, name)], [[name], page(a, name)]);
  assert.match(await a.told(), /one name on a Mac or Windows/);
});

syncTest(
  "lessons and state follow a clone to another folder, and reach a running session at its next prompt",
  async (a, b) => {
    a.project = a.folder("work/shop");
    b.project = b.folder("src/the-shop");
    a.write(`${a.project}/.git/config`, '[remote "origin"]\n\turl = https://me:hunter2@example.com/Owner/shop.git\n');
    b.write(`${b.project}/.git/config`, '[remote "origin"]\n\turl = git@example.com:owner/shop\n');
    await a.prompt("remember that prices are in cents");
    await a.ok(["wiki", "wrap-up"], { input: "Next: the checkout page" });
    await a.put("zebra", "# Zebra crossing timers\n\nZebra crossing timers drift.\n");
    await a.sync();
    assert.doesNotMatch((await b.start()).context, /cents|checkout/);
    await b.sync();
    const { context } = await b.prompt("why do the zebra crossing timers drift?");
    for (const text of ["in cents", "checkout page", "[[zebra]]"]) assert.ok(context.includes(text), text);
    assert.ok(!a.files(a.data).some((path) => a.read(`${a.data}/${path}`).includes("hunter2")));
  },
);

syncTest("a log that is cut off inside a note, or a character, gets the note back", async (a, b) => {
  a.write(a.log, logOf(["mutex (go) · 2026-12-01\n  - one note\n  - une deuxième", "reflog (git) · 2026-12-01"]));
  await syncAll(a, b);
  const whole = await a.json("list");
  for (const end of ["deuxi\xc3", "one note\n"]) {
    Deno.truncateSync(a.log, String.fromCharCode(...Deno.readFileSync(a.log)).indexOf(end) + end.length);
    await a.sync();
    assert.deepEqual(await a.json("list"), whole);
  }
  a.edit(a.log, "  - one note\n", "");
  await syncAll(a, b);
  assert.doesNotMatch(b.read(), /one note/);
});

syncTest("files that an editor saves again with CRLF and a byte order mark lose and double nothing", async (a, b) => {
  a.write(a.log, logOf(["mutex (go) · 2026-12-01\n  - a note"]));
  a.write(`${a.lessons}/general.md`, "- Use tabs\n- Be brief\n");
  await a.put("a", "# Page\n\none\n\ntwo\n");
  await syncAll(a, b);
  for (const file of [a.log, `${a.lessons}/general.md`, `${a.wiki}/pages/a.md`]) {
    a.write(file, "\ufeff" + a.read(file).replaceAll("\n", "\r\n"));
  }
  b.edit(`${b.wiki}/pages/a.md`, "# Page", "# Title");
  await syncAll(a, b);
  for (const machine of [a, b]) {
    assert.deepEqual(await machine.rules(), ["Be brief: active", "Use tabs: active"]);
    assert.deepEqual([machine.read().match(/mutex|a note/g), await machine.told()], [["mutex", "a note"], ""]);
    assert.match(page(machine), /# Title\s+one\s+two\s+$/);
  }
});

syncTest("half a line does not travel, even if a hook writes to the cut log first", async (a, b) => {
  a.write(a.log, logOf(["mutex (go) · 2026-12-01 my note", "reflog (git) · 2026-12-01", "inode (os) · 2026-12-01"]));
  await syncAll(a, b);
  const terms = await a.terms();
  for (const [i, end] of [/log \(git[^]*/, / note[^]*/].entries()) {
    a.edit(a.log, end, "");
    await a.stop(`Learn next: fresh ${i} (a)`);
    terms.push(`fresh ${i} (a)`);
    await syncAll(a, b);
    for (const machine of [a, b]) {
      assert.deepEqual((await machine.terms()).sort(), terms.sort());
      assert.match(machine.read(), /my note/);
    }
  }
  a.edit(a.log, "my note", "my");
  await syncAll(a, b);
  assert.match(b.read(), / my\n/);
});

syncTest("a page whose end a crash has turned to zeros is put back", async (a, b) => {
  await a.put("a", "# Page\n\none\n\ntwo\n");
  await syncAll(a, b);
  const page = (machine) => `${machine.wiki}/pages/a.md`;
  const whole = a.read(page(a));
  for (const kept of [0, whole.length - 4]) {
    a.write(page(a), whole.slice(0, kept).padEnd(whole.length, "\0"));
    await syncAll(a, b);
    assert.deepEqual([a.read(page(a)), b.read(page(b))], [whole, whole]);
  }
  assert.match(await a.told(), /put back files/);
});
