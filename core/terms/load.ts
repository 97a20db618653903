// Reading the terms. After a hand edit, a sync or an upgrade the cache is stale, and the schedule is worked out afresh.
import type { Run } from "../run.ts";
import { count } from "../text/plain.ts";
import { noteMerge, rebuild, record } from "./change.ts";
import { type Entry, parseLog } from "./formats/log.ts";
import { NEW_LOG } from "./formats/log_edit.ts";
import { nodeProgress, type NodeSchedule } from "./formats/node_schedule.ts";
import { buildSchedule, isListed, keyOf, listed } from "./rules/schedule.ts";
import { type Collection, readBackups, readFiles, readHistory } from "./store.ts";

const MOST_MERGES_NOTED = 100;

function noteMergedLines(collection: Collection, entries: Entry[]): void {
  const { schedule } = collection;
  for (const { text } of entries) {
    const key = keyOf(schedule, text);
    const term = schedule.terms.get(key) ?? schedule.terms.get(schedule.renamed.get(key)!)!;
    if (term.text !== text && collection.notes.length < MOST_MERGES_NOTED) noteMerge(collection, text, term.text);
  }
}

function termsBefore({ run, found }: Collection): { text: string }[] {
  if (found.cached) return listed(found.cached);
  const [backup] = readBackups(run.paths);
  return parseLog(backup?.text ?? "");
}

function noticeLoss(collection: Collection): void {
  const { run, found, schedule } = collection;
  const before = termsBefore(collection).map(({ text }) => schedule.terms.get(keyOf(schedule, text)));
  const lost = before.filter((term) => !term || !isListed(term)).length;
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
  for (const term of listed(collection.schedule)) {
    const progress = term.section === "seen" && nodeProgress(fromNode, term);
    if (!progress) continue;
    record(collection, { kind: "imported", term: term.text, changes: term.changes + 1, met: term.met, ...progress });
  }
  if (!collection.events.length) return;
  collection.notes.push(`imported the progress of ${count(collection.events.length, "term")} from the Node footnote`);
  rebuild(collection);
}

/** The terms as they are on disk. To change them, use `openTerms`. */
export function loadTerms(run: Run): Collection {
  const found = readFiles(run.paths);
  const log = found.log.trim() ? found.log : NEW_LOG;
  const checks = JSON.parse(found.checks);
  const unsaved = { events: [], removed: new Set<string>(), taken: [], notes: [] };
  if (found.cached && found.isCurrent) return { run, found, log, checks, schedule: found.cached, ...unsaved };

  const entries = parseLog(log);
  const schedule = buildSchedule(entries, readHistory({ run, events: [] }));
  const collection = { run, found, log, checks, schedule, ...unsaved };
  noteMergedLines(collection, entries);
  noticeLoss(collection);
  if (found.fromNode) importFromNode(collection, found.fromNode);
  return collection;
}
