// The earlier set-up: the data folder is a git repository, and its hooks push all of it to main.
import assert from "node:assert/strict";
import { gitIn } from "../support/git.ts";
import { withFormat1 } from "../support/home.ts";
import { syncAll, syncTest } from "../support/sync.ts";

const OLD_HOOK = { type: "command", command: "git add -A; exit 0 # footnote-sync", async: true };

function pushAsOld(machine) {
  gitIn(machine, machine.data, "add", "-A");
  gitIn(machine, machine.data, "commit", "-qm", "Sync");
  gitIn(machine, machine.data, "push", "-q", "origin", "HEAD:refs/heads/main");
}

/** Gives the first machine the data of format 1 and pushes it, and has the others clone it as their data folder. */
function setUpAsOld(remote, first, ...others) {
  withFormat1(first);
  first.write(`${first.wiki}/pages/shared.md`, "# Shared\n\none\n\ntwo\n");
  gitIn(first, first.data, "init", "-q", "-b", "main");
  gitIn(first, first.data, "remote", "add", "origin", remote.address);
  pushAsOld(first);
  for (const other of others) gitIn(other, other.path, "clone", "-q", "-b", "main", remote.address, other.data);
  for (const machine of [first, ...others]) {
    const hooks = { SessionStart: [{ hooks: [OLD_HOOK] }], Stop: [{ hooks: [OLD_HOOK] }] };
    machine.write(`${machine.path}/.claude/settings.json`, JSON.stringify({ hooks }));
  }
}

async function dataOf(machine) {
  const lists = [await machine.json("list"), await machine.json("lessons", "list", "--all")];
  const files = machine.files(machine.wiki).filter((path) => path !== "index.md");
  const texts = files.map((path) => {
    const text = machine.read(`${machine.wiki}/${path}`);
    return [path, path === "log.md" ? text.split("\n").sort() : text];
  });
  return [...lists.map((list) => list.map(JSON.stringify).sort()), texts, await machine.json("config")];
}

syncTest("a remote that an older version filled is taken over whole by a new machine", async (old, fresh, remote) => {
  setUpAsOld(remote, old);
  Deno.symlinkSync("shared.md", `${old.wiki}/pages/a "link".md`);
  pushAsOld(old);
  Deno.removeSync(`${old.wiki}/pages/a "link".md`);
  const main = remote.git("rev-parse", "main");
  await fresh.ok(["install", "--sync", remote.address]);
  await fresh.sync();
  assert.deepEqual(await dataOf(fresh), await dataOf(old));
  assert.deepEqual([remote.git("rev-parse", "main"), await fresh.told()], [main, ""]);
}, { installed: false });

syncTest("machines upgrade one by one, and what the later one pushes meanwhile still arrives", async (a, b, remote) => {
  setUpAsOld(remote, a, b);
  const shared = (machine) => `${machine.wiki}/pages/shared.md`;
  const [active] = (await a.json("lessons", "list")).filter(({ state }) => state === "active");
  const [dropped] = await a.terms();
  a.edit(shared(a), "one", "ONE");
  b.edit(shared(b), "two", "deux");
  await b.ok(["lessons", "reject", active.id]);
  pushAsOld(b);

  await a.ok(["install"]);
  assert.doesNotMatch(a.syncHook("Stop").command, /git add/);
  const gitFiles = () => a.files(`${a.data}/.git`).map((path) => a.read(`${a.data}/.git/${path}`));
  const before = gitFiles();
  await a.sync();
  assert.match(a.read(shared(a)), /ONE\n\ndeux/);
  assert.equal((await a.lesson(active.text)).state, "rejected");
  await a.ok(["lessons", "accept", active.id]);
  await a.ok(["drop", dropped]);

  b.edit(shared(b), "deux", "TWO");
  await b.stop("Learn next: latecomer (a)");
  pushAsOld(b);
  await a.sync();
  assert.ok((await a.terms()).includes("latecomer (a)"));
  await b.ok(["install", "--sync"]);
  await syncAll(b, a);
  assert.deepEqual(await dataOf(b), await dataOf(a));
  assert.equal(b.read(shared(b)), "# Shared\n\nONE\n\nTWO\n");
  assert.deepEqual([(await b.lesson(active.text)).state, (await b.terms()).includes(dropped)], ["active", false]);
  assert.deepEqual([await a.told(), await b.told(), gitFiles()], ["", "", before]);
}, { installed: false });

syncTest("the data folder may get its origin after install, as before", async (a, remote) => {
  await a.ok(["install", "--sync"]);
  gitIn(a, a.data, "init", "-q");
  gitIn(a, a.data, "remote", "add", "origin", remote.address);
  await a.stop("Learn next: mutex (go)");
  await a.sync();
  assert.match(remote.everything(), /mutex/);
}, { machines: 1, installed: false });

syncTest("a main branch that is not footnote's is left out", async (a, remote) => {
  remote.tamper("main", (clone) => remote.write(`${clone}/wiki/theirs.md`, "# Theirs"));
  await a.sync();
  assert.deepEqual([a.files().filter((path) => path.includes("theirs")), (await a.findings())[0].level], [[], "ok"]);
}, { machines: 1 });

syncTest("a settings backup that was ever committed is told, with sync on or off", async (old, fresh, remote) => {
  setUpAsOld(remote, old);
  const backup = old.write(`${old.data}/backups/settings-1234abcd.2027-01-01.1.bak`, "secret-key");
  gitIn(old, old.data, "add", "-f", backup);
  pushAsOld(old);
  const leak = async (machine) => (await machine.findings()).find(({ text }) => text.includes("committed"));
  assert.match((await leak(old)).remedy, /Change every API key/);
  Deno.removeSync(backup);
  pushAsOld(old);

  await fresh.ok(["install", "--sync", remote.address]);
  await fresh.sync();
  assert.match(await fresh.told(), /once committed.*Change every API key/);
  assert.equal((await leak(fresh)).level, "broken");
  assert.doesNotMatch(remote.git("log", "--patch", "footnote-sync"), /secret-key/);
  remote.git("update-ref", "-d", "refs/heads/main");
  await fresh.sync();
  assert.equal(await leak(fresh), undefined);
}, { installed: false });

syncTest("what only the older version carried is named to a machine that lacks it", async (old, fresh, remote) => {
  setUpAsOld(remote, old);
  old.write(old.log, `${old.read()}\n## My reading list\n- A book\n`);
  old.write(`${old.wiki}/sources/talk.vtt`, "WEBVTT\n");
  pushAsOld(old);
  for (const machine of [old, fresh]) await machine.ok(["install", "--sync", remote.address]);
  await syncAll(old, fresh);
  const both = /"## My reading list in the log", "sources\/talk.vtt"\./;
  assert.match(await fresh.told(), both);
  assert.equal(await old.told(), "");
  assert.match((await old.findings()).map(({ text }) => text).join(), both);
}, { installed: false });
