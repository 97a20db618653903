// What the user hears when sync fails, and what clears by itself.
import assert from "node:assert/strict";
import { problemOf } from "../../core/sync/rules/failures.ts";
import { syncAll, syncTest } from "../support/sync.ts";

const PASSWORD = "pass-that-stays-here";
const levels = async (machine) => (await machine.findings()).map(({ level }) => level);
const gitFolderOf = (machine) =>
  `${machine.path}/${machine.files().find((path) => path.endsWith("git/HEAD")).slice(0, -5)}`;

syncTest("a refused push is told once, fails doctor, and clears when it is mended", async (a, b, remote) => {
  await a.sync();
  assert.match(await a.ok(["status"]), /Last good sync: 2027-01-02 09:00/);
  const hook = remote.write(`${remote.address}/hooks/pre-receive`, "#!/bin/sh\necho 'over quota' >&2; exit 1\n");
  Deno.chmodSync(hook, 0o755);
  await a.on(0, "10:00").stop("Learn next: mutex (go)");
  await a.sync({ event: "Stop" });
  assert.match(await a.told(), /refused the push: .*over quota.*Allow pushes/);
  await a.on(1).sync();
  assert.equal(await a.told(), "");
  assert.deepEqual([(await a.run(["doctor"])).code, await levels(a)], [1, ["broken"]]);
  assert.match(await a.ok(["status"]), /Last good sync: 2027-01-02 09:00. Sync is failing/);

  Deno.removeSync(hook);
  await a.sync({ event: "Stop" });
  await b.sync();
  assert.deepEqual([await levels(a), await b.terms()], [["ok"], ["mutex (go)"]]);
  assert.equal((await a.json("status")).sync.lastGood, "2027-01-03T09:00:00");
});

syncTest("stale locks and a damaged git folder clear themselves", async (a, b) => {
  await a.stop("Learn next: first (a)");
  await a.sync();
  const git = gitFolderOf(a);
  for (const name of ["index", "config", "refs/remotes/sync/footnote-sync"]) a.write(`${git}/${name}.lock`, "");
  await a.stop("Learn next: second (a)");
  await a.sync();
  assert.deepEqual(await levels(a), ["ok"]);
  for (const file of a.files(git).filter((path) => /^objects|^index$/.test(path))) {
    Deno.removeSync(`${git}/${file}`);
    a.write(`${git}/${file}`, "x");
  }
  await a.stop("Learn next: third (a)");
  await syncAll(a, b);
  assert.deepEqual([await levels(a), (await b.terms()).length], [["ok"], 3]);
});

syncTest("a remote that is away for a day is no failure, but one that stays away is", async (a, remote) => {
  await a.sync();
  Deno.renameSync(remote.address, `${remote.address}.unplugged`);
  for (const day of [1, 2]) await a.on(day).sync();
  assert.deepEqual([await a.told(), await levels(a)], ["", ["note"]]);
  await a.on(5).sync();
  assert.match(await a.told(), /cannot be reached/);
  assert.deepEqual(await levels(a), ["broken"]);
}, { machines: 1 });

syncTest("a mistyped remote is told at once, and being offline is not", async (a) => {
  await a.ok(["install", "--sync", "no-such-folder"]);
  await a.sync();
  assert.match(await a.told(), /work\/app\/no-such-folder.*footnote install --sync REMOTE/);
  const listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  listener.close();
  await a.ok(["install", "--sync", `http://127.0.0.1:${listener.addr.port}/notes.git`]);
  await a.sync();
  assert.deepEqual([await a.told(), await levels(a)], ["", ["note"]]);
}, { machines: 1, installed: false });

syncTest("git never asks for a password, and one in the address is never shown", async (a) => {
  const refuse = () => new Response("", { status: 401, headers: { "WWW-Authenticate": "Basic" } });
  await using server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, refuse);
  const askpass = a.write(`${a.path}/askpass`, `#!/bin/sh\ntouch "${a.path}/asked"\n`);
  Deno.chmodSync(askpass, 0o755);
  for (const credential of [PASSWORD, `me:${PASSWORD}`]) {
    const said = await a.ok([
      "install",
      "--sync",
      `http://${credential}@127.0.0.1:${server.addr.port}/n.git?t=${PASSWORD}`,
    ]);
    await a.on(credential.length).sync({ env: { GIT_ASKPASS: askpass, SSH_ASKPASS: askpass } });
    const told = await a.told();
    assert.match(told, /did not let git in.*ssh key/);
    assert.ok(!(said + told + (await a.run(["doctor"])).out).includes(PASSWORD));
  }
  const holding = a.files().filter((path) => a.read(`${a.path}/${path}`).includes(PASSWORD));
  assert.match(holding.join(), /^\.claude\/footnote-sync\/\w+\/remote$/);
  assert.equal(Deno.statSync(`${a.path}/${holding[0]}`).mode & 0o077, 0);
  assert.ok(!a.files().includes("asked"));
}, { machines: 1, installed: false });

syncTest("ssh is told to ask nothing, and an unknown host key is told with its remedy", async (a) => {
  const ssh = a.write(
    `${a.folder("tools")}/ssh`,
    `#!/bin/sh\necho "$*" >"$HOME/ssh"\necho 'Host key verification failed.' >&2\nexit 255\n`,
  );
  Deno.chmodSync(ssh, 0o755);
  await a.ok(["install", "--sync", "git@127.0.0.1:notes.git"]);
  await a.sync({ env: { PATH: `${a.path}/tools:${Deno.env.get("PATH")}` } });
  assert.match(a.read(`${a.path}/ssh`), /BatchMode=yes/);
  assert.match(await a.told(), /Host key verification failed.*git ls-remote/);
}, { machines: 1, installed: false });

syncTest("an address that git would obey is refused, and changes nothing", async (a) => {
  for (const address of ["--upload-pack=touch x", "ext::sh -c touch% x", "a\nb", " ", `${a.data}/remote`]) {
    assert.match(await a.refused(["install", "--sync", "--", address]), /not the address|cannot be the data folder/);
  }
  assert.deepEqual(a.files().filter((path) => /settings|sync/.test(path)), []);
}, { machines: 1, installed: false });

syncTest("a log that cannot be read is told, and holds up neither lessons nor the other machine", async (a, b) => {
  await a.stop("Learn next: mutex (go)");
  await syncAll(a, b);
  const utf16 = new Uint8Array([0xff, 0xfe, 0x61, 0]);
  a.write(a.log, utf16);
  await a.ok(["lessons", "add", "Use tabs"]);
  await syncAll(a, b);
  assert.match(await a.told(), /Sync is failing.*not UTF-8/);
  assert.deepEqual([Deno.readFileSync(a.log), await b.terms(), await b.rules()], [utf16, ["mutex (go)"], [
    "Use tabs: active",
  ]]);
});

syncTest("--no-sync stops it, and --sync goes on with the same remote", async (a, remote) => {
  await a.sync();
  await a.ok(["install", "--no-sync"]);
  assert.deepEqual([a.syncHook(), await a.findings(), (await a.json("status")).sync], [undefined, [], undefined]);
  await a.stop("Learn next: mutex (go)");
  await a.ok(["install", "--sync"]);
  await a.sync();
  assert.match(remote.everything(), /mutex/);
}, { machines: 1 });

syncTest("a lock that a killed push left in a remote folder clears once it is old", async (a, remote) => {
  await a.sync();
  const lock = remote.write(`${remote.address}/refs/heads/footnote-sync.lock`, "");
  await a.stop("Learn next: mutex (go)");
  await a.sync();
  assert.doesNotMatch(remote.everything(), /mutex/);
  Deno.utimeSync(lock, 1, 1);
  await a.sync();
  assert.match(remote.everything(), /mutex/);
}, { machines: 1 });

syncTest("an older version's hooks that still run are told of, until install has replaced them", async (a) => {
  for (const [day, flag] of [[0, "--no-sync"], [20, "--sync"]]) {
    a.write(`${a.data}/cache/sync.log`, "synced\n");
    assert.match(await a.on(day).told(), /older version's hooks.*footnote install/);
    assert.equal(await a.on(day + 8).told(), "");
    a.write(`${a.data}/cache/sync.log`, "synced\n");
    await a.ok(["install", flag]);
    assert.equal(await a.on(day + 9).told(), "");
  }
}, { machines: 1, installed: false });

Deno.test("a push that other machines keep overtaking is no failure yet", () => {
  const mayPass = (reason) => problemOf("push", ` ! [rejected] abc -> footnote-sync (${reason})`, true).mayPass;
  assert.deepEqual([mayPass("fetch first"), mayPass("pre-receive hook declined")], [true, false]);
});
