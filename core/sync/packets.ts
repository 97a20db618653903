// A packet is what one sync had to say about one kind of thing: new rows of history, and new versions.
import { Fault } from "../errors.ts";
import type { Paths } from "../store/paths.ts";
import { digest, namesIn, readCarried } from "./carried.ts";
import type { Kind } from "./kind.ts";
import { textOf, type Version } from "./rules/versions.ts";

const FORMAT = 1;

export interface Packet<Value> {
  rows: string[];
  versions: Version<Value>[];
}

export function newVersion<Value>(key: string, replaced: string[], value: Value | null): Version<Value> {
  const parents = replaced.toSorted();
  return { id: digest(JSON.stringify([key, parents]) + textOf(value)), key, parents, value };
}

export function packetText<Value>({ rows, versions }: Packet<Value>): string {
  const bare = versions.map(({ key, parents, value }) => ({ key, parents, value }));
  return JSON.stringify({ format: FORMAT, rows, versions: bare }, null, 1) + "\n";
}

function parsePacket<Value>(text: string, kind: Kind<Value>): Packet<Value> {
  const { format, rows, versions }: Packet<Value> & { format: number } = JSON.parse(text);
  if (format !== FORMAT) throw new Fault("Another machine syncs with a newer footnote, which this one needs too.");
  const sound = versions.filter(({ key, value }) => value === null || kind.isSound(value, key));
  return { rows, versions: sound.map(({ key, parents, value }) => newVersion(key, parents, value)) };
}

/** All the carried packets as one. It fails if any cannot be read, for that one might hold a removal. */
export function readPackets<Value>(paths: Paths, kind: Kind<Value>): Packet<Value> {
  const texts = namesIn(paths, kind.name).map((name) => new TextDecoder().decode(readCarried(paths, kind.name, name)));
  return joinPackets(texts.map((text) => parsePacket(text, kind)));
}

export function joinPackets<Value>(packets: Packet<Value>[]): Packet<Value> {
  const rows = new Set(packets.flatMap(({ rows }) => rows));
  const versions = new Map(packets.flatMap(({ versions }) => versions).map((version) => [version.id, version]));
  return { rows: [...rows], versions: [...versions.values()] };
}
