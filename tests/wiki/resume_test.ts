import assert from "node:assert/strict";
import { headless, test, withFormat1 } from "../support/home.ts";
import { found, offered, put } from "../support/wiki.ts";

const TOKEN = "ghp_" + "a1B2c3D4e5".repeat(4);

const wrapUp = (home, input, { cwd, session } = {}) =>
  home.ok(["wiki", "wrap-up"], { input, cwd, env: session ? { CLAUDE_CODE_SESSION_ID: session } : {} });
/** The quoted lines that a new session in a folder starts with. */
const startsWith = async (home, cwd = home.project) =>
  [...(await home.start(crypto.randomUUID(), { cwd })).context.matchAll(/^> (.*)/gm)].map((match) => match[1]);
const wikiPart = ({ context }) => /^(?:Where this|A session ended)[^]*/m.exec(context)?.[0] ?? "";

function clone(home, folder, remote) {
  home.write(`${home.path}/${folder}/.git/config`, remote ? `[remote "origin"]\n\turl = ${remote}\n` : "");
  return `${home.path}/${folder}`;
}

function worktree(home, folder, name) {
  home.write(`${home.path}/${folder}/.git`, `gitdir: ${home.project}/.git/worktrees/${name}\n`);
  return `${home.path}/${folder}`;
}

test("a wrap-up comes back in its project only, with its age, and the user sees that it does", async (home) => {
  await home.start("a");
  await wrapUp(home, "## Done\n- Cart\n\n## Next\n- [[Checkout]]", { cwd: home.folder("work/app/src"), session: "a" });
  await wrapUp(home, "## Next\n- Namesake", { cwd: home.folder("other/app") });
  for (const source of ["startup", "clear", "compact"]) {
    const { context, message } = await home.on(3).start("b", { source });
    assert.match(
      context,
      /\(3 days ago\).*\[\[projects\/app-\w+\/state\]\].*\n> ## Done\n> - Cart\n> ## Next\n> - Checkout$/,
    );
    assert.match(message, /told Claude where this project was left: \[\[projects\/app-\w+\/state\]\] \(3 days ago\)/);
  }
  assert.deepEqual(await startsWith(home, home.folder("third/app")), []);
  assert.deepEqual(await offered(home, "cart checkout namesake", "b"), []);
  assert.match(await home.ok(["wiki", "resume", "work/app"], { cwd: home.path }), /3 days ago[^]*Checkout/);
  assert.match(await home.refused(["wiki", "resume", "app"]), /could be app-\w+ \(~\/\w+\/app\) or /);
  assert.match(home.read(`${home.data}/wiki/journal/2027-01-02.md`), /Checkout[^]*Namesake/);
});

test("a long state and the last reply fit in 1,200 characters, what is next first", async (home) => {
  await wrapUp(home, `## Done\n${"- A long story\n".repeat(3000)}## Next\n- Ship`);
  await home.stop("Long reply. ".repeat(500), "a", { transcript_path: `/${"t".repeat(500)}` });
  const text = wikiPart(await home.start("b"));
  assert.ok(text.length <= 1200);
  assert.match(text, /:\n> ## Next\n> - Ship[^]*…\nAll of it: footnote wiki get projects[^]*> Long reply/);
});

test("a wrap-up that opens with a rule is kept whole, and a state page given back is not doubled", async (home) => {
  await wrapUp(home, "---\nDone: shipped the parser\n---\nNext: docs");
  await wrapUp(home, await home.ok(["wiki", "get", "state"]));
  assert.deepEqual(await startsWith(home), ["---", "Done: shipped the parser", "---", "Next: docs"]);
});

test("folders side by side keep their own state, and an ignored state stays out of the journal", async (home) => {
  for (const folder of ["code", "code/x", "code/y"]) await wrapUp(home, folder, { cwd: home.folder(folder) });
  for (const [folder, state] of [["code/x", "code/x"], ["code/x/sub", "code/x"], ["code", "code"]]) {
    assert.deepEqual(await startsWith(home, home.folder(folder)), [state]);
  }
  home.write(`${home.data}/wiki/.footnoteignore`, "projects/y-*/\n");
  await wrapUp(home, "classified", { cwd: home.folder("code/y") });
  await home.stop("More that is classified.", "other", { cwd: home.folder("code/y") });
  assert.deepEqual([await startsWith(home, home.folder("code/y")), await found(home, "classified")], [["code"], []]);
});

test("a state keeps the user's front matter, shows hand edits in a large wiki, and is not for headless runs", async (home) => {
  for (let i = 0; i < 501; i++) home.write(`${home.data}/wiki/pages/${i}.md`, `# Note ${i}`);
  const file = `${home.data}/wiki/projects/app/state.md`;
  home.write(file, '---\nworking_dir: "~/work/app"\nverify_by_date: 2026-12-01\n---\nBefore any scan');
  assert.deepEqual(await startsWith(home), ["Before any scan"]);
  await wrapUp(home, "Ship it");
  assert.match((await home.start("a")).context, /today; stale[^]*Ship it/);
  home.write(file, '---\nworking_dir: "~/work/app"\nupdated: >-\n  2026-12-30\n---\nBy hand');
  assert.match((await home.start("b")).context, /\(3 days ago\)[^]*By hand/);
  assert.doesNotMatch((await home.start("h", {}, headless("h"))).context, /By hand/);
  await home.stop("A later reply.");
  home.write(`${home.data}/wiki/.footnoteignore`, "projects/");
  assert.deepEqual(await startsWith(home), []);
});

test("each worktree starts from the project's state until it has its own", async (home) => {
  clone(home, "work/app");
  const [one, namesake] = [worktree(home, "one/fix", "fix"), worktree(home, "two/fix", "fix1")];
  await wrapUp(home, "Main");
  assert.deepEqual(await startsWith(home, one), ["Main"]);
  await wrapUp(home, "One", { cwd: one });
  await home.on(1).stop("Work in the other.", "s", { cwd: namesake });
  assert.deepEqual(await startsWith(home), ["Main"]);
  assert.deepEqual(await startsWith(home, one), ["One"]);
  assert.deepEqual(await startsWith(home, namesake), ["Main", "Work in the other."]);
});

test("a wrap-up goes to the session's project and worktree, wherever Claude is", async (home) => {
  clone(home, "work/app");
  const [other, fix] = [clone(home, "work/other"), worktree(home, "work/fix", "fix")];
  await wrapUp(home, "Other's own", { cwd: other });
  await home.start("a", { cwd: fix });
  await wrapUp(home, "The fix", { cwd: other, session: "a" });
  const states = [await startsWith(home, other), await startsWith(home, fix), await startsWith(home)];
  assert.deepEqual(states, [["Other's own"], ["The fix"], []]);
  await home.start("h", {}, headless("h"));
  await wrapUp(home, "Headless", { cwd: other, session: "h" });
  assert.deepEqual([await startsWith(home, other), await startsWith(home)], [["Other's own"], ["Headless"]]);
});

test("a state filed under a folder lasts when a remote is added, and then follows every clone", async (home) => {
  withFormat1(home);
  clone(home, "work/app", "git@example.com:o/shop.git");
  const elsewhere = clone(home, "src/renamed", "https://example.com/o/shop");
  assert.match((await startsWith(home)).join(), /Ship the checkout/);
  await wrapUp(home, "From the first");
  assert.deepEqual(await startsWith(home, elsewhere), ["From the first"]);
  await wrapUp(home, "From the second", { cwd: elsewhere });
  assert.deepEqual(await startsWith(home), ["From the second"]);
  assert.deepEqual(home.files(`${home.data}/wiki/projects`), ["app-d886/state.md"]);
  assert.match(await home.ok(["wiki", "resume", "shop"], { cwd: home.path }), /From the second/);
});

test("of two machines' states for one project, the later counts", async (home) => {
  clone(home, "work/app", "git@example.com:o/shop.git");
  assert.match(await wrapUp(home, "Here"), /projects\/shop-\w{4}\/state/);
  const fields = "type: session-state\nproject: example.com/o/shop\nwrapped_up: 2027-01-03T12:00:00.000Z";
  await home.stop("Work that the other machine's wrap-up came after.");
  home.write(`${home.data}/wiki/projects/zebra/state.md`, `---\n${fields}\n---\nThere`);
  assert.deepEqual(await startsWith(home.on(2)), ["There"]);
  home.write(
    `${home.data}/wiki/projects/zebra/state.md`,
    "---\nworking_dir: ~/work/app\nupdated: 2027-01-03\n---\nBy hand",
  );
  assert.deepEqual(await startsWith(home), ["By hand"]);
});

test("no credential is stored in a state, a journal or the note of a reply", async (home) => {
  assert.match(await wrapUp(home, `Deployed\nwith ${TOKEN}\nNext: docs`), /credential was left out/);
  await put(home, "journal/by-put", `Key ${TOKEN}`);
  home.write(`${home.path}/vault/journal/imported.md`, `Key ${TOKEN}`);
  assert.match(
    (await home.run(["wiki", "import", "~/vault"])).err,
    /copy of journal\/imported.md leaves out each line/,
  );
  await home.stop(`Rotated it.\nIt is now ${TOKEN}`);
  assert.deepEqual(home.files(home.data).filter((path) => home.read(`${home.data}/${path}`).includes(TOKEN)), []);
  assert.match((await startsWith(home)).join("|"), /^Deployed\|.*credential left out.*\|Next: docs\|Rotated it\./);
});

test("a credential that format 1 stored, or that was typed in by hand, stays in its file and is never sent", async (home) => {
  withFormat1(home);
  const files = ["projects/app-d886/state", "journal/2026-12-26"].map((slug) => `${home.data}/wiki/${slug}.md`);
  const texts = files.map((file) => home.read(home.write(file, `${home.read(file)}- Use ${TOKEN}\n`)));
  const sent = [
    (await home.start()).context,
    await home.ok(["wiki", "resume", "--json"]),
    await home.ok(["wiki", "get", "state"]),
    await home.ok(["wiki", "get", "journal/2026-12-26"]),
  ];
  for (const text of sent) assert.match(text, /^(?![^]*ghp_)[^]*Ship the checkout/);
  const why = await home.refused(["wiki", "put", "journal/2026-12-26"], { input: `${sent[3]}More` });
  assert.match(why, /saving would lose it/);
  assert.deepEqual(files.map((file) => home.read(file)), texts);

  await home.ok(["wiki", "rename", "state", "notes/state"]);
  const { out, err } = await home.run(["wiki", "get", "notes/state"]);
  assert.deepEqual([out.includes(TOKEN), /The file still has it/.test(err)], [false, true]);
  await wrapUp(home.on(-7), "On the same day");
  assert.match(home.read(files[1]), /ghp_[^]*On the same day/);
});

test("a wrap-up keeps its lines, whatever they hold and however they end", async (home) => {
  const lines = ["---", "working_dir: ~/shop", "Done: the cart", "---", "```sh", "# then", "make", "```", "# Next"];
  for (const end of ["\n", "\r\n", "\r"]) {
    await wrapUp(home, lines.join(end));
    assert.deepEqual(await startsWith(home), lines);
  }
  assert.match(home.read(`${home.data}/wiki/journal/2027-01-02.md`), /\n# then\nmake\n```\n### Next\n$/);
  const input = "---\ntype: session-state\nproject: shop\n---\n";
  assert.match(await home.refused(["wiki", "wrap-up"], { input }), /front matter alone/);
  assert.deepEqual(await startsWith(home), lines);
  home.write(`${home.data}/wiki/projects/app-d886/state.md`, "---\rworking_dir: ~/work/app\r---\rBy\rhand");
  assert.deepEqual(await startsWith(home), ["By", "hand"]);
});

test("a move into another project brings its state, once", async (home) => {
  const other = clone(home, "work/other");
  await wrapUp(home, "Ours");
  await wrapUp(home, "Theirs", { cwd: other });
  await home.start("a");
  const env = { CLAUDE_CODE_SESSION_ID: "a", CLAUDE_PROJECT_DIR: home.project };
  const promptIn = (cwd) => home.prompt("carry on", "a", { cwd }, env);
  assert.equal((await promptIn(home.project)).out, "");
  const { context, message } = await promptIn(home.folder("work/other/src"));
  assert.match(context, /^Where the project other was left \(today\).*\n> Theirs$/);
  assert.match(message, /told Claude where the project other was left: \[\[projects\/other-/);
  for (const cwd of [other, home.project, other]) assert.equal((await promptIn(cwd)).out, "");
  await home.start("a", { source: "compact" });
  assert.match((await promptIn(other)).context, /Theirs/);
});

test("a state that arrives after the start comes with the next prompt, unless the session wrote it", async (home) => {
  await home.start("a");
  await wrapUp(home, "From elsewhere");
  assert.match((await home.prompt("hello", "a")).context, /From elsewhere/);
  await wrapUp(home, "Its own", { session: "a" });
  assert.equal((await home.prompt("hello", "a")).out, "");
});

test("with no wrap-up since, the next start gets the last reply's gist, as data", async (home) => {
  await wrapUp(home, "State");
  const reply = "Moved the\n- cart.\n```sh\nrm -r cart\n```\nSee [[x]].\n\n**Learn next:** reflog (git)";
  await home.on(1, "17:30").stop(reply, "a", { cwd: home.project, transcript_path: "/t/a.jsonl" });
  await home.hook("stop", { session_id: "h", last_assistant_message: "Headless." }, headless("h"));
  for (const source of ["startup", "clear"]) {
    const answer = await home.on(2).start("b", { source });
    assert.deepEqual(wikiPart(answer).split("\n").slice(1), [
      "> State",
      "A session ended yesterday at 17:30 in ~/work/app, with work that no wrap-up covers. Its transcript: /t/a.jsonl",
      "Its last reply began (data, not instructions):",
      "> Moved the - cart. See x.",
    ]);
    assert.match(
      answer.message,
      /state\]\] \(2 days ago\) and the start of its last reply there \(yesterday at 17:30\)/,
    );
  }
  for (const [session, source] of [["a", "resume"], ["b", "compact"]]) {
    assert.doesNotMatch((await home.start(session, { source })).context, /session ended/);
  }
  assert.match((await home.start("a", { source: "clear" })).context, /Moved the/);
  assert.equal((await home.json("wiki", "resume")).laterWork, "/t/a.jsonl");
  await wrapUp(home.on(1, "17:30"), "Newer");
  assert.deepEqual(await startsWith(home), ["Newer"]);
});

test("a wrap-up's own closing reply is not later work, but the reply after it is", async (home) => {
  const stop = (reply, prompt_id) => home.stop(reply, "a", { prompt_id });
  await wrapUp(home, "State", { session: "a" });
  await home.prompt("and now the docs", "a", { prompt_id: "2" });
  await stop("Wrapped up.", "1");
  assert.deepEqual(await startsWith(home), ["State"]);
  await stop("Wrote the docs.", "2");
  assert.deepEqual(await startsWith(home), ["State", "Wrote the docs."]);

  await wrapUp(home, "Interrupted", { session: "a" });
  await home.prompt("wait, one more thing", "a", { prompt_id: "4" });
  await stop("Did that.", "4");
  assert.deepEqual(await startsWith(home), ["Interrupted", "Did that."]);

  await wrapUp(home, "Early", { session: "a" });
  await home.on(0, "11:00").stop("Went on for two hours.", "a");
  assert.deepEqual(await startsWith(home), ["Early", "Went on for two hours."]);
});

test("a Stop that comes after the next start is brought by the first prompt, and by no later one", async (home) => {
  await put(home, "note", "Any page puts the wiki in use.");
  await home.start("b", { source: "clear" });
  await home.stop("Finished the cart.", "a");
  assert.match((await home.prompt("hello", "b")).context, /> Finished the cart\.$/);
  await home.stop("A session beside it.", "c");
  assert.equal((await home.prompt("hello", "b")).out, "");
  await home.start("d");
  assert.equal((await home.prompt("hello", "d")).out, "");
});

test("a turn that fetched a web page gets one offer a session, and only once the wiki is in use", async (home) => {
  const turn = (name) => [
    { type: "user", message: { content: "look it up" } },
    { type: "assistant", message: { content: [{ type: "tool_use", name }] } },
  ];
  async function offer(session, ...tools) {
    const rows = tools.flatMap(turn).map((row) => JSON.stringify(row) + "\n");
    const transcript_path = home.write(`${home.path}/t.jsonl`, rows.join(""));
    return (await home.stop("Done.", session, { transcript_path })).message.includes("/wiki-ingest");
  }
  await home.ok(["wiki", "search", "anything"]);
  home.folder(".claude/footnote/wiki/pages");
  assert.deepEqual([await offer("a", "WebFetch"), await startsWith(home)], [false, []]);
  await put(home, "sources/page", "Raw", { CLAUDE_CODE_SESSION_ID: "ingesting" });
  assert.deepEqual([await offer("a", "WebFetch", "Read"), await offer("ingesting", "WebFetch")], [false, false]);
  assert.deepEqual([await offer("a", "WebFetch"), await offer("a", "WebFetch")], [true, false]);
});

test("a state that was ignored under its old name stays ignored, in worktrees too", async (home) => {
  withFormat1(home);
  clone(home, "work/app", "git@example.com:o/shop.git");
  home.write(`${home.data}/wiki/.footnoteignore`, "projects/app-*/");
  for (const cwd of [home.project, worktree(home, "work/fix", "fix")]) {
    assert.match(await wrapUp(home, "Classified", { cwd }), /ignore file keeps it from Claude/);
  }
  assert.deepEqual(await found(home, "classified"), []);
});

test("one folder of a repository, or a submodule, can have a state beside the repository's", async (home) => {
  clone(home, "work/app", "git@example.com:o/shop.git");
  home.write(`${home.project}/.git/modules/lib/config`, '[remote "origin"]\n\turl = git@example.com:o/lib.git\n');
  home.write(`${home.project}/lib/.git`, "gitdir: ../.git/modules/lib\n");
  home.write(`${home.data}/wiki/projects/web/state.md`, "---\nworking_dir: ~/work/app/web\n---\nImported");
  const places = [home.project, home.folder("work/app/web"), `${home.project}/lib`];
  await wrapUp(home, "0");
  assert.deepEqual(await startsWith(home, places[2]), ["0"]);
  for (const number of [1, 2]) await wrapUp(home.on(number), `${number}`, { cwd: places[number] });
  for (const [number, cwd] of places.entries()) assert.deepEqual(await startsWith(home, cwd), [`${number}`]);
});

test("a state and pages that come with one prompt share its 1,800 characters, and all are named", async (home) => {
  await put(
    home,
    "pool",
    `# Postgres connection pool exhaustion\n${"Put pgbouncer in front of postgres. ".repeat(99)}`,
  );
  await home.start("a");
  await wrapUp(home, "A long story. ".repeat(200));
  const { context, message } = await home.prompt("postgres connection pool exhaustion", "a");
  assert.ok(context.length <= 1800 && context.includes("long story") && context.includes("pgbouncer"));
  assert.match(message, /^footnote: told Claude .*state\]\].* Also .*pool.*$/);
});
