import { say } from "../../core/output.ts";

/** The share of the cases for which something holds. It prints the figures. */
export async function share(what, cases, holds) {
  let amount = 0;
  for (const row of cases) amount += Number(await holds(row));
  say(`${what}: ${amount} of ${cases.length}`);
  return amount / cases.length;
}
