// The real Claude Code runs the built program, against a mock of the API.
import assert from "node:assert/strict";
import { BIN, dayAfter, ROOT } from "../support/home.ts";
import { shellWord } from "../../core/text/shell.ts";
import { Rig, until } from "./rig.ts";

const LOG = ".claude/footnote/learning-log.md";
const on = (days) => ({ env: { FOOTNOTE_NOW: dayAfter(days) } });
const holds = (rig, path, text) => until(() => rig.read(path).then((file) => file.includes(text), () => false));

async function ok(rig, program, ...args) {
  const { code, stdout, stderr } = await rig.exec(program, { args });
  assert.equal(code, 0, stdout + stderr);
  return stdout;
}

let turns = 0;

/** Types a prompt, lets Claude give the scripted replies, and returns all that reached the model. */
async function turn(rig, session, prompt, ...replies) {
  const mark = `Turn ${++turns} is over.`;
  rig.api.script(...replies.slice(0, -1), `${mark}\n\n${replies.at(-1) ?? ""}`);
  await session.type(prompt);
  await session.waitFor(mark);
  return rig.api.lastText();
}

async function oneTurn(rig, launch, prompt, ...replies) {
  const session = await rig.interactive(launch);
  const sent = await turn(rig, session, prompt, ...replies);
  await session.quit();
  return sent;
}

/** A term is met, logged in that same turn, asked the next day and missed; then `mute` stops it all. */
async function termsWork(rig, mute) {
  const first = await rig.interactive(on(0));
  assert.match(await turn(rig, first, "Why a lock?", "Learn next: mutex (go)"), /Learn next: term \(tag\)/);
  await holds(rig, LOG, "- mutex (go) · 2027-01-02");
  await first.quit();

  const second = await rig.interactive(on(1));
  assert.match(await turn(rig, second, "Hello"), /Recall check[^]*- mutex \(go\)/);
  await turn(rig, second, "No idea", "Missed: mutex (go)");
  await holds(rig, ".claude/footnote/learning-history.tsv", "missed\tmutex (go)");
  await turn(rig, second, mute);
  await holds(rig, ".claude/footnote/active", "off");
  await second.quit();

  assert.doesNotMatch(await oneTurn(rig, on(2), "Hello", "Learn next: muted (a)"), /Learn next|mutex/);
  assert.doesNotMatch(await rig.read(LOG), /muted/);
}

Deno.test("terms work on two hooks named by hand, and a headless run is left alone", async () => {
  await using rig = await Rig.create();
  const hook = (event) => [{ hooks: [{ type: "command", command: BIN, args: [`--event=${event}`] }] }];
  await rig.write(".claude/settings.json", { hooks: { SessionStart: hook("session-start"), Stop: hook("stop") } });
  rig.api.script("Done.");
  await rig.headless("Hello");
  assert.doesNotMatch(rig.api.lastText(), /Learn next/);
  await termsWork(rig, "footnote off");
});

Deno.test("a new user clones, builds, installs and uninstalls", async () => {
  await using rig = await Rig.create();
  const [clone, program] = [`${rig.home}/clone`, `${rig.home}/apps/footnote`];
  for (
    const [command, ...args] of [["git", "clone", "-q", `file://${ROOT}`, clone], [
      Deno.execPath(),
      "task",
      "--cwd",
      clone,
      "-c",
      `${clone}/deno.json`,
      "build",
      "--launcher",
    ]]
  ) {
    assert.ok((await new Deno.Command(command, { args }).output()).success, command);
  }
  await Deno.rename(`${clone}/dist`, `${rig.home}/apps`);
  await Deno.remove(clone, { recursive: true });
  const settings = '{\n    "env": {"A": "1"}\n}\n';
  await rig.write(".claude/settings.json", settings);
  await ok(rig, program, "install");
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

Deno.test("a lesson reaches the model next time, a scoped one with its file, and neither in another project", async () => {
  await using rig = await Rig.create();
  await ok(rig, BIN, "install");
  await ok(rig, BIN, "lessons", "add", "Migrations are append-only", "--paths", "*.sql");
  const first = await rig.interactive();
  await turn(rig, first, "remember that prices are in cents");
  await first.waitFor("To undo: footnote lessons reject");
  await first.quit();
  for (const cwd of [rig.project, rig.otherProject]) {
    const file_path = await rig.write(`${cwd}/a.sql`, "select 1");
    const session = await rig.interactive({ cwd });
    const [before, after] = [
      await turn(rig, session, "Hello"),
      await turn(rig, session, "Read it", [{ tool: "Read", input: { file_path } }], ""),
    ];
    const known = [/in cents/.test(before), /append-only/.test(before), /append-only/.test(after)];
    assert.deepEqual(known, cwd === rig.project ? [true, false, true] : [false, false, false]);
    await session.quit();
  }

  const session = await rig.interactive();
  const run = (words) => [{ tool: "Bash", input: { command: `${shellWord(BIN)} lessons ${words}` } }];
  rig.api.script(run("propose 'Keep functions short'"), run("accept 123abc"));
  await session.type("/lessons-analyze");
  await session.waitFor(/lessons accept 123abc[^]*Do you want to proceed/);
  assert.match(await ok(rig, BIN, "lessons", "list", "--pending"), /Keep functions short/);
});

Deno.test("an ingested page meets a related prompt, and a wrap-up comes back in its project only", async () => {
  await using rig = await Rig.create();
  await ok(rig, BIN, "install");
  const run = (
    words,
    text,
  ) => [{ tool: "Bash", input: { command: `${shellWord(BIN)} wiki ${words} <<'END'\n${text}\nEND` } }];
  const first = await rig.interactive();
  const page = '---\ntitle: "Postgres connection pools"\n---\nPut pgbouncer in front.\n\nSource: [[sources/pool]]';
  await turn(
    rig,
    first,
    "/wiki-ingest Amdahl's (pool) notes",
    run("put sources/pool", "Raw text."),
    run("put pools", page),
    "",
  );
  await turn(rig, first, "/wiki-wrap-up", run("wrap-up", "## Next\n- Ship the checkout"), "");
  await first.quit();

  const second = await rig.interactive();
  const unrelated = await turn(rig, second, "make the header sticky");
  assert.deepEqual([/Ship the checkout/.test(unrelated), /pgbouncer/.test(unrelated)], [true, false]);
  assert.match(
    await turn(rig, second, "how big should the postgres connection pool be?"),
    /\[\[pools\]\][^]*pgbouncer/,
  );
  await second.quit();
  assert.doesNotMatch(await oneTurn(rig, { cwd: rig.otherProject }, "Hello"), /Ship the checkout/);
});
