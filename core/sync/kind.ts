// What sync needs to know of each kind of thing that travels: terms, lessons and files.
import type { Run } from "../run.ts";
import type { Paths } from "../store/paths.ts";
import type { Merge } from "./rules/versions.ts";

/** What a data folder holds of one kind. */
export interface Holding<Value> {
  items: Map<string, Value>;
  /** The keys of those that lie behind a symlink, and so are neither sent nor changed. */
  linked?: string[];
  /** Why some could not be read. The others still travel. */
  errors?: unknown[];
  /** Rows of history, which are only ever added. */
  rows?: string[];
  /** For the next reading, which can then tell what has happened in between. */
  memo?: unknown;
  /** Whether an item that is missing was taken away on purpose. `last` is what it was at the last sync. */
  wasRemoved?(key: string, last: Value): boolean;
  /** Whether the removal is known to have taken away exactly this value. */
  wasRemovedAs?(key: string, value: Value): boolean;
  /** Whether an item that differs from `last` is only what damage has left of it. */
  isCutOff?(last: Value, now: Value): boolean;
}

export interface Change<Value> {
  key: string;
  before?: Value;
  /** Null removes it. */
  after: Value | null;
}

export interface Kind<Value, Held extends Holding<Value> = Holding<Value>> {
  /** Its folder among the carried files. */
  name: string;
  /** The live folder. If that is a symlink, what lies behind it is kept in step some other way, or not meant to be. */
  folder?(paths: Paths): string;
  /** Whether a value from the remote is well formed and safe to write. */
  isSound(value: Value, key: string): boolean;
  read(run: Run, memo: unknown): Held | Promise<Held>;
  /** For things that history can rename, join or drop: the key that one has after these rows, if it has any. */
  keysAfter?(rows: string[]): (key: string) => string | undefined;
  merge: Merge<Value>;
  /** Saves under the lane's lock, unless something has changed since `held` was read. Returns the errors by key. */
  save(run: Run, held: Held, changes: Change<Value>[], rows: string[]): Promise<Map<string, unknown>>;
  /** What the user is told of things that were missing or cut off, and of those that two machines both changed. */
  healedNotice(values: Value[]): string;
  clashNotice?(values: Value[]): string;
}
