// What the wiki keeps as JSON in the cache folder.
import type { Day } from "../../time.ts";

/** The front matter of a state page that had this stamp. */
export interface StateEntry {
  path: string;
  stamp: string;
  isHidden: boolean;
  /** The id of its project, or a folder. */
  scope: string;
  /** Empty for the main checkout. */
  worktree: string;
  updated: Day;
  /** The time of the wrap-up in UTC; empty if the page came about in another way. */
  wrappedUp: string;
  verifyBy: Day;
}

/** What a hook needs to know of the wiki, so that it loads neither SQLite nor YAML while nothing changes. */
export interface Catalog {
  /** Of every page's name and stamp. */
  fingerprint: string;
  files: number;
  states: StateEntry[];
}

/** The last reply in a checkout since its wrap-up. */
export interface LastSession {
  session: string;
  /** In UTC. */
  time: string;
  /** The folder that Claude was in. */
  folder: string;
  transcript?: string;
  gist: string;
}
