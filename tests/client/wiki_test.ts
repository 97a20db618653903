// The wiki, in the real Claude Code against a mock of the API.
import assert from "node:assert/strict";
import { shellWord } from "../../core/text/shell.ts";
import { BIN } from "../support/home.ts";
import { Rig } from "./rig.ts";
import { ok, oneTurn, turn } from "./steps.ts";

Deno.test("an ingested page meets a related prompt, and a wrap-up and the last reply come back in their project only", async () => {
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
  assert.doesNotMatch(unrelated, /A session ended/);
  assert.match(
    await turn(rig, second, "how big should the postgres connection pool be?"),
    /\[\[pools\]\][^]*pgbouncer/,
  );
  await turn(rig, second, "carry on", "Refunds are half done.");
  await second.type("/clear");
  await second.waitFor("the start of its last reply");
  const cleared = await turn(rig, second, "where were we?");
  assert.match(cleared, /Ship the checkout[^]*A session ended today[^]*Refunds are half done/);
  await second.quit();
  assert.doesNotMatch(await oneTurn(rig, { cwd: rig.otherProject }, "Hello"), /Ship the checkout/);
});
