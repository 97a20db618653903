// What git may touch and carry, whatever the user's git settings and whatever the remote holds.
import assert from "node:assert/strict";
import { digest } from "../../core/sync/carried.ts";
import { gitIn } from "../support/git.ts";
import { syncAll, syncTest } from "../support/sync.ts";

const KEY = "key-that-must-stay-here";

function executable(home, path, text) {
  Deno.chmodSync(home.write(path, `#!/bin/sh\n${text}\n`), 0o755);
  return path;
}

/** Writes a file as sync would name it, and returns that name. */
function plant(remote, clone, folder, text) {
  const name = `${digest(text)}-${new TextEncoder().encode(text).length}`;
  remote.write(`${clone}/${folder}/${name.slice(0, 2)}/${name}`, text);
  return name;
}

syncTest("only named kinds of file travel, whatever the data folder's .gitignore says", async (a, b, remote) => {
  a.write(`${a.data}/.gitignore`, "*.md\n!backups\n");
  a.write(`${a.path}/.claude/settings.json`, JSON.stringify({ env: { ANTHROPIC_API_KEY: KEY } }));
  const staying = [
    "backups/settings-0.2027-01-01.1.bak",
    "notes.md",
    "lessons/a.json",
    "sync/carried/stray",
    "wiki/.env",
  ];
  for (const path of [...staying, "wiki/pages/key.pem", "wiki/.obsidian/a.md"]) a.write(`${a.data}/${path}`, KEY);
  for (const machine of [a, b]) await machine.ok(["install", "--sync", remote.address]);
  const travelling = ["pages/a.md", "pages/notes.txt", "sources/paper.PDF", "pages/é/picture.png", ".footnoteignore"];
  for (const path of travelling) a.write(`${a.wiki}/${path}`, `# ${path}\0`.slice(0, path.endsWith("png") ? 99 : -1));
  Deno.symlinkSync(a.write(`${a.path}/outside/secret.md`, KEY), `${a.wiki}/pages/link.md`);
  Deno.symlinkSync(`${a.path}/outside`, `${a.wiki}/pages/folder`);
  await a.ok(["config", "terms-per-check", "2"]);
  await a.ok(["off"]);
  await syncAll(a, b);
  assert.ok(!remote.everything().includes(KEY));
  for (const path of travelling) assert.equal(b.read(`${b.wiki}/${path}`), a.read(`${a.wiki}/${path}`));
  assert.equal(await b.ok(["config", "terms-per-check"]), "2\n");
  assert.equal((await b.json("status")).muted, false);
  assert.match((await a.findings()).at(-1).text, /leaves .*pages\/key.pem/);
}, { installed: false });

syncTest("a repository of dotfiles around the data folder is never touched", async (a, remote) => {
  const dotfiles = `${remote.path}/dotfiles.git`;
  gitIn(a, a.path, "init", "-q", "--bare", dotfiles);
  gitIn(a, a.path, "init", "-q");
  gitIn(a, a.path, "remote", "add", "origin", dotfiles);
  a.write(`${a.path}/.netrc`, KEY);
  a.folder(".claude/footnote/.git");
  const state = () => a.files(`${a.path}/.git`).join() + a.files(dotfiles).join();
  const before = state();
  await a.stop("Learn next: mutex (go)");
  assert.match(await a.ok(["install", "--sync"]), /footnote install --sync REMOTE/);
  await a.sync();
  assert.match(await a.told(), /Sync is failing.*footnote install --sync REMOTE/);

  await a.ok(["install", "--sync", remote.address]);
  await a.sync({ env: { GIT_DIR: `${a.path}/.git`, GIT_WORK_TREE: a.path, GIT_INDEX_FILE: `${a.path}/.git/index` } });
  assert.equal(state(), before);
  assert.match(remote.everything(), /mutex/);
  assert.doesNotMatch(gitIn(a, a.path, "status", "--porcelain", "-uall"), /footnote\/sync|footnote-sync\/.*remote/);
}, { machines: 1, installed: false });

syncTest("the user's git settings neither add to what travels, take from it, nor change it", async (a, b, remote) => {
  for (const home of [a, b]) {
    const ran = `${home.path}/ran`;
    for (const hook of ["pre-push", "pre-commit", "post-index-change"]) {
      executable(home, `${home.path}/template/hooks/${hook}`, `touch "${ran}"; exit 1`);
    }
    home.write(`${home.path}/.config/git/ignore`, "*.tsv\n*\n");
    home.write(`${home.path}/.config/git/attributes`, "* text eol=crlf filter=broken ident\n");
    home.write(
      `${home.path}/.gitconfig`,
      `[core]\nautocrlf = true\nsafecrlf = true\nhooksPath = ~/template/hooks\nsparseCheckout = true\nignoreStat = true\n` +
        `[init]\ntemplateDir = ~/template\ndefaultBranch = trunk\n[commit]\ngpgSign = true\n[push]\ngpgSign = true\n` +
        `[user]\nuseConfigOnly = true\n[filter "broken"]\nclean = false\nsmudge = false\nrequired = true\n`,
    );
  }
  await a.stop("Learn next: mutex (go)");
  await a.ok(["know", "mutex"]);
  a.write(`${a.wiki}/pages/a.md`, "# Mixed $Id$\r\nends\n");
  await syncAll(a, b);
  assert.deepEqual(await b.json("list"), await a.json("list"));
  assert.equal(b.read(`${b.wiki}/pages/a.md`), "# Mixed $Id$\r\nends\n");
  assert.ok(![...a.files(), ...b.files()].includes("ran"));
  assert.equal(remote.git("branch").trim(), "footnote-sync");
});

syncTest("a log that is kept elsewhere, and another data folder, sync too", async (a, b, remote) => {
  a.env.FOOTNOTE_LOG_PATH = `${a.path}/notes/terms.md`;
  b.env.FOOTNOTE_HOME = `${b.path}/my data`;
  await a.stop("Learn next: mutex (go)");
  await b.stop("Learn next: reflog (git)");
  for (const machine of [a, b]) await machine.ok(["install", "--sync", remote.address]);
  await syncAll(a, b);
  for (const log of [a.env.FOOTNOTE_LOG_PATH, `${b.path}/my data/learning-log.md`]) {
    assert.match(a.read(log), /mutex[^]*reflog|reflog[^]*mutex/);
  }
}, { installed: false });

syncTest("paths and links from a hostile remote reach nothing", async (a, b, remote) => {
  await a.put("a", "# A\n");
  await a.sync();
  Deno.symlinkSync(b.folder("outside"), `${b.folder(".claude/footnote/wiki/pages")}/linked`);
  remote.tamper("footnote-sync", (clone) => {
    const contents = plant(remote, clone, "contents", "planted");
    const bad = ["../planted.md", "wiki/../planted.md", "/planted.md", "wiki//planted.md", "wiki/..\\planted.md"];
    const paths = [...bad, "wiki/.git/planted.md", "wiki/planted.sh", "active", "wiki/pages/linked/planted.md"];
    const versions = paths.map((path) => ({ key: path, parents: [], value: { path, contents } }));
    versions.push({ key: "wiki/b.md", parents: [], value: { path: "wiki/b.md", contents: "../../../config.txt" } });
    plant(remote, clone, "files", JSON.stringify({ format: 1, rows: [], versions }));
    const value = {
      id: "abc123",
      title: "planted",
      tags: [],
      paths: [],
      reinforced: 0,
      state: "active",
      domain: "../x",
    };
    plant(
      remote,
      clone,
      "lessons",
      JSON.stringify({ format: 1, rows: [], versions: [{ key: "abc123", parents: [], value }] }),
    );
    remote.write(`${clone}/.gitattributes`, "* eol=crlf text\n");
    remote.write(`${clone}/wiki/planted.md`, "planted");
    Deno.mkdirSync(`${clone}/terms`, { recursive: true });
    Deno.symlinkSync(`${b.path}/outside`, `${clone}/terms/00`);
  });
  await b.sync();
  assert.deepEqual(b.files().filter((path) => /planted|^outside|\/active$|\/[xb]\.md/.test(path)), []);
  assert.equal(b.read(`${b.wiki}/pages/a.md`), a.read(`${a.wiki}/pages/a.md`));
  assert.match(await b.told(), /linked is a link/);
});

syncTest("a file that is cut off in the remote is not believed, and is sent again", async (a, b, remote) => {
  await a.stop("Learn next: mutex (go)");
  await a.put("a", "# A page that is whole\n");
  await a.sync();
  remote.tamper("footnote-sync", (clone) => {
    for (const file of remote.files(clone).filter((path) => /^(?:contents|terms)\//.test(path))) {
      Deno.truncateSync(`${clone}/${file}`, 9);
    }
  });
  await b.sync();
  assert.deepEqual([await b.terms(), b.files(b.data).filter((path) => path.endsWith("a.md"))], [[], []]);
  assert.match((await b.findings())[0].text, /damaged/);
  await syncAll(a, b);
  assert.deepEqual(await b.terms(), ["mutex (go)"]);
  assert.match(b.read(`${b.wiki}/pages/a.md`), /is whole/);
  assert.equal((await b.findings())[0].level, "ok");
});

syncTest(
  "a remote that was emptied, set back or replaced is filled again, and undoes nothing",
  async (a, b, c, remote) => {
    await a.stop("Learn next: mutex (go), reflog (git)");
    await a.put("a", "# First\n");
    await syncAll(a, b);
    const early = remote.git("rev-parse", "footnote-sync").trim();
    await a.ok(["drop", "reflog"]);
    await a.put("a", "# Second\n");
    await syncAll(a, b);
    remote.git("update-ref", "refs/heads/footnote-sync", early);
    await b.sync();
    remote.git("update-ref", "-d", "refs/heads/footnote-sync");
    await b.sync();
    assert.match(remote.everything(), /# Second/);
    const other = `${remote.path}/it's $(touch x) another.git`;
    gitIn(a, a.path, "init", "-q", "--bare", other);
    for (const machine of [b, c]) await machine.ok(["install", "--sync", other]);
    await syncAll(b, c);
    for (const machine of [b, c]) {
      assert.deepEqual([await machine.terms(), await machine.told()], [["mutex (go)"], ""]);
      assert.match(machine.read(`${machine.wiki}/pages/a.md`), /# Second\n$/);
    }
  },
  { machines: 3 },
);

syncTest("a data folder that was copied to a second machine syncs with its original", async (a, b, remote) => {
  await a.put("a", "# Page\n\none\n\ntwo\n");
  await a.sync();
  Deno.removeSync(b.data, { recursive: true });
  a.copy(a.data, b.data);
  await a.stop("Learn next: mutex (go)");
  await b.stop("Learn next: reflog (git)");
  a.edit(`${a.wiki}/pages/a.md`, "one", "ONE");
  b.edit(`${b.wiki}/pages/a.md`, "two", "TWO");
  await b.ok(["install", "--sync", remote.address]);
  await syncAll(a, b);
  for (const machine of [a, b]) {
    assert.deepEqual((await machine.terms()).sort(), ["mutex (go)", "reflog (git)"]);
    assert.match(machine.read(`${machine.wiki}/pages/a.md`), /ONE\n\nTWO\n$/);
  }
});

syncTest("after a reply, sync waits for the turn's terms; with nothing new it leaves git alone", async (a, remote) => {
  await a.sync();
  const payload = { session_id: "s1", prompt_id: "p1", last_assistant_message: "Learn next: late (a)" };
  const syncing = a.sync({ event: "Stop", payload });
  // Without the wait, the sync would have looked at the log by then.
  await new Promise((resolve) => setTimeout(resolve, 600));
  await a.hook("stop", payload);
  await syncing;
  assert.match(remote.everything(), /late \(a\)/);

  const tools = a.folder("tools");
  executable(a, `${tools}/git`, `[ "$1" = rev-parse ] || touch "${a.path}/ran"`);
  await a.stop("Done.", "s1", { prompt_id: "p2" });
  const quiet = { session_id: "s1", prompt_id: "p2", last_assistant_message: "Done." };
  await a.sync({ event: "Stop", payload: quiet, env: { PATH: `${tools}:${Deno.env.get("PATH")}` } });
  assert.ok(!a.files().includes("ran"));
}, { machines: 1 });

syncTest("sync waits for each turn, also where the client gives turns no id", async (a, remote) => {
  const transcript = `${a.path}/transcript.jsonl`;
  const payload = { session_id: "s1", transcript_path: transcript };
  for (const term of ["first (a)", "second (a)"]) {
    a.write(transcript, JSON.stringify({ type: "assistant", message: { content: `Learn next: ${term}` } }) + "\n");
    const syncing = a.sync({ event: "Stop", payload });
    await new Promise((resolve) => setTimeout(resolve, 600));
    await a.hook("stop", payload);
    await syncing;
    assert.ok(remote.everything().includes(term));
  }
}, { machines: 1 });

syncTest("a lesson with paths that arrives just after the start reaches the next prompt", async (a, b) => {
  const context = async (event) => {
    const groups = JSON.parse(b.read(`${b.path}/.claude/settings.json`)).hooks[event];
    const { args } = groups.flatMap((group) => group.hooks).find((hook) => !hook.async);
    return await b.ok(args, { input: JSON.stringify({ session_id: "s1", cwd: b.project, prompt: "go on" }) });
  };
  await a.ok(["lessons", "add", "Name every constraint", "--global", "--paths", "*.sql"]);
  await a.sync();
  assert.doesNotMatch(await context("SessionStart"), /constraint/);
  await b.sync();
  assert.match(await context("UserPromptSubmit"), /\(only for \*\.sql\) Name every constraint/);
  assert.doesNotMatch(await context("UserPromptSubmit"), /constraint/);
});

syncTest("hooks that write while several syncs run lose nothing", async (a, b) => {
  const numbers = [0, 1, 2, 3];
  const work = async (machine, name) => {
    await Promise.all(numbers.map(async (i) => {
      await machine.stop(`Learn next: ${name} ${i} (a)`, `s${i}`);
      await machine.ok(["lessons", "add", `Rule ${i} of ${name}`]);
      await machine.sync({ event: "Stop" });
    }));
  };
  await Promise.all([work(a, "first"), work(b, "second")]);
  await syncAll(a, b);
  for (const machine of [a, b]) {
    assert.deepEqual([(await machine.terms()).length, (await machine.rules()).length], [8, 8]);
    assert.equal(await machine.told(), "");
  }
});

syncTest("what lies behind a symlink is neither sent nor changed, and doctor says so", async (a, b, remote) => {
  const targets = { "config.txt": `# ${KEY}\n`, "lessons/general.md": `- ${KEY}\n`, "wiki/pages/a.md": `# ${KEY}\n` };
  for (const [path, text] of Object.entries(targets)) a.write(`${a.path}/dotfiles/${path}`, text);
  a.folder(".claude/footnote/lessons");
  const link = (path) => Deno.symlinkSync(`${a.path}/dotfiles/${path}`, `${a.data}/${path}`);
  ["config.txt", "lessons/general.md"].forEach(link);
  await b.ok(["config", "terms-per-check", "2"]);
  await b.ok(["lessons", "add", "Use tabs", "--domain", "general"]);
  await syncAll(b, a);
  link("wiki");
  await b.put("b", "# B\n");
  await syncAll(b, a);
  assert.ok(!remote.everything().includes(KEY));
  const held = a.files(`${a.path}/dotfiles`).map((path) => [path, a.read(`${a.path}/dotfiles/${path}`)]);
  assert.deepEqual(Object.fromEntries(held), targets);
  assert.deepEqual([await a.rules(), await b.rules()], [["Use tabs: active", `${KEY}: active`], ["Use tabs: active"]]);
  assert.match((await a.findings())[1].text, /symlink: "config.txt", "wiki", "lessons\/general.md"/);
});
