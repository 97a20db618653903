/** Something the user can put right. Its message is written for them and names the remedy. */
export class Fault extends Error {}

/** Another process held a lock for longer than this one could wait. Trying again later is the remedy. */
export class Busy extends Fault {}

export function explain(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
