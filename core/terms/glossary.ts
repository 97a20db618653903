// Every term with all that is known of it, as commands, exports and the report show it. Hooks never read a meaning.
import { printable } from "../text/plain.ts";
import { withoutSecrets } from "../text/secrets.ts";
import type { Day } from "../time.ts";
import { parseLog } from "./formats/log.ts";
import { joinNotes, noteOf, plainNote } from "./formats/note.ts";
import { byTerm, type Event, groupEvents, lastMeaning, ownKey } from "./rules/events.ts";
import { listed } from "./rules/schedule.ts";
import { type Standing, standingsOf } from "./rules/summary.ts";
import { type Collection, readHistory } from "./store.ts";

export interface Described extends Standing {
  /** The user's definition, or else their note in the log, or else what Claude said last. */
  meaning: string | null;
  meaningBy: "you" | "Claude" | null;
  note: string | null;
  /** Where it first came up with a sentence to show for it. */
  project: string;
  sentence: string;
}

export interface GlossaryEntry {
  key: string;
  /** Stays the same when the term is respelled. */
  id: string;
  described: Described;
  events: Event[];
  /** The day on its line under "Learned", if there is one. */
  learnedOn?: Day;
}

function describe(standing: Standing, events: Event[], note: string): Described {
  const own = lastMeaning(events, "defined") || note;
  const meaning = own || lastMeaning(events, "described");
  const author = own ? "you" : "Claude";
  const sightings = events.filter((event) => "mark" in event);
  const { project = "", sentence = "" } = sightings.find((event) => event.sentence) ?? sightings[0] ?? {};
  return {
    ...standing,
    meaning: meaning || null,
    meaningBy: meaning ? author : null,
    note: note || null,
    project: printable(project),
    sentence: printable(sentence),
  };
}

/** The meaning, and the user's note too if that is not the meaning already. */
export function meaningLines({ meaning, note }: Described): string[] {
  if (!meaning) return [];
  return note && note !== meaning ? [meaning, `Your note: ${note}`] : [meaning];
}

/** In the log's order. A caller that needs only some rows of the history says which are `wanted`. */
export function glossaryOf(collection: Collection, wanted?: RegExp): GlossaryEntry[] {
  const { log, schedule, run } = collection;
  const terms = listed(schedule);
  const standings = standingsOf(terms, run.today, run.config["terms-per-day"]);
  const { byKey } = groupEvents(readHistory(collection, wanted));
  const linesByKey = byTerm(schedule, parseLog(log));
  return terms.map(({ key, text }, i) => {
    const events = byKey.get(key) ?? [];
    const lines = linesByKey.get(key) ?? [];
    const note = joinNotes(lines.map((line) => noteOf(log, line)));
    return {
      key,
      id: ownKey(schedule, events.at(0)?.term ?? text),
      described: describe(standings[i], events, note && plainNote(withoutSecrets(note))),
      events,
      learnedOn: lines.find(({ section }) => section === "learned")?.date,
    };
  });
}
