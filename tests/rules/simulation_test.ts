import assert from "node:assert/strict";
import { ORDERS, simulate, USES } from "../../scripts/simulate.ts";

Deno.test("the simulated half year of usual use gives the figures in the docs", () => {
  const figures = (answers, order) => Object.values(simulate({ ...USES.usual, answers }, order));
  assert.deepEqual(figures(false, ORDERS.footnote), [780, 102, 63, 366]);
  assert.deepEqual(figures(false, ORDERS.baseline), [780, 0, 26, 387]);
  assert.deepEqual(figures(true, ORDERS.footnote), [780, 139, 6, 363]);
});
