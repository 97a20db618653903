// The moments at which a sync could lose or revive something, one at a time.
import assert from "node:assert/strict";
import { readConfig } from "../../core/config.ts";
import { Busy } from "../../core/errors.ts";
import { locate } from "../../core/store/paths.ts";
import { carry } from "../../core/sync/carried.ts";
import { filesKind } from "../../core/sync/files/kind.ts";
import { LESSONS } from "../../core/sync/lessons.ts";
import { syncAll, syncTest } from "../support/sync.ts";

function runOf(machine) {
  const paths = locate((name) => name === "HOME" ? machine.path : undefined, Deno.build.os);
  return { paths, now: new Date(), today: "2027-01-02", config: readConfig(paths).config, notices: [] };
}

const pages = (machine) => machine.files(machine.folder(".claude/footnote/wiki/pages"));

syncTest("what is written between sync's reading and its saving is never overwritten or brought back", async (a) => {
  await a.ok(["lessons", "add", "Use tabs"]);
  for (const slug of ["edited", "removed"]) await a.put(slug, "# Before\n");
  const run = runOf(a);
  const files = filesKind(run.paths);
  const heldLessons = await LESSONS.read(run);
  const heldFiles = await files.read(run);
  const [lesson] = heldLessons.items.values();
  const [edited, removed] = heldFiles.items.values();
  await a.ok(["lessons", "reject", lesson.id]);
  await a.put("edited", "# Meanwhile\n");
  await a.ok(["wiki", "remove", "removed"]);

  await assert.rejects(LESSONS.save(run, heldLessons, [{ key: lesson.id, after: { ...lesson, reinforced: 1 } }]), Busy);
  const changes = [{ key: edited.path, before: edited, after: null }, { key: removed.path, after: removed }];
  assert.equal((await files.save(run, heldFiles, changes, [])).size, 2);
  assert.deepEqual([await a.rules(), pages(a)], [["Use tabs: rejected"], ["edited.md"]]);
}, { machines: 1, installed: false });

syncTest("a removal whose packet is cut off before any push has carried it still arrives", async (a, b, remote) => {
  await a.put("a", "# Before\n");
  await syncAll(a, b);
  const sent = a.files(`${a.data}/sync/carried`);
  Deno.chmodSync(remote.write(`${remote.address}/hooks/pre-receive`, "#!/bin/sh\nexit 1\n"), 0o755);
  await a.ok(["wiki", "remove", "a"]);
  await a.sync();
  for (const file of a.files(`${a.data}/sync/carried`).filter((file) => !sent.includes(file))) {
    Deno.truncateSync(`${a.data}/sync/carried/${file}`, 5);
  }
  Deno.removeSync(`${remote.address}/hooks/pre-receive`);
  await syncAll(a, b);
  assert.deepEqual([pages(a), pages(b)], [[], []]);
});

syncTest("a page that is removed before the first sync stays removed, unless the remote's is another", async (a, b) => {
  for (const machine of [a, b]) {
    await machine.put("same", "# Same\n");
    await machine.put("other", `# Written in ${machine.path}\n`);
  }
  await a.sync();
  for (const slug of ["same", "other"]) await b.ok(["wiki", "remove", slug]);
  await syncAll(b, a);
  assert.deepEqual([pages(a), pages(b)], [["other.md"], ["other.md"]]);
});

syncTest("a machine that has lost sync's memory takes the newer text, with no conflict", async (a, b) => {
  for (const text of ["# First\n", "# Second\n", "# Third\n"]) {
    await b.sync();
    await a.put("a", text);
    await a.sync();
  }
  Deno.removeSync(`${b.data}/sync`, { recursive: true });
  await b.sync();
  assert.deepEqual([b.read(`${b.wiki}/pages/a.md`), await b.told()], ["# Third\n", ""]);
});

syncTest("an altered or cut-off packet holds back the pages that it might hide", async (a, b, remote) => {
  a.write(`${a.wiki}/.footnoteignore`, "diary.md\n");
  await a.sync();
  const [packet] = a.files(`${a.data}/sync/carried/files`);
  a.write(`${a.wiki}/pages/diary.md`, "# Diary\n");
  await a.sync();
  for (const [from, to] of [["wiki", "WIKI"], [/"rows"[^]*/, ""]]) {
    remote.tamper("footnote-sync", (clone) => b.edit(`${clone}/files/${packet}`, from, to));
    await b.sync();
    assert.deepEqual([pages(b), (await b.findings())[0].level], [[], "note"]);
  }
});

syncTest("a newer version's packet is told, and not guessed at", async (a, b) => {
  carry(runOf(a).paths, "lessons", JSON.stringify({ format: 2 }));
  await syncAll(a, b);
  assert.match(await b.told(), /newer footnote/);
});

syncTest("syncs that never finish are told after some days", async (a) => {
  const onlyBegin = (day) => a.on(day).ok(["sync", "begin", "start"]);
  for (const day of [0, 9]) await onlyBegin(day);
  assert.equal(await a.told(), "");
  await onlyBegin(10);
  assert.match(await a.told(), /stopped before it had finished/);
}, { machines: 1 });
