import type { Day } from "../../time.ts";

/** Whether a page is past the day by which it was to be checked. */
export function isStale(page: { verifyBy: Day }, today: Day): boolean {
  return page.verifyBy !== "" && page.verifyBy < today;
}
