// Terms, in the real Claude Code against a mock of the API.
import assert from "node:assert/strict";
import { BIN, dayAfter } from "../support/home.ts";
import { terminal } from "../support/terminal.ts";
import { Rig, until } from "./rig.ts";
import { holds, LOG, ok, on, termsWork, turn } from "./steps.ts";

Deno.test("terms work on two hooks named by hand, and a headless run is left alone", async () => {
  await using rig = await Rig.create();
  const hook = (event) => [{ hooks: [{ type: "command", command: BIN, args: [`--event=${event}`] }] }];
  await rig.write(".claude/settings.json", { hooks: { SessionStart: hook("session-start"), Stop: hook("stop") } });
  rig.api.script("Done.");
  await rig.headless("Hello");
  assert.doesNotMatch(rig.api.lastText(), /Learn next/);
  await termsWork(rig, "footnote off");
});

const HISTORY = ".claude/footnote/learning-history.tsv";

Deno.test("a hint is missed the next day, and its meaning is on review's screen and on the Anki card", async () => {
  await using rig = await Rig.create();
  await ok(rig, BIN, "install");
  const first = await rig.interactive(on(0));
  await first.waitFor("when Claude uses a term that may be new to you");
  await turn(rig, first, "Why a lock?", "I added a mutex.\n\nLearn next: mutex (go)");
  await first.quit();
  await holds(rig, LOG, "mutex (go)");

  const second = await rig.interactive(on(1));
  await second.waitFor("a recall check on 1 term is waiting");
  await turn(rig, second, "Fix the typo", "Fixed. What does **mutex** mean?");
  await turn(rig, second, "A kind of text?", "**Missed:** mutex (go): A lock that lets one thread in at a time.");
  await second.quit();
  await holds(rig, HISTORY, "described\tmutex (go)");

  using screen = terminal({ path: rig.home, bin: BIN, env: on(2).env }, ["review"]);
  await screen.shows(/1\/1 {2}mutex \(go\)/);
  screen.keys("Space");
  await screen.shows(/A lock that lets one thread in at a time\./);
  assert.match(await ok(rig, BIN, "export", "anki"), /^"mutex \(go\)"\t"A lock that lets one thread in at a time\."/m);

  const resumed = await rig.interactive({ ...on(2), args: ["--continue"] });
  await resumed.waitFor("A kind of text?");
  assert.match(await turn(rig, resumed, "footnote know mutex"), /footnote has done what the user typed/);
  await resumed.waitFor("Moved to Learned: mutex (go).");
  assert.equal(JSON.parse(await rig.read(".claude/footnote/cache/checks.json")).length, 2);
});

Deno.test("/footnote-define fills in a batch of meanings with no permission prompt", async () => {
  await using rig = await Rig.create();
  await ok(rig, BIN, "install");
  await rig.write(LOG, "## Seen once\n- mutex (go)\n- Amdahl's law (cs)\n");
  const session = await rig.interactive(on(0));
  const reply = "Defined: mutex (go): A lock.\nDefined: Amdahl's law (cs): A limit on speed-up.";
  assert.match(await turn(rig, session, "/footnote-define", reply), /Defined: term \(tag\)[^]*"Amdahl's law \(cs\)"/);
  await holds(rig, HISTORY, "A limit on speed-up.");
  assert.doesNotMatch(await session.screen(), /Do you want to proceed|permission/i);
  const meanings = JSON.parse(await ok(rig, BIN, "list", "--json")).map(({ meaning }) => meaning);
  assert.deepEqual(meanings, ["A lock.", "A limit on speed-up."]);
});

Deno.test("Stops that run after the client has quit, last turn first, lose no term, review or verdict", async () => {
  await using rig = await Rig.create();
  await rig.write(LOG, "## Seen once\n- mutex (go)\n- reflog (git)\n");
  // Each Stop waits for the test to run it, so that its place in the order is certain.
  const script =
    '#!/bin/sh\ncat > "$HOME/stop.$$"\nuntil [ -e "$HOME/go.$$" ]; do sleep 0.1; [ -d "$HOME" ] || exit; done\n' +
    '"$1" --event=stop --background < "$HOME/stop.$$" && rm "$HOME/stop.$$"\n';
  const held = await rig.write("held", script, 0o755);
  const hook = (command, args, async) => [{ hooks: [{ type: "command", command, args, async }] }];
  const hooks = {
    SessionStart: hook(BIN, ["--event=session-start"]),
    Stop: hook(held, [BIN], true),
    SessionEnd: hook(BIN, ["--event=session-end", "--background"], true),
  };
  await rig.write(".claude/settings.json", { hooks });
  const session = await rig.interactive(on(0));
  await turn(rig, session, "Fix it", "What are a mutex and the reflog?\n\nLearn next: futex (os)");
  await turn(rig, session, "The first is text", "Missed: mutex (go): A lock.");
  await session.quit();
  await holds(rig, ".claude/footnote/cache/checks.json", '"isHolding":false');

  const waiting = () =>
    [...Deno.readDirSync(rig.home)].map(({ name }) => name).filter((name) => name.startsWith("stop."));
  for (const text of ["Missed", "Learn next"]) {
    const name = waiting().find((name) => Deno.readTextFileSync(`${rig.home}/${name}`).includes(text));
    await rig.write(name.replace("stop", "go"), "");
    await until(() => !waiting().includes(name));
  }
  const terms = JSON.parse(await ok(rig, BIN, "list", "--json"));
  assert.deepEqual(terms.map(({ name, due, meaning }) => [name, due, meaning]), [
    ["mutex", dayAfter(1), "A lock."],
    ["reflog", dayAfter(3), null],
    ["futex", dayAfter(1), null],
  ]);
});
