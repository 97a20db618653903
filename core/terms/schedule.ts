// Every term's progress: worked out from the log and the history, and cached in schedule.json.
import type { Event } from "./history.ts";
import { fresh, LEARNED, type Term } from "./ladder.ts";
import type { Entry } from "./log.ts";
import { termKey } from "./name.ts";

/** schedule.json. `stamp` names the log and history that it was made from. */
export interface Cached {
  version: typeof CACHE_VERSION;
  stamp: string;
  apart: string[];
  rows: string[];
}

export const CACHE_VERSION = 3;

// Terms are held as rows of text because a hook needs a few of what may be 10,000, and objects cost it several ms.
function rowOf(term: Term): string {
  const { key, text, section, stage, due, met, flags, lastFlagged, changes } = term;
  return `${key}\t${text}\t${section}\t${stage}\t${due}\t${met}\t${flags}\t${lastFlagged}\t${changes}`;
}

function termOf(row: string): Term {
  const cells = row.split("\t");
  return {
    key: cells[0],
    text: cells[1],
    section: cells[2] as Term["section"],
    stage: +cells[3],
    due: cells[4],
    met: cells[5],
    flags: +cells[6],
    lastFlagged: cells[7],
    changes: +cells[8],
  };
}

export function newTerm(key: string, text: string, met: string): Term {
  return { key, text, section: "gone", met, flags: 1, lastFlagged: met, changes: 0, ...fresh(met) };
}

/** The term as the log places it. The log has the last word: the user may have moved the line. */
export function placed(term: Term, section: Entry["section"]): Term {
  if (section === "learned") return { ...term, section, stage: LEARNED, due: "" };
  return { ...term, section, ...term.stage === LEARNED && fresh(term.met) };
}

export class Schedule {
  /** `apart` lists the terms that the user wants kept apart from another with the same key. */
  constructor(readonly rows: string[], readonly apart: string[]) {}

  static build(entries: Entry[], events: Event[]): Schedule {
    const schedule = new Schedule([], events.filter((event) => event.kind === "kept-apart").map((event) => event.term));
    const terms = new Map<string, Term>();
    for (const { key, event } of schedule.keyed(events)) {
      const day = event.time.slice(0, 10);
      let term = terms.get(key);
      if (!term) terms.set(key, term = newTerm(key, event.term, event.kind === "met" ? day : ""));
      if (event.kind === "flagged") term.flags++;
      if ("mark" in event && day > term.lastFlagged) term.lastFlagged = day;
      if (event.kind === "renamed") term.text = event.to;
      if ("stage" in event && event.changes >= term.changes) {
        term.changes = event.changes;
        term.stage = event.stage;
        term.due = event.due;
        term.met ||= event.met;
      }
    }
    const listed = new Map<string, Term>();
    for (const { text, section, date } of entries) {
      const key = schedule.keyOf(text);
      if (listed.has(key) && (section === "seen" || listed.get(key)!.section === "learned")) continue;
      const known = terms.get(key);
      const met = section === "seen" && date || known?.met || "";
      const term = known?.changes ? { ...known, met } : newTerm(key, text, met);
      const flagged = known && { flags: known.flags, lastFlagged: known.lastFlagged || met };
      listed.set(key, placed({ ...term, ...flagged, text }, section));
    }
    for (const term of listed.values()) schedule.rows.push(rowOf(term));
    for (const term of terms.values()) if (!listed.has(term.key)) schedule.rows.push(rowOf(term));
    return schedule;
  }

  keyOf(text: string): string {
    return this.apart.includes(text) ? `${termKey(text)} ${text}` : termKey(text);
  }

  /** Each event with the key that its term has today, after any renaming. */
  keyed(events: Event[]): { key: string; event: Event }[] {
    const keys = new Map<string, string>();
    const renamed = new Map<string, string>();
    const current = (text: string): string => {
      let key = keys.get(text);
      if (key === undefined) keys.set(text, key = this.keyOf(text));
      return renamed.get(key) ?? key;
    };
    return events.toReversed().map((event) => {
      if (event.kind === "renamed") renamed.set(this.keyOf(event.term), current(event.to));
      return { key: current(event.term), event };
    }).reverse();
  }

  /** The terms whose key starts with `prefix`, in the log or gone from it. */
  startingWith(prefix: string): Term[] {
    return this.rows.filter((row) => row.startsWith(prefix)).map(termOf);
  }

  get(key: string): Term | undefined {
    return this.startingWith(key + "\t")[0];
  }

  set(term: Term): Term {
    const prefix = term.key + "\t";
    const at = this.rows.findIndex((row) => row.startsWith(prefix));
    this.rows[at < 0 ? this.rows.length : at] = rowOf(term);
    return term;
  }

  /** The terms in the log, or with "gone", those that it has lost. */
  all(section?: Term["section"]): Term[] {
    const rows = this.rows.filter((row) => section ? row.includes(`\t${section}\t`) : true);
    return rows.map(termOf).filter((term) => section ? term.section === section : term.section !== "gone");
  }
}
