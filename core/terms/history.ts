// The format of learning-history.tsv: one event a line, only ever appended.
// A progress row states where it leaves its term, so rows from two machines can be merged in any order.
import { Fault } from "../errors.ts";
import { MB, stat } from "../store/read.ts";
import { type Day, isDay } from "../time.ts";
import { LEARNED, NEVER, type Progress, WAITING } from "./ladder.ts";

const PROGRESS = ["shown", "recalled", "missed", "known", "forgot", "paused", "resumed", "undone", "imported"] as const;
export type ProgressKind = typeof PROGRESS[number];

/** Where a term came up. `mark` identifies the reply, so that it counts once. */
export interface Sighting {
  mark: string;
  project: string;
  sentence: string;
}

export type Event =
  & { time: string; term: string }
  & (
    | { kind: "met" | "flagged" } & Sighting
    | { kind: ProgressKind; changes: number; met: Day } & Progress
    | { kind: "renamed"; to: string }
    | { kind: "kept-apart" }
  );

const LIMIT_MB = 256;

export function rowOf(event: Event): string {
  const details = "stage" in event
    ? [event.changes, event.stage, event.due, event.met]
    : "mark" in event
    ? [event.mark, event.project, event.sentence]
    : "to" in event
    ? [event.to]
    : [];
  // The full stop shows that the row was written whole.
  return [event.time, event.kind, event.term, ...details, "."].join("\t");
}

function eventOf(row: string): Event | undefined {
  const [time, kind, term, a, b, c, d] = row.split("\t");
  if (!row.endsWith("\t.") || !term) return undefined;
  if (kind === "met" || kind === "flagged") return { time, kind, term, mark: a, project: b ?? "", sentence: c ?? "" };
  if (kind === "renamed") return { time, kind, term, to: a };
  if (kind === "kept-apart") return { time, kind, term };
  const [changes, stage] = [Number(a), Number(b)];
  const isSound = changes > 0 && stage >= WAITING && stage <= LEARNED && (c === "" || c === NEVER || isDay(c ?? ""));
  if (isSound && PROGRESS.includes(kind as ProgressKind)) {
    return { time, kind: kind as ProgressKind, term, changes, stage, due: c, met: isDay(d ?? "") ? d : "" };
  }
}

/** Every whole row, once. A torn or unknown row is passed over and stays in the file. */
export function readHistory(path: string): Event[] {
  const size = stat(path)?.size;
  if (!size) return [];
  if (size > LIMIT_MB * MB) throw new Fault(`${path} is larger than the limit of ${LIMIT_MB} MB.`);
  const rows = new Set(new TextDecoder().decode(Deno.readFileSync(path)).split(/\r?\n/));
  return Array.from(rows, eventOf).filter((event) => event !== undefined);
}
