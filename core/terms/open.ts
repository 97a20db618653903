// Reading the terms. After a hand edit, a sync or an upgrade the cache is stale, and the schedule is worked out afresh.
// A change is `using _lock = await lockTerms(run)`, `openTerms`, steps from change.ts, and `saveTerms`.
import type { Run } from "../run.ts";
import { count } from "../text/plain.ts";
import { noteMerge, rebuild, record } from "./change.ts";
import { type Entry, parseLog } from "./formats/log.ts";
import { NEW_LOG } from "./formats/log_edit.ts";
import { nodeProgress, type NodeSchedule } from "./formats/node_schedule.ts";
import { keyOf, progressEvent } from "./rules/events.ts";
import { handEdits } from "./rules/hand_edits.ts";
import { listed, replay, withLog } from "./rules/schedule.ts";
import { type Collection, readBackups, readFiles, readHistory, readTurn, waitingTurns } from "./store.ts";
import { applyTurn } from "./turn.ts";

const MOST_MERGES_NOTED = 100;

function noteMergedLines(collection: Collection, entries: Entry[]): void {
  const { schedule } = collection;
  for (const { text } of entries) {
    const term = schedule.terms.get(keyOf(schedule, text))!;
    if (term.text !== text && collection.notes.length < MOST_MERGES_NOTED) noteMerge(collection, text, term.text);
  }
}

function termsBefore({ run, found }: Collection): { text: string }[] {
  if (found.cached) return listed(found.cached.schedule);
  const [backup] = readBackups(run.paths);
  return parseLog(backup?.text ?? "");
}

function noticeLoss(collection: Collection): void {
  const { run, found, schedule } = collection;
  const before = termsBefore(collection).map(({ text }) => schedule.terms.get(keyOf(schedule, text)));
  const lost = before.filter((term) => !term || term.section === "gone").length;
  const isUsersDoing = found.logStamp && (lost < 3 || lost <= before.length / 2);
  if (!lost || isUsersDoing) return;
  const what = found.logStamp
    ? `has lost ${lost} of its ${before.length} terms`
    : `had disappeared with ${count(lost, "term")}`;
  const text = `Your learning log ${what}. Run "footnote restore" to bring them back.`;
  run.notices.push({ id: `${text} ${run.now.getTime()}`, text });
  collection.notes.push(text);
}

function importFromNode(collection: Collection, fromNode: NodeSchedule): void {
  let imported = 0;
  for (const term of listed(collection.schedule)) {
    const progress = term.section === "seen" && nodeProgress(fromNode, term);
    if (!progress) continue;
    record(collection, progressEvent(term, "imported", progress));
    imported++;
  }
  if (imported) collection.notes.push(`imported the progress of ${count(imported, "term")} from the Node footnote`);
}

/** The terms as they are on disk. To change them, use `openTerms`. */
export function loadTerms(run: Run): Collection {
  const found = readFiles(run.paths);
  const log = found.log.trim() ? found.log : NEW_LOG;
  const checks = JSON.parse(found.checks);
  const unsaved = { rows: [], changed: new Set<string>(), removed: new Set<string>(), taken: [], notes: [] };
  if (found.cached && found.isCurrent) return { run, found, log, checks, schedule: found.cached.schedule, ...unsaved };

  const entries = parseLog(log);
  const history = replay(readHistory({ run, rows: [] }));
  const collection = { run, found, log, checks, schedule: withLog(history, entries), ...unsaved };
  const edits = handEdits(history, collection.schedule);
  for (const edit of edits) record(collection, edit);
  if (edits.length) rebuild(collection);
  noteMergedLines(collection, entries);
  noticeLoss(collection);
  if (found.fromNode) importFromNode(collection, found.fromNode);
  return collection;
}

/** The terms, after the work that earlier hooks had to leave in the inbox. The caller holds the lock. */
export function openTerms(run: Run): Collection {
  const collection = loadTerms(run);
  for (const path of waitingTurns(run)) {
    const turn = readTurn(path);
    if (!turn) continue;
    applyTurn(collection, turn);
    collection.taken.push(path);
  }
  return collection;
}
