import assert from "node:assert/strict";
import { ORDERS, simulate, USES } from "../../scripts/simulate.ts";

Deno.test("in a simulated half year, a backlog does not stall the ladder", () => {
  const [ours, baseline] = [simulate(USES.usual, ORDERS.footnote), simulate(USES.usual, ORDERS.baseline)];
  assert.deepEqual([ours.met, baseline.graduated], [780, 0]);
  assert.ok(ours.graduated >= 90 && ours.retained >= 1.4 * baseline.retained);
});
