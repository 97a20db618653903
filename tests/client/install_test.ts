// Installing, in the real Claude Code against a mock of the API.
import assert from "node:assert/strict";
import { BIN, dayAfter, ROOT } from "../support/home.ts";
import { DENO_DIR } from "../support/install.ts";
import { Rig } from "./rig.ts";
import { holds, LOG, ok, on, oneTurn, termsWork, turn } from "./steps.ts";

const SETTINGS = ".claude/settings.json";

async function editHandlers(rig, edit) {
  const settings = JSON.parse(await rig.read(SETTINGS));
  for (const group of Object.values(settings.hooks).flat()) group.hooks = group.hooks.map(edit);
  await rig.write(SETTINGS, settings);
}

Deno.test("a new user clones, sets up, deletes the clone and uninstalls", async () => {
  await using rig = await Rig.create();
  const clone = `${rig.home}/clone`;
  const program = `${rig.home}/.local/bin/footnote`;
  const settings = '{\n    "env": {"A": "1"}\n}\n';
  await rig.write(SETTINGS, settings);
  await ok(rig, "git", "clone", "-q", `file://${ROOT}`, clone);
  const setup = await rig.exec(Deno.execPath(), { args: ["task", "setup"], cwd: clone, env: { DENO_DIR } });
  assert.equal(setup.code, 0, setup.stdout + setup.stderr);
  await Deno.remove(clone, { recursive: true });
  await termsWork(rig, "/learn off");
  await ok(rig, program, "on");
  const session = await rig.interactive({ env: { FOOTNOTE_NOW: dayAfter(2) } });
  assert.match(await turn(rig, session, "/footnote-review"), /The user asks for a recall check[^]*- mutex \(go\)/);
  await session.quit();
  assert.doesNotMatch(await ok(rig, program, "doctor"), /^(?:note|broken)/m);
  await ok(rig, program, "uninstall");
  assert.equal(await rig.read(".claude/settings.json"), settings);
});

Deno.test("the plugin validates, says when the program is missing, and does the same job", async () => {
  await using rig = await Rig.create();
  for (
    const args of [["validate", ROOT], ["validate", `${ROOT}/hooks/plugin`], ["marketplace", "add", ROOT], [
      "install",
      "footnote@footnote",
    ]]
  ) {
    const { code, stdout, stderr } = await rig.claude({ args: ["plugin", ...args] });
    assert.ok(code === 0 && !stdout.includes("with warnings"), stdout + stderr);
  }
  const session = await rig.interactive();
  await session.waitFor("needs the footnote program on your PATH");
  await session.quit();
  await Deno.mkdir(`${rig.home}/bin`);
  await Deno.symlink(BIN, `${rig.home}/bin/footnote`);
  rig.env.PATH += `:${rig.home}/bin`;
  await termsWork(rig, "/learn off");
  assert.match(await ok(rig, BIN, "doctor"), /registered in the plugin/);
});

const QUITS = {
  "/exit": (session) => session.quit(),
  "Ctrl-C twice": async (session) => {
    await session.keys("C-c");
    await session.waitFor(/again/);
    await session.keys("C-c");
    await session.waitFor("The client ended");
  },
};

for (const [way, quit] of Object.entries(QUITS)) {
  Deno.test(`no term, review or verdict is lost when the user quits at once with ${way}`, async () => {
    await using rig = await Rig.create();
    await ok(rig, BIN, "install");
    // The Stops are held back until the client has gone and SessionEnd has run, and then run last first.
    const script = `#!/bin/sh
      echo >>~/stops; n=$(($(wc -l <~/stops))); touch ~/begun$n
      until [ -e ~/after$((n + 1)) ] || [ ! -d ~ ]; do sleep 0.05; done
      '${BIN}' "$@"; touch ~/after$n`;
    const late = await rig.write("late/footnote", script, 0o755);
    await editHandlers(rig, (hook) => hook.args[0] === "--event=stop" ? { ...hook, command: late, timeout: 60 } : hook);
    await rig.write(LOG, "## Seen once\n- mutex (go) · 2026-12-20\n- reflog (git) · 2026-12-20\n");

    const session = await rig.interactive(on(0));
    await turn(rig, session, "Hello", "Learn next: lockfile (npm)\n\nRecall check: what do mutex and reflog mean?");
    await holds(rig, "begun1", "");
    await turn(rig, session, "Mutex? No idea", "Missed: mutex (go): a lock that one thread holds at a time");
    await holds(rig, "begun2", "");
    await quit(session);
    await holds(rig, ".claude/footnote/cache/hooks/session-end.json", "time");
    assert.doesNotMatch(await rig.read(LOG), /lockfile/);
    await rig.write("after3", "");
    await holds(rig, "after1", "");

    const terms = JSON.parse((await rig.exec(BIN, { args: ["list", "--json"], ...on(0) })).stdout);
    const due = Object.fromEntries(terms.map(({ term, due }) => [term, due]));
    assert.ok("lockfile (npm)" in due && due["reflog (git)"] > dayAfter(1), JSON.stringify(due));
    assert.match(await rig.read(".claude/footnote/learning-history.tsv"), /missed\tmutex \(go\)/);
    assert.equal(due["mutex (go)"], dayAfter(1));
  });
}

Deno.test("terms work in a client that drops the hooks' arguments", async () => {
  await using rig = await Rig.create();
  await ok(rig, BIN, "install");
  await editHandlers(rig, (hook) => ({ ...hook, args: undefined }));
  await termsWork(rig, "footnote off");
  assert.doesNotMatch(rig.api.lastText(), /Due today/);
});

Deno.test("doctor fails after a session whose Stop hook did not start, and not after one with no prompt", async () => {
  await using rig = await Rig.create();
  await ok(rig, BIN, "install");
  const broken = await rig.write("broken/footnote", "#!/bin/sh\nexit 1\n", 0o755);
  await editHandlers(rig, (hook) => hook.args[0] === "--event=stop" ? { ...hook, command: broken } : hook);
  await (await rig.interactive()).quit();
  await rig.headless("Hello");
  await ok(rig, BIN, "doctor");
  await oneTurn(rig, {}, "Hello");
  const { code, stdout } = await rig.exec(BIN, { args: ["doctor"] });
  assert.deepEqual([code, /never have: (.*)/.exec(stdout)?.[1]], [1, "stop."]);
});
