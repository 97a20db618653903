import assert from "node:assert/strict";
import * as fc from "fast-check";
import { eventsOf, rowOf } from "../../core/terms/formats/history.ts";
import { keyOf } from "../../core/terms/rules/events.ts";
import { PROGRESS_KINDS } from "../../core/terms/rules/ladder.ts";
import { replay } from "../../core/terms/rules/schedule.ts";

const TERMS = ["a (x)", "A (y)", "b (x)", "c (x)"];
const term = fc.constantFrom(...TERMS);
const when = { term, time: fc.constantFrom("2027-01-02T09:00:00", "2027-01-03T09:00:00"), serial: fc.nat(3) };
const kind = (...kinds) => fc.constantFrom(...kinds);
const event = fc.oneof(
  fc.record({ ...when, kind: kind("met", "flagged"), mark: kind("m"), project: kind(""), sentence: kind("", "s") }),
  fc.record({ ...when, kind: kind("described", "defined"), meaning: kind("", "one", "two") }),
  fc.record({ ...when, kind: kind("renamed"), to: term }),
  fc.record({ ...when, kind: kind("kept-apart", "dropped", "readded") }),
  fc.record({
    ...when,
    kind: kind(...PROGRESS_KINDS),
    changes: fc.integer({ min: 1, max: 3 }),
    stage: fc.integer({ min: -1, max: 5 }),
    due: kind("", "never", "2027-02-01"),
    met: kind("", "2027-01-01"),
  }),
);

Deno.test("rows read back as written, and give one state in any order", async () => {
  const orders = fc.array(event, { maxLength: 14, size: "max" })
    .chain((events) => fc.tuple(fc.constant(events), fc.shuffledSubarray(events, { minLength: events.length })));
  await fc.assert(
    fc.property(orders, ([events, shuffled]) => {
      assert.deepEqual(eventsOf(events.map(rowOf)), events.map((event) => ({ ...event })));
      const [one, other] = [events, shuffled].map((order) => replay(eventsOf(order.map(rowOf))));
      assert.deepEqual(one, other);
      assert.deepEqual(TERMS.map((text) => keyOf(one, text)), TERMS.map((text) => keyOf(other, text)));
    }),
    { seed: 42, numRuns: 1000 },
  );
});

const rows = (...cells) => replay(eventsOf(cells.map((row) => `2027-01-0${row.replaceAll("|", "\t")}\t.`)));

Deno.test("of two machines at one count, the answer stands and not the later silence", () => {
  const { terms } = rows("2|missed|a|2|0|2027-01-03||5", "3|shown|a|2|2|2027-01-10||6");
  assert.equal(terms.get("a").due, "2027-01-03");
});

Deno.test("a hint on another machine undoes neither a drop nor a merge", () => {
  const history = rows("2|dropped|a|1", "2|renamed|b|c|2", "3|met|a|m|||3", "3|met|b|m|||4");
  assert.deepEqual([history.terms.get("a").section, keyOf(history, "b")], ["dropped", "c"]);
});

Deno.test("a merge is not undone by another machine's drop of the old spelling", () => {
  assert.equal(rows("2|dropped|a|1", "3|renamed|a|b|2").terms.get("b").section, "gone");
  assert.equal(rows("3|dropped|a|2", "2|renamed|a|b|1").terms.get("b").section, "gone");
});

Deno.test("in format 1 a renamed spelling could become a new term, and a rename could be taken back", () => {
  const reused = rows("2|shown|a|1|1|2027-01-05|", "3|renamed|a|b", "4|met|a|m||");
  assert.deepEqual([reused.terms.get("a").stage, reused.terms.get("b").stage], [-1, 1]);
  const back = rows("2|shown|a|1|1|2027-01-05|", "3|renamed|a|b", "4|renamed|b|a", "5|flagged|a|m||");
  assert.deepEqual([[...back.terms.keys()], back.terms.get("a").stage], [["a"], 1]);
});
