// Every term's progress: worked out from the log and the history, and cached in schedule.json.
import { literal } from "../text/plain.ts";
import type { Event } from "./history.ts";
import { fresh, LEARNED, type Term } from "./ladder.ts";
import type { Entry } from "./log.ts";
import { termKey } from "./name.ts";

// A hook needs a few of what may be 10,000 terms, so they are held as one text, a row each, and searched in place.
// Cells are parted by DEL, which no term holds and JSON need not escape.
const GAP = "\x7f";
const CELL = `[^${GAP}\n]*`;

function rowOf({ key, text, section, stage, due, met, flags, lastFlagged, changes }: Term): string {
  return "\n" + [key, text, section, stage, due, met, flags, lastFlagged, changes].join(GAP);
}

/** Finds the rows whose key, section and stage match these expressions. */
function rowPattern({ key = CELL, section = CELL, stage = CELL }): RegExp {
  return new RegExp(`\n(${[key, CELL, section, stage, CELL, CELL, CELL, CELL, CELL].join(`)${GAP}(`)})`, "g");
}

export function newTerm(key: string, text: string, met: string): Term {
  const { stage, due } = fresh(met);
  return { key, text, section: "gone", stage, due, met, flags: 1, lastFlagged: met, changes: 0 };
}

/** Puts a term where the log has it. The log has the last word: the user may have moved the line. */
export function placed(term: Term, section: Entry["section"]): Term {
  term.section = section;
  if (section === "learned") return Object.assign(term, { stage: LEARNED, due: "" });
  return term.stage === LEARNED ? Object.assign(term, fresh(term.met)) : term;
}

export class Schedule {
  /** `apart` lists the terms that the user wants kept apart from another with the same key. */
  constructor(public rows: string, readonly apart: string[]) {}

  /** `onMerge` hears of each line that is taken for an earlier one with another spelling. */
  static build(entries: Entry[], events: Event[], onMerge: (text: string, had: string) => void): Schedule {
    const schedule = new Schedule("", events.filter((event) => event.kind === "kept-apart").map((event) => event.term));
    const { terms, lapsed, respelled } = schedule.#replay(events);
    const listed = new Map<string, Term>();
    for (const { text, section, date } of entries) {
      const key = schedule.keyOf(text);
      const had = listed.get(key);
      if (had && had.text !== text) onMerge(text, had.text);
      const known = terms.get(key);
      const winner = known && lapsed.has(known) ? "seen" : "learned";
      if (had && (section !== winner || had.section === winner)) continue;
      const term = known ?? newTerm(key, text, "");
      term.text = text;
      if (section === "seen" && date) term.met = date;
      if (!term.changes) term.due = fresh(term.met).due;
      term.lastFlagged ||= term.met;
      term.section = section;
      listed.set(key, term);
    }
    for (const [old, key] of respelled) {
      if (terms.has(old) || !listed.has(old) || !listed.has(key)) continue;
      onMerge(listed.get(old)!.text, listed.get(key)!.text);
      listed.delete(old);
    }
    for (const term of listed.values()) placed(term, term.section as Entry["section"]);
    schedule.rows = [...listed.values(), ...[...terms.values()].filter((term) => !listed.has(term.key))].map(rowOf)
      .join("");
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

  /** A term by its key, in the log or gone from it. */
  get(key: string): Term | undefined {
    const [start, end] = this.#rowAt(key);
    return this.#find({}, this.rows.slice(start, end))[0];
  }

  set(term: Term): Term {
    const [start, end] = this.#rowAt(term.key);
    this.rows = this.rows.slice(0, start) + rowOf(term) + this.rows.slice(end);
    return term;
  }

  /** The terms in the log, or with "gone", those that it has lost. */
  all(section?: Term["section"]): Term[] {
    return this.#find({ section: section ?? "seen|learned" });
  }

  /** The keys of the terms in the log. */
  keys(): string[] {
    return this.rows.match(new RegExp(`(?<=\n)${CELL}(?=${GAP}${CELL}${GAP}[sl])`, "g")) ?? [];
  }

  atStage(stage: number): Term[] {
    return this.#find({ section: "seen", stage: `${stage}` });
  }

  /** The terms in the log whose key is about as long as this one, and starts or ends as it does. */
  resembling(key: string): Term[] {
    const kept = key.length < 6 ? 1 : key.length < 10 ? 2 : 4;
    const rest = `[^${GAP}\n]{${Math.max(0, key.length - kept - 3)},${key.length - kept + 3}}`;
    return this.#find({
      key: `${literal(key.slice(0, kept))}${rest}|${rest}${literal(key.slice(-kept))}`,
      section: "seen|learned",
    });
  }

  /** What the history alone says of each term. */
  #replay(events: Event[]): { terms: Map<string, Term>; lapsed: Set<Term>; respelled: Map<string, string> } {
    const terms = new Map<string, Term>();
    // A git merge can bring back a line that was moved or respelled. These tell such a line from one that is meant.
    const lapsed = new Set<Term>();
    const respelled = new Map<string, string>();
    for (const { key, event } of this.keyed(events)) {
      const day = event.time.slice(0, 10);
      let term = terms.get(key);
      if (!term) terms.set(key, term = newTerm(key, event.term, event.kind === "met" ? day : ""));
      if (event.kind === "flagged") term.flags++;
      if ("mark" in event && day > term.lastFlagged) term.lastFlagged = day;
      if (event.kind === "missed" || event.kind === "forgot") lapsed.add(term);
      if (event.kind === "renamed") {
        term.text = event.to;
        respelled.set(this.keyOf(event.term), key);
      }
      if ("stage" in event && event.changes >= term.changes) {
        term.changes = event.changes;
        term.stage = event.stage;
        term.due = event.due;
        term.met ||= event.met;
      }
    }
    for (const term of lapsed) if (term.stage === LEARNED) lapsed.delete(term);
    return { terms, lapsed, respelled };
  }

  #rowAt(key: string): [start: number, end: number] {
    const start = this.rows.indexOf(`\n${key}${GAP}`);
    const end = start < 0 ? -1 : this.rows.indexOf("\n", start + 1);
    return [start < 0 ? this.rows.length : start, end < 0 ? this.rows.length : end];
  }

  #find(wanted: Parameters<typeof rowPattern>[0], rows = this.rows): Term[] {
    const terms: Term[] = [];
    for (let cells, pattern = rowPattern(wanted); (cells = pattern.exec(rows));) {
      terms.push({
        key: cells[1],
        text: cells[2],
        section: cells[3] as Term["section"],
        stage: +cells[4],
        due: cells[5],
        met: cells[6],
        flags: +cells[7],
        lastFlagged: cells[8],
        changes: +cells[9],
      });
    }
    return terms;
  }
}
