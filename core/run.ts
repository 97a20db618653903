import { type Config, readConfig } from "./config.ts";
import { Fault } from "./errors.ts";
import { locate, type Paths } from "./store/paths.ts";
import { type Grants, narrow } from "./store/sandbox.ts";
import { type Day, dayOf } from "./time.ts";

/** Something the user should hear once. A notice with an id that was told lately is not told again. */
export interface Notice {
  id: string;
  text: string;
}

/** What every hook and command works with. */
export interface Run {
  paths: Paths;
  now: Date;
  today: Day;
  config: Config;
  /** Lanes add to this and never print. */
  notices: Notice[];
}

function clock(): Date {
  const given = Deno.env.get("FOOTNOTE_NOW");
  if (!given) return new Date();
  const now = new Date(given.length === 10 ? `${given}T12:00` : given);
  if (/^\d{4}-/.test(given) && !isNaN(now.getTime())) return now;
  throw new Fault(`FOOTNOTE_NOW must be an ISO time such as 2027-01-02T09:00, not "${given}".`);
}

export function findPaths(): Paths {
  return locate((name) => Deno.env.get(name), Deno.build.os);
}

/** Narrows the sandbox to the data folder and to `grants`, and reads the settings. */
export function begin(paths: Paths, grants: Grants = {}): Run {
  narrow(paths, grants);
  const now = clock();
  const { config, problems } = readConfig(paths);
  const notices = problems.map((text) => ({ id: text, text }));
  return { paths, now, today: dayOf(now), config, notices };
}
