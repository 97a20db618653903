// Every recorded payload, given to the hook that Claude Code would give it to.
import assert from "node:assert/strict";
import { fixture, FIXTURES, headless, test } from "../support/home.ts";

const recorded = (name) => JSON.parse(fixture(`payloads/${name}.json`));
const SPEAKS = { SessionStart: /Learn next: term/, UserPromptSubmit: /^$|switched footnote off/ };

test("each recorded payload gets one JSON object or nothing, and no error", async (home) => {
  for (const name of home.files(`${FIXTURES}/payloads`)) {
    const input = fixture(`payloads/${name}`);
    const event = JSON.parse(input).hook_event_name;
    const { code, out, err } = await home.run([`--event=${event}`], { input });
    const { hookEventName = event, additionalContext = "" } = JSON.parse(out || "{}").hookSpecificOutput ?? {};
    assert.deepEqual([name, code, err, hookEventName], [name, 0, "", event]);
    assert.match(additionalContext, SPEAKS[event] ?? /^$/);
  }
  assert.deepEqual(await home.terms(), ["mutex (concurrency)", "race condition (concurrency)"]);
  assert.equal((await home.json("status")).muted, true);
});

test("FOOTNOTE_DEBUG=1 says why a hook gave nothing, and gives stack traces", async (home) => {
  const env = { FOOTNOTE_DEBUG: "1" };
  const input = JSON.stringify(recorded("user-prompt-submit"));
  assert.match((await home.run(["--event=prompt"], { input, env })).err, /debug: there is no wiki/);
  await home.ok(["off"]);
  const muted = await home.run(["--event=prompt"], { input, env });
  assert.deepEqual([muted.out, /debug: footnote is muted/.test(muted.err)], ["", true]);
  assert.match((await home.run(["--event=prompt"], { input: "[", env })).err, /not a JSON object[^]*\n +at /);
  assert.match(await home.refused(["know", "nothing"], { env }), /not in your log[^]*\n +at /);
  assert.doesNotMatch(await home.refused(["know", "nothing"]), /\n +at /);
});

test("what goes wrong with nobody watching is told at the next start, once", async (home) => {
  const config = home.write(`${home.data}/config.txt`, "terms-per-day: many\n");
  assert.equal((await home.start("script", {}, headless("script"))).message, "");
  Deno.removeSync(config);
  assert.match((await home.start("a")).message, /terms-per-day must be/);
  assert.doesNotMatch((await home.start("b")).message, /terms-per-day/);
});

test("with no arguments, the event comes from the payload", async (home) => {
  const bare = (name) => home.ok([], { input: fixture(`payloads/${name}.json`) });
  assert.match(JSON.parse(await bare("session-start-startup")).hookSpecificOutput.additionalContext, /Learn next/);
  assert.deepEqual([await bare("user-prompt-submit"), await bare("stop")], ["", ""]);
  assert.equal((await home.terms()).length, 2);
  const marked = "\ufeff" + fixture("payloads/session-start-startup.json");
  assert.match(await home.ok([], { input: marked }), /^\{.*Learn next/);
  assert.equal(await home.ok([], { input: '{"hook_event_name": "Stop", "tra' }), "");
  const unknown = { ...recorded("stop"), hook_event_name: "SubagentStop", last_assistant_message: "Learn next: a (b)" };
  assert.equal(await home.ok([], { input: JSON.stringify(unknown) }), "");
  assert.equal((await home.terms()).length, 2);
});

test("with no payload, it prints the status, even if its input never ends", async (home) => {
  for (const input of ["", "y\n", '{"a": 1}', "{"]) assert.match(await home.ok([], { input }), /^footnote is on/);
  for (const sent of ["", "{"]) {
    const options = { clearEnv: true, env: { HOME: home.path }, stdin: "piped", stdout: "piped" };
    const child = new Deno.Command(home.bin, options).spawn();
    const writer = child.stdin.getWriter();
    await writer.write(new TextEncoder().encode(sent));
    assert.match(new TextDecoder().decode((await child.output()).stdout), /^footnote is on/);
    await writer.close().catch(() => {});
  }
}, { posix: true });

function backgroundStop(home, payload) {
  return home.ok(["--event=stop", "--background"], { input: JSON.stringify({ session_id: "s1", ...payload }) });
}

test("a background hook prints nothing, and its notice comes with the next prompt, once", async (home) => {
  home.write(home.log, Uint8Array.of(0xe9));
  assert.equal(await backgroundStop(home, { last_assistant_message: "Learn next: mutex (go)" }), "");
  assert.match((await home.prompt("go on")).message, /not UTF-8/);
  assert.equal((await home.prompt("go on")).message, "");
});

test("a reply that was finished before the mute keeps its terms, however late its Stop", async (home) => {
  await home.prompt("why a lock?", "s1", { prompt_id: "1" });
  await home.prompt("footnote off", "s1", { prompt_id: "2" });
  await backgroundStop(home, { prompt_id: "1", last_assistant_message: "Learn next: mutex (go)" });
  await backgroundStop(home, { prompt_id: "2", last_assistant_message: "Learn next: muted (a)" });
  assert.deepEqual(await home.terms(), ["mutex (go)"]);
});

test("a late Stop does not obey again a control that the user has taken back", async (home) => {
  const transcript_path = home.write(`${home.path}/t.jsonl`, '{"type":"user","message":{"content":"footnote off"}}\n');
  await home.prompt("footnote off", "s1", { prompt_id: "1" });
  await home.prompt("footnote on", "s1", { prompt_id: "2" });
  await backgroundStop(home, { prompt_id: "1", transcript_path, last_assistant_message: "Muted." });
  assert.equal((await home.json("status")).muted, false);
});
