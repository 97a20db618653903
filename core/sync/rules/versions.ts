// The versions of one thing, such as a lesson or a page. Each names those that it replaces, so their order needs no
// clock. What the thing is now depends only on which versions there are, never on the order of their arrival.
import { compare } from "../../text/plain.ts";

export interface Version<Value> {
  /** A digest of the rest, so that two machines which make the same change make the same version. */
  id: string;
  key: string;
  parents: string[];
  /** Null records a removal. */
  value: Value | null;
}

export interface Merged<Value> {
  value: Value | null;
  /** Both sides changed the same part, which the user should hear of. */
  isClash?: boolean;
  /** What found no room in `value`, by the key that it is to be kept under. */
  spares?: [key: string, value: Value][];
}

/** Joins two values that differ from each other and from `base`, the last that both sides knew. */
export type Merge<Value> = (base: Value | undefined, a: Value, b: Value) => Merged<Value>;

/** A flat record as text, whatever the order of its fields. */
export function textOf(value: unknown): string {
  return JSON.stringify(value ?? null, value && !Array.isArray(value) ? Object.keys(value).sort() : undefined);
}

export function same(a: unknown, b: unknown): boolean {
  return textOf(a) === textOf(b);
}

/** The versions that none of the others replaces, in an order that is the same on every machine. */
export function headsOf<Value>(versions: Version<Value>[]): Version<Value>[] {
  const replaced = new Set(versions.flatMap(({ parents }) => parents));
  return versions.filter(({ id }) => !replaced.has(id)).sort((a, b) => compare(a.id, b.id));
}

/** The ids of `tips` and of all that they replace. */
export function ancestry<Value>(tips: Version<Value>[], all: Version<Value>[]): Set<string> {
  const parentsOf = new Map(all.map(({ id, parents }) => [id, parents]));
  const ids = new Set(tips.map(({ id }) => id));
  // A set's loop also visits what is added to it on the way.
  for (const id of ids) for (const parent of parentsOf.get(id) ?? []) ids.add(parent);
  return ids;
}

/** `base` is undefined if the two sides have no version in common. A change outlasts a removal that did not know of it. */
function mergeTwo<Value>(
  base: Value | null | undefined,
  a: Value | null,
  b: Value | null,
  merge: Merge<Value>,
): Merged<Value> {
  if (same(a, b) || base !== undefined && same(base, b)) return { value: a };
  if (base !== undefined && same(base, a)) return { value: b };
  if (a === null || b === null) return { value: a ?? b, isClash: true };
  return merge(base ?? undefined, a, b);
}

/** What these versions come to together. With none, the thing is not there. */
export function mergeVersions<Value>(
  tips: Version<Value>[],
  all: Version<Value>[],
  merge: Merge<Value>,
): Merged<Value> {
  if (tips.length < 2) return { value: tips[0]?.value ?? null };
  const [last, ...others] = tips;
  const rest = mergeVersions(others, all, merge);
  const knownToLast = ancestry([last], all);
  const knownToOthers = ancestry(others, all);
  const shared = headsOf(all.filter(({ id }) => knownToLast.has(id) && knownToOthers.has(id)));
  const base = shared.length ? mergeVersions(shared, all, merge).value : undefined;
  const { value, isClash, spares = [] } = mergeTwo(base, rest.value, last.value, merge);
  return { value, isClash: isClash || rest.isClash, spares: [...rest.spares ?? [], ...spares] };
}
