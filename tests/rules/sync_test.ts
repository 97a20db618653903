import assert from "node:assert/strict";
import * as fc from "fast-check";
import { readLessonFile, withLessons } from "../../core/lessons/formats/lesson_file.ts";
import { newsOf, stepsFor } from "../../core/sync/compare.ts";
import { joinPackets } from "../../core/sync/packets.ts";
import { problemOf } from "../../core/sync/rules/failures.ts";
import { judge } from "../../core/sync/rules/lesson_damage.ts";
import { looksCutOff, mergeCleanly, mergeLines } from "../../core/sync/rules/text.ts";
import { afterFailure, isLasting } from "../../core/sync/status.ts";

const LISTS = { merge: (base, a, b) => ({ value: { text: mergeLines(base?.text, a.text, b.text) } }) };

/** A machine that holds one list. A sync sends it its news, and gives it `packets`. */
function syncList(machine, packets) {
  const holding = { items: new Map(machine.text ? [["list", { text: machine.text }]] : []), wasRemoved: () => true };
  const known = joinPackets([...machine.packets, ...packets]);
  const news = newsOf(LISTS, known, holding, machine.seen);
  machine.packets = [known, news];
  machine.seen = [...news.seen];
  for (const { after, heads } of stepsFor(LISTS, joinPackets(machine.packets), holding, news.seen).steps) {
    machine.text = after?.text ?? "";
    machine.seen = heads;
  }
}

Deno.test("whoever hears from whom, in whatever order, all end with the same text and every line that was kept", async () => {
  const step = fc.record({
    who: fc.nat(3),
    from: fc.nat(3),
    does: fc.constantFrom("add", "add", "remove", "sync", "sync"),
  });
  const property = fc.property(fc.array(step, { minLength: 10, maxLength: 40 }), (steps) => {
    const machines = [0, 1, 2, 3].map(() => ({ text: "", seen: [], packets: [] }));
    const kept = new Set();
    for (const [serial, { who, from, does }] of steps.entries()) {
      const machine = machines[who];
      if (does === "sync") syncList(machine, machines[from].packets);
      if (does === "add") machine.text += `${serial}\n`;
      if (does === "add") kept.add(`${serial}`);
      if (does !== "remove") continue;
      for (const line of machine.text.split("\n")) kept.delete(line);
      machine.text = "";
    }
    for (const machine of machines) syncList(machine, []);
    const all = machines.flatMap(({ packets }) => packets);
    for (const [at, machine] of machines.entries()) syncList(machine, at % 2 ? all : all.toReversed());
    for (const machine of machines) assert.equal(machine.text, machines[0].text);
    assert.ok(kept.isSubsetOf(new Set(machines[0].text.split("\n"))));
    if (!kept.size) assert.equal(machines[0].text, "");
  });
  await fc.assert(property, { seed: 15, numRuns: 300 });
});

Deno.test("texts merge by line, whatever their line ends", () => {
  assert.equal(mergeCleanly("a\n\nb\n", "A\r\n\r\nb\r\n", "a\n\nB"), "A\r\n\r\nB\r\n");
  assert.equal(mergeCleanly("a\n", "b\n", "c\n"), undefined);
  assert.equal(mergeCleanly(undefined, "a\n", "a\nb\n"), "a\nb\n");
  assert.equal(mergeCleanly(undefined, "a\nb\n", "a\nc\n"), undefined);
  assert.equal(mergeLines("x: 1\ny: 1\n", "x: 2\ny: 1\n", "x: 1\ny: 2\n"), "x: 2\ny: 2\n");
});

Deno.test("a text is cut off if it lost most of its end or stops in mid-line, and edited otherwise", () => {
  const before = "# Title\n\nOne line here.\nTwo lines.\n";
  for (const now of ["", "# Title\n", "# Title\n\nOne line here.\nTw"]) assert.ok(looksCutOff(before, now), now);
  for (const now of ["# Title\n\nOne line here.\n", before.trimEnd(), "# Other\n"]) {
    assert.ok(!looksCutOff(before, now));
  }
  assert.ok(!looksCutOff("Saved with no line end, and more", "Saved with no line end"));
});

function verdictOn(before, now) {
  return judge(readLessonFile(before, "general", []), readLessonFile(now, "general", []));
}

Deno.test("wherever a file of lessons is cut, no part of a lesson is believed, and at most the last is deleted", () => {
  const typed =
    "### Never deploy without a backup\nNot even once.\n\n### Use tabs\n**Example**:\n```\n\tx\n```\n\n### Be brief\n";
  const lessons = readLessonFile(typed, "general", []).entries.map(({ lesson }) => ({ ...lesson, project: "~/shop" }));
  const written = withLessons(readLessonFile("", "general", []), lessons, new Set());
  for (const before of [written, "# Rules\n\n- Never deploy without a backup\n- Use tabs\n- Be brief\n"]) {
    const whole = readLessonFile(before, "general", []).entries;
    for (let length = 0; length < before.length; length++) {
      const now = before.slice(0, length);
      const { deleted, fragment } = verdictOn(before, now);
      const believed = readLessonFile(now, "general", []).entries.filter(({ lesson }) => lesson.id !== fragment);
      for (const [at, { lesson }] of believed.entries()) assert.deepEqual(lesson, whole[at].lesson, now);
      const isDeletion = now.trimEnd() === before.slice(0, whole[2].place.start).trimEnd();
      assert.deepEqual(deleted, isDeletion ? [whole[2].lesson.id] : [], now);
    }
  }
});

Deno.test("a bullet that is deleted, or reworded to a shorter one, is gone", () => {
  const before = "- One\n- Two\n- Three words here\n";
  assert.equal(verdictOn(before, "- Three words here\n").deleted.length, 2);
  assert.deepEqual(verdictOn(before, "- One\n- Two\n- Three\n").fragment, undefined);
  assert.equal(verdictOn(before, "- One\n- Two\n- Three\n").deleted.length, 1);
});

Deno.test("being offline may pass, and no other failure does", () => {
  const mayPass = (step, output) => !!problemOf(step, output, true).mayPass;
  const fromSsh = "\nfatal: Could not read from remote repository.";
  for (const step of ["fetch", "push"]) {
    assert.ok(mayPass(step, "fatal: unable to access 'https://example.com/': Could not resolve host: example.com"));
    assert.ok(mayPass(step, `ssh: connect to host example.com port 22: Network is unreachable${fromSsh}`));
    assert.ok(!mayPass(step, `git@example.com: Permission denied (publickey).${fromSsh}`));
    assert.ok(!mayPass(step, `ERROR: Repository not found.${fromSsh}`));
    assert.ok(!mayPass(step, "fatal: write error: No space left on device"));
  }
  const refused = afterFailure({}, problemOf("push", "declined", true), 0);
  assert.ok(isLasting(afterFailure(refused, problemOf("fetch", "timed out", true), 1).failure));
});
