// Compares what a data folder holds with the known versions: what it has to tell, and what it has to take in.
// `seen` names the versions that the folder was last in step with.
import type { Change, Holding, Kind } from "./kind.ts";
import { newVersion, type Packet } from "./packets.ts";
import { ancestry, headsOf, mergeVersions, same, type Version } from "./rules/versions.ts";

interface Thing<Value> {
  versions: Version<Value>[];
  /** What the folder holds, and by which key. */
  held?: { key: string; value: Value };
}

function thingsOf<Value>(
  kind: Kind<Value>,
  rows: string[],
  versions: Version<Value>[],
  { items, linked = [] }: Holding<Value>,
): Map<string, Thing<Value>> {
  const keyOf = kind.keysAfter?.(rows) ?? ((key: string) => key);
  const things = new Map<string, Thing<Value>>();
  for (const [key, group] of Map.groupBy(versions, (version) => keyOf(version.key))) {
    if (key !== undefined) things.set(key, { versions: group });
  }
  for (const [own, value] of items) {
    const key = keyOf(own);
    if (key !== undefined) things.set(key, { versions: things.get(key)?.versions ?? [], held: { key: own, value } });
  }
  for (const key of linked) things.delete(key);
  return things;
}

/**
 * The versions that a changed value stands for: a new one, unless it is known already. It is when a sync was killed
 * just after saving it, or when two machines begin with copies of the same data.
 */
function versionsFor<Value>(
  kind: Kind<Value>,
  { versions, held }: Required<Thing<Value>>,
  last: Version<Value>[],
): Version<Value>[] {
  const heads = headsOf(versions);
  if (same(mergeVersions(heads, versions, kind.merge).value, held.value)) return heads;
  const past = ancestry(last, versions);
  const twin = versions.find(({ id, value }) => !past.has(id) && same(value, held.value));
  const replaced = twin ? ancestry([...last, twin], versions) : past;
  const parents = headsOf(versions.filter(({ id }) => replaced.has(id)));
  if (twin && parents.length === 1) return parents;
  return [newVersion(held.key, parents.map(({ id }) => id), held.value)];
}

function removalOf<Value>(
  key: string,
  { versions }: Thing<Value>,
  holding: Holding<Value>,
  last: Version<Value>[],
  was: Value | null,
): Version<Value>[] | undefined {
  // A version that was never seen here goes too if it is just what was removed, unless it may undo a removal.
  const unseen = versions.every(({ value }) => value) ? headsOf(versions) : [];
  const alsoRemoved = unseen.filter(({ value }) => holding.wasRemovedAs?.(key, value!));
  const isRemoved = alsoRemoved.length || was && holding.wasRemoved?.(key, was);
  if (!isRemoved) return undefined;
  const parents = new Set([...last, ...alsoRemoved].map(({ id }) => id));
  return [newVersion<Value>(key, [...parents], null)];
}

export interface News<Value> extends Packet<Value> {
  seen: Set<string>;
  /** The keys of things that are missing or cut off, with no record of a removal. */
  damaged: Set<string>;
}

/** What has changed in the folder since it was in step with `before`. */
export function newsOf<Value>(
  kind: Kind<Value>,
  known: Packet<Value>,
  holding: Holding<Value>,
  before: string[],
): News<Value> {
  const knownRows = new Set(known.rows);
  const ownRows = holding.rows ?? [];
  const news: News<Value> = {
    rows: ownRows.filter((row) => !knownRows.has(row)),
    versions: [],
    seen: new Set(before),
    damaged: new Set(),
  };
  for (const [key, thing] of thingsOf(kind, ownRows, known.versions, holding)) {
    const { versions, held } = thing;
    const last = headsOf(versions.filter(({ id }) => news.seen.has(id)));
    const was = mergeVersions(last, versions, kind.merge).value;
    if (held && same(was, held.value)) continue;
    const isCutOff = held && was && holding.isCutOff?.(was, held.value);
    const now = held && !isCutOff
      ? versionsFor(kind, { versions, held }, last)
      : removalOf(key, thing, holding, last, was);
    if (!now) {
      if (was) news.damaged.add(key);
      continue;
    }
    for (const { id } of last) news.seen.delete(id);
    for (const { id } of now) news.seen.add(id);
    news.versions.push(...now.filter((version) => !versions.some(({ id }) => id === version.id)));
  }
  return news;
}

export interface Step<Value> extends Change<Value> {
  /** The ids that leave `seen` and that join it, once the folder holds `after`. */
  replaced: string[];
  heads: string[];
  isClash: boolean;
}

/** What brings the folder in step with all that is known, and the versions that keep what a merge had no room for. */
export function stepsFor<Value>(
  kind: Kind<Value>,
  known: Packet<Value>,
  holding: Holding<Value>,
  seen: Set<string>,
): { steps: Step<Value>[]; spares: Version<Value>[] } {
  const steps: Step<Value>[] = [];
  const spares: Version<Value>[] = [];
  for (const [key, { versions, held }] of thingsOf(kind, known.rows, known.versions, holding)) {
    const heads = headsOf(versions);
    const merged = mergeVersions(heads, versions, kind.merge);
    const isNew = heads.some(({ id }) => !seen.has(id));
    if (!isNew && same(held?.value, merged.value)) continue;
    steps.push({
      key,
      before: held?.value,
      after: merged.value,
      replaced: versions.map(({ id }) => id),
      heads: heads.map(({ id }) => id),
      isClash: isNew && !!merged.isClash,
    });
    for (const [spareKey, value] of merged.spares ?? []) spares.push(newVersion(spareKey, [], value));
  }
  const knownIds = new Set(spares.length ? known.versions.map(({ id }) => id) : []);
  return { steps, spares: spares.filter(({ id }) => !knownIds.has(id)) };
}
