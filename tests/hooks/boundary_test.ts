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
