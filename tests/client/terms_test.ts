// Terms, in the real Claude Code against a mock of the API.
import assert from "node:assert/strict";
import { BIN } from "../support/home.ts";
import { Rig } from "./rig.ts";
import { termsWork } from "./steps.ts";

Deno.test("terms work on two hooks named by hand, and a headless run is left alone", async () => {
  await using rig = await Rig.create();
  const hook = (event) => [{ hooks: [{ type: "command", command: BIN, args: [`--event=${event}`] }] }];
  await rig.write(".claude/settings.json", { hooks: { SessionStart: hook("session-start"), Stop: hook("stop") } });
  rig.api.script("Done.");
  await rig.headless("Hello");
  assert.doesNotMatch(rig.api.lastText(), /Learn next/);
  await termsWork(rig, "footnote off");
});
