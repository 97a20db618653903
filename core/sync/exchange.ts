// One kind of thing's part of a sync: write out what has changed here, then take in what has changed elsewhere.
// It may be killed at any point, and done again.
import type { Run } from "../run.ts";
import { holdNotices } from "../store/notices.ts";
import { carry } from "./carried.ts";
import { newsOf, type Step, stepsFor } from "./compare.ts";
import type { Kind } from "./kind.ts";
import { type Memory, readMemory, saveMemory } from "./memory.ts";
import type { OldCopy } from "./old_copies.ts";
import { joinPackets, type Packet, packetText, readPackets } from "./packets.ts";
import { same } from "./rules/versions.ts";

/** The memory goes first: were only the packet there, the next change would not know that it comes after this one. */
function send<Value>(run: Run, kind: Kind<Value>, memory: Memory, packet: Packet<Value>): void {
  if (packet.rows.length || packet.versions.length) memory.unsent.push(packetText(packet));
  saveMemory(run.paths, kind.name, memory);
  for (const text of memory.unsent) carry(run.paths, kind.name, text);
}

function tell<Value>(run: Run, steps: Step<Value>[], wording?: (values: Value[]) => string): void {
  const values = steps.flatMap(({ after }) => after === null ? [] : [after]);
  if (!values.length || !wording) return;
  const text = wording(values);
  holdNotices(run, [{ id: `${text} ${run.now.getTime()}`, text }]);
}

/** Writes out what the old copies hold, and returns all that is known then. */
async function takeOver<Value>(
  run: Run,
  kind: Kind<Value>,
  memory: Memory,
  carried: Packet<Value>,
  oldCopies: OldCopy[],
): Promise<Packet<Value>> {
  let known = carried;
  for (const copy of oldCopies) {
    if (copy.isAgreed && memory.old) continue;
    const holding = await kind.read(copy.run, memory.old?.memo);
    const news = newsOf(kind, known, holding, memory.old?.seen ?? []);
    memory.old = { seen: [...news.seen], memo: holding.memo };
    if (copy.isAgreed) memory.own ??= memory.old;
    send(run, kind, memory, news);
    known = joinPackets([known, news]);
  }
  return known;
}

/** Returns what could not be read or saved, and whether all that is known has been taken in. */
export async function exchange<Value>(
  run: Run,
  kind: Kind<Value>,
  oldCopies: OldCopy[],
): Promise<{ errors: unknown[]; isDone: boolean }> {
  const memory = readMemory(run.paths, kind.name);
  for (const text of memory.unsent) carry(run.paths, kind.name, text);
  const carried = await takeOver(run, kind, memory, readPackets(run.paths, kind), oldCopies);

  const held = await kind.read(run, memory.own?.memo);
  const { seen, damaged, ...news } = newsOf(kind, carried, held, memory.own?.seen ?? []);
  const known = joinPackets([carried, news]);
  const { steps, spares } = stepsFor(kind, known, held, seen);
  memory.own = { seen: [...seen], memo: held.memo };
  send(run, kind, memory, { rows: news.rows, versions: [...news.versions, ...spares] });

  const ownRows = new Set(held.rows);
  const rows = known.rows.filter((row) => !ownRows.has(row)).sort();
  const changes = steps.filter(({ before, after }) => !same(before, after));
  const failed = rows.length || changes.length ? await kind.save(run, held, changes, rows) : new Map();

  const done = steps.filter(({ key }) => !failed.has(key));
  for (const id of done.flatMap(({ replaced }) => replaced)) seen.delete(id);
  for (const id of done.flatMap(({ heads }) => heads)) seen.add(id);
  tell(run, done.filter(({ key }) => damaged.has(key)), kind.healedNotice);
  tell(run, done.filter(({ isClash }) => isClash), kind.clashNotice);
  saveMemory(run.paths, kind.name, { ...memory, own: { seen: [...seen], memo: held.memo } });
  return { errors: [...held.errors ?? [], ...failed.values()], isDone: !spares.length };
}
