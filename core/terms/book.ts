// The log, its history and their cache as one thing that is opened, changed and saved. Every write passes `save`.
import { explain } from "../errors.ts";
import type { Run } from "../run.ts";
import { backupsOf, readBackup } from "../store/backups.ts";
import { addGitFiles } from "../store/git_files.ts";
import { withLock } from "../store/lock.ts";
import type { Paths } from "../store/paths.ts";
import { readCache, readText, stampOf } from "../store/read.ts";
import { keepBackup, saveUnlessShrunk } from "../store/never_shrink.ts";
import { trace } from "../store/trace.ts";
import { appendLines, jot, makeFolder } from "../store/write.ts";
import { count } from "../text/plain.ts";
import { localTime } from "../time.ts";
import { type Event, type ProgressKind, readHistory, rowOf } from "./history.ts";
import { LEARNED, type Progress, type Term } from "./ladder.ts";
import { type Entry, LOG_LIMIT_MB, readLog } from "./log.ts";
import { lostTerms, moveEntries, NEW_LOG } from "./log_edit.ts";
import { nodeProgress, type NodeSchedule } from "./node_schedule.ts";
import { Schedule } from "./schedule.ts";

type Untimed<E> = E extends unknown ? Omit<E, "time"> : never;

export function backupStem(paths: Paths): string {
  return `${paths.backups}/learning-log`;
}

/** schedule.json. `stamp` names the log and history that it was made from, and the length of its rows. */
interface Cached {
  version: 3;
  stamp: string;
  apart: string[];
  rows: string;
}

function isCache(value: Partial<Cached> | undefined): value is Cached {
  return value?.version === 3 && Array.isArray(value.apart) && typeof value.rows === "string" &&
    `${value.stamp}`.endsWith(` ${value.rows.length}`);
}

export class Book {
  schedule: Schedule;
  /** What was done, for footnote.log. It is written only once the change is on disk. */
  readonly notes: string[] = [];
  #logStamp: string;
  #original?: string;
  #edited?: string;
  #events: Event[] = [];
  #isStale = false;
  #replaced: string[] = [];

  constructor(readonly run: Run) {
    const { paths } = run;
    this.#logStamp = stampOf(paths.log);
    const cached = readCache<Cached & NodeSchedule>(paths.schedule);
    const earlier = isCache(cached) ? new Schedule(cached.rows, cached.apart) : undefined;
    if (earlier && this.#logStamp && cached!.stamp.startsWith(`${this.#logStamp} ${stampOf(paths.history)} `)) {
      this.schedule = earlier;
      return;
    }
    this.schedule = this.rebuild();
    this.#noticeLoss(earlier);
    // The Node footnote's own spare copy helps only if there is nothing better: it is a session behind.
    const spare = earlier || stampOf(paths.history) ? undefined : readCache<NodeSchedule>(`${paths.schedule}.bak`);
    const fromNode = [cached, spare].find((schedule) => schedule?.terms);
    if (fromNode) this.#import(fromNode);
  }

  /** The log's text, with the edits made so far. */
  get log(): string {
    this.#original ??= readText(this.run.paths.log, LOG_LIMIT_MB) ?? "";
    return this.#edited ?? (this.#original.trim() ? this.#original : NEW_LOG);
  }

  /** Takes an edited text. `replaced` names the terms that the user has asked to respell. */
  edit(log: string, replaced: string[] = []): void {
    this.#edited = log;
    this.#replaced.push(...replaced);
  }

  history(): Event[] {
    return readHistory(this.run.paths.history).concat(this.#events);
  }

  /** Works the schedule out afresh, which is simpler than patching it after a change to many terms. */
  rebuild(): Schedule {
    this.#isStale = true;
    return this.schedule = Schedule.build(readLog(this.log), this.history(), (text, had) => this.noteMerge(text, had));
  }

  noteMerge(text: string, had: string): void {
    const note = `merged: ${text} is taken for ${had}. To keep both: footnote add --anyway, then the term`;
    if (this.notes.length < 100 && !this.notes.includes(note)) this.notes.push(note);
  }

  entriesOf(term: Term): Entry[] {
    return readLog(this.log).filter((entry) => this.schedule.keyOf(entry.text) === term.key);
  }

  record(event: Untimed<Event>, time: Date = this.run.now): void {
    this.#events.push({ ...event, time: localTime(time) });
  }

  /** Gives a term new progress, and moves its line if that takes it into or out of "Learned". */
  advance(term: Term, kind: ProgressKind, progress: Progress, day = this.run.today): Term {
    const section = progress.stage === LEARNED ? "learned" : "seen";
    if (section !== term.section) {
      const moving = this.entriesOf(term).filter((entry) => entry.section !== section);
      this.edit(moveEntries(this.log, moving, section, section === "learned" ? day : term.met || day));
      this.notes.push(`${section === "learned" ? "learned" : "back in rotation"}: ${term.text}`);
    }
    const { stage, due } = progress;
    const changes = term.changes + 1;
    this.record({ kind, term: term.text, changes, stage, due, met: term.met });
    return this.schedule.set({ ...term, stage, due, section, changes });
  }

  backUp(text: string = this.log): void {
    keepBackup(this.run, backupStem(this.run.paths), text);
  }

  /** The log goes first: it is the record, and whatever is cut short after it can be worked out or done again. */
  save(): void {
    const { paths } = this.run;
    if (this.#isStale) this.backUp(this.#original ?? "");
    if (this.#edited !== undefined || !this.#logStamp) {
      const file = { path: paths.log, stem: backupStem(paths), stamp: this.#logStamp, text: this.#original ?? "" };
      const lost = (before: string, after: string): string[] =>
        lostTerms(before, after).filter((text) => !this.#replaced.includes(text));
      saveUnlessShrunk(this.run, file, this.log, lost);
      this.#logStamp = stampOf(paths.log);
    }
    if (this.#events.length) appendLines(paths.history, this.#events.map(rowOf));
    for (const note of this.notes) trace(this.run, note);
    if (!this.#isStale && !this.#events.length && this.#edited === undefined) return;
    const { rows, apart } = this.schedule;
    const stamp = `${this.#logStamp} ${stampOf(paths.history)} ${rows.length}`;
    const cached: Cached = { version: 3, stamp, apart, rows };
    try {
      jot(paths.schedule, JSON.stringify(cached));
    } catch (error) {
      trace(this.run, `could not write the schedule cache: ${explain(error)}`);
    }
  }

  #import(schedule: NodeSchedule): void {
    for (const term of this.schedule.all("seen")) {
      const progress = nodeProgress(schedule, term);
      if (progress) {
        this.record({ kind: "imported", term: term.text, changes: term.changes + 1, met: term.met, ...progress });
      }
    }
    if (!this.#events.length) return;
    this.notes.push(`imported the progress of ${count(this.#events.length, "term")} from the Node footnote`);
    this.rebuild();
  }

  #noticeLoss(earlier: Schedule | undefined): void {
    const backup = earlier ? undefined : backupsOf(backupStem(this.run.paths)).at(0);
    const before = earlier?.keys() ??
      (backup ? readLog(readBackup(backup)).map(({ text }) => this.schedule.keyOf(text)) : []);
    const keys = new Set(before.length ? this.schedule.keys() : []);
    const lost = before.filter((key) => !keys.has(key)).length;
    if (!lost || this.#logStamp && (lost < 3 || lost <= before.length / 2)) return;
    const what = this.#logStamp
      ? `has lost ${lost} of its ${before.length} terms`
      : `had disappeared with ${count(lost, "term")}`;
    const text = `Your learning log ${what}. Run "footnote restore" to bring them back.`;
    this.run.notices.push({ id: `${text} ${this.run.now.getTime()}`, text });
    this.notes.push(text);
  }
}

/** Opens the book under the lock, lets `change` work on it, and saves. */
export function editBook<T>(run: Run, change: (book: Book) => T | Promise<T>, saved?: () => void): Promise<T> {
  if (!stampOf(run.paths.lock)) {
    // The sandbox has no grant for the folder of a log kept elsewhere, but making this one makes that one too.
    makeFolder(run.paths.backups);
    addGitFiles(run.paths);
  }
  return withLock(run.paths.lock, async () => {
    const book = new Book(run);
    const result = await change(book);
    book.save();
    saved?.();
    return result;
  });
}
