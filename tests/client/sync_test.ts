// Sync between two homes, each with the real Claude Code against a mock of the API.
import assert from "node:assert/strict";
import { BIN } from "../support/home.ts";
import { Rig, until } from "./rig.ts";
import { holds, LOG, ok, on, turn } from "./steps.ts";

Deno.test("terms, lessons and state reach a second machine's clone, in the session that is just starting", async () => {
  await using first = await Rig.create();
  await using second = await Rig.create();
  const remote = `${first.home}/remote.git`;
  await ok(first, "git", "init", "-q", "--bare", remote);
  const clones = [
    [first, first.project, "https://example.com/owner/shop.git"],
    [second, second.otherProject, "git@example.com:owner/shop"],
  ];
  for (const [rig, clone, address] of clones) {
    await ok(rig, "git", "init", "-q", clone);
    await ok(rig, "git", "-C", clone, "remote", "add", "origin", address);
    await ok(rig, BIN, "install", "--sync", remote);
  }

  const session = await first.interactive(on(0));
  await turn(first, session, "remember that prices are in cents");
  await ok(first, "sh", "-c", 'echo "Next: the checkout page" | "$0" wiki wrap-up', BIN);
  await turn(first, session, "Why a lock?", "Learn next: mutex (go)");
  await session.quit();
  await until(async () => (await ok(first, "git", "-C", remote, "log", "--all", "--patch")).includes("mutex (go)"));

  const next = await second.interactive({ ...on(1), cwd: second.otherProject });
  await until(async () => JSON.parse(await ok(second, BIN, "sync", "--json")).lastGood);
  await holds(second, LOG, "- mutex (go) · 2027-01-02");
  const sent = await turn(second, next, "Hello");
  for (const text of ["prices are in cents", "the checkout page", "- mutex (go)"]) assert.ok(sent.includes(text), text);
  assert.doesNotMatch(sent, /footnote-sync/);
  await next.quit();
});
