// What a finished reply brings. It is all that is needed to do that work later, so it is also the inbox's format.
import type { Sighting } from "./history.ts";

export interface Turn {
  session: string;
  time: number;
  terms: ({ text: string } & Sighting)[];
  recalled: string[];
  missed: string[];
}
