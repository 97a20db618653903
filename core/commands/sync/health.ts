// Sync's part of `footnote doctor` and `footnote status`.
import type { Run } from "../../run.ts";
import { portable } from "../../store/paths.ts";
import { isLink, list, MB, readTail } from "../../store/read.ts";
import { FILE_LIMIT_MB } from "../../sync/files/names.ts";
import { leftBehind } from "../../sync/left_behind.ts";
import { CHANGE_KEYS, hasFoundLeak, isLasting, isSyncing, LEAK, readStatus } from "../../sync/status.ts";
import { some } from "../../sync/wording.ts";
import { localTime } from "../../time.ts";
import { broken, type Finding, note, ok } from "../finding.ts";

function lastGoodLine(lastGood: number | undefined): string {
  if (!lastGood) return "No sync has finished yet.";
  return `Last good sync: ${localTime(new Date(lastGood)).replace("T", " ").slice(0, 16)}.`;
}

/** Undefined if sync is off. */
export function syncStatus({ paths }: Run): { lastGood: string | null; isFailing: boolean; line: string } | undefined {
  if (!isSyncing(paths)) return undefined;
  const { lastGood, failure } = readStatus(paths);
  const isFailing = !!failure && isLasting(failure);
  const line = lastGoodLine(lastGood) + (isFailing ? ' Sync is failing: run "footnote doctor".' : "");
  return { lastGood: lastGood ? localTime(new Date(lastGood)) : null, isFailing, line };
}

function checkLastSync({ paths }: Run): Finding {
  const { lastGood, failure } = readStatus(paths);
  const since = lastGoodLine(lastGood);
  if (!failure) return lastGood ? ok(`The last sync worked. ${since}`) : note(since, "Start a Claude Code session.");
  if (isLasting(failure)) return broken(`The last sync failed. ${failure.text} ${since}`, failure.remedy);
  return note(`Sync will try again. ${failure.text} ${since}`, failure.remedy);
}

function checkLeftBehind({ paths }: Run): Finding[] {
  const staying = leftBehind(paths);
  if (!staying.length) return [];
  return [
    note(
      `Sync leaves these here: ${some(staying)}.`,
      `Only terms with their notes travel, and the wiki's notes, documents and pictures of up to ${FILE_LIMIT_MB} MB.`,
    ),
  ];
}

function checkLinks({ paths }: Run): Finding[] {
  const names = ["config.txt", "wiki", "lessons", ...list(paths.lessons).map(({ name }) => `lessons/${name}`)];
  const links = names.filter((name) => isLink(`${paths.home}/${name}`));
  if (!links.length) return [];
  return [
    note(`Sync leaves alone what lies behind a symlink: ${some(links)}.`, "To sync it, move it in place of the link."),
  ];
}

/** Git's list of tracked files can be read without git, and so before any sync has searched the history. */
function checkLeak({ paths }: Run): Finding[] {
  const isTracked = readTail(`${paths.home}/.git/index`, 64 * MB).includes("backups/settings-");
  if (!isTracked && !hasFoundLeak(paths)) return [];
  const cleanUp = `Once all your machines have this version and have synced, delete the remote's main branch and ` +
    `${portable(paths.home, paths.user)}/.git, and run "footnote install --sync REMOTE".`;
  return [broken(LEAK, `${CHANGE_KEYS} ${cleanUp}`)];
}

export function checkSync(run: Run): Finding[] {
  return [
    ...isSyncing(run.paths) ? [checkLastSync(run), ...checkLinks(run), ...checkLeftBehind(run)] : [],
    ...checkLeak(run),
  ];
}
