// The format of learning-history.tsv: one event a line, only ever appended.
// The cells are the time, the kind, the term, the kind's details, the serial, and a full stop that shows the row is whole.
import { isDay } from "../../time.ts";
import type { Event } from "../rules/events.ts";
import { LEARNED, NEVER, PROGRESS_KINDS, type ProgressKind, WAITING } from "../rules/ladder.ts";

function detailsOf(event: Event): (string | number)[] {
  if ("changes" in event) return [event.changes, event.stage, event.due, event.met];
  if ("mark" in event) return [event.mark, event.project, event.sentence];
  if ("meaning" in event) return [event.meaning];
  return "to" in event ? [event.to] : [];
}

export function rowOf(event: Event): string {
  return [event.time, event.kind, event.term, ...detailsOf(event), event.serial, "."].join("\t");
}

/** A row of format 1 has its full stop in this place. */
function serialIn(cell: string): number {
  return Number(cell) || 0;
}

function eventOf(row: string): Event | undefined {
  const [time, kind, term, a, b = "", c = "", d = "", e = ""] = row.split("\t");
  if (!term) return undefined;
  switch (kind) {
    case "met":
    case "flagged":
      return { time, kind, term, mark: a, project: b, sentence: c, serial: serialIn(d) };
    case "described":
    case "defined":
      return { time, kind, term, meaning: a, serial: serialIn(b) };
    case "renamed":
      return { time, kind, term, to: a, serial: serialIn(b) };
    case "kept-apart":
    case "dropped":
    case "readded":
      return { time, kind, term, serial: serialIn(a) };
  }
  const changes = Number(a);
  const stage = Number(b);
  const isStage = Number.isInteger(stage) && stage >= WAITING && stage <= LEARNED;
  const isSound = changes > 0 && isStage && (c === "" || c === NEVER || isDay(c));
  if (!isSound || !PROGRESS_KINDS.includes(kind as ProgressKind)) return undefined;
  const met = isDay(d) ? d : "";
  return { time, kind: kind as ProgressKind, term, changes, stage, due: c, met, serial: serialIn(e) };
}

const ANY_ROW = /[^\r\n]+/g;
/** Leaves out hints and silent reviews, which are most of a history and hold no answer and no meaning. */
export const ANSWER_OR_MEANING = /^[^\t\n]*\t(?!(?:met|flagged|shown)\t)[^\r\n]+/gm;

/** Every whole row that is `wanted`, once. */
export function rowsIn(text: string, wanted: RegExp = ANY_ROW): string[] {
  return [...new Set(text.match(wanted))].filter((row) => row.endsWith("\t."));
}

/** A row of an unknown kind is passed over. */
export function eventsOf(rows: string[]): Event[] {
  return rows.map(eventOf).filter((event) => event !== undefined);
}
