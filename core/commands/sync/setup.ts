// Sync's part of `footnote install` and `footnote uninstall`.
import { Fault } from "../../errors.ts";
import { addressIn, isFolderAddress, remoteName } from "../../remote.ts";
import type { Run } from "../../run.ts";
import { absolute, type Paths, within } from "../../store/paths.ts";
import { isFile, MB, readTail } from "../../store/read.ts";
import { jot, remove, removeTree, replaceFile } from "../../store/write.ts";
import { olderHooksLog, scriptFolder, syncFolder } from "../../sync/places.ts";
import { clearStatus, isSyncing, saveStatus } from "../../sync/status.ts";
import script from "../../sync/sync.sh" with { type: "text" };
import { shellWord } from "../../text/shell.ts";
import { broken, type Finding } from "../finding.ts";
import type { Handler, Registration } from "../setup/hook_list.ts";

const SYNC_MARK = "# footnote-sync";
/** A first sync may have a large wiki to send. */
const TIMEOUT_S = 600;
/** What git would take for an option or for a program to run, and what no address holds. */
const NOT_AN_ADDRESS = /^$|^-|^(?:ext|fd)::|\p{Cc}|:\/\/[^/]*\s/iu;

function syncScript(paths: Paths): string {
  return `${scriptFolder(paths)}/sync.sh`;
}

export function syncGrants(paths: Paths): string[] {
  return [scriptFolder(paths)];
}

export function syncRegistrations(paths: Paths, program: string): Registration[] {
  const call = ["sh", syncScript(paths), program, paths.home].map(shellWord).join(" ");
  const handler = (when: string): Handler => (
    { type: "command", command: `${call} ${when} ${SYNC_MARK}`, timeout: TIMEOUT_S, async: true }
  );
  return [{ event: "SessionStart", handler: handler("start") }, { event: "Stop", handler: handler("stop") }];
}

/** The hooks of any version end in the mark. */
export function isSync({ command }: Handler): boolean {
  return command.endsWith(SYNC_MARK);
}

/** For doctor, before its sandbox narrows. An older version's hooks run git on the live files. */
export function checkSyncHooks(paths: Paths, hooks: Registration[]): Finding[] {
  const script = syncScript(paths);
  const isCurrent = ({ handler }: Registration): boolean =>
    handler.command.includes(shellWord(script)) && isFile(script);
  if (hooks.every(isCurrent)) return [];
  return [broken("Sync's hooks are an older version's, or their script is gone.", 'Run "footnote install".')];
}

/** No message quotes the address, which may hold a password. */
function checkedAddress(given: string, paths: Paths): string {
  const address = given.trim();
  if (NOT_AN_ADDRESS.test(address)) {
    throw new Fault("That is not the address of a git remote, such as git@example.com:you/notes.git.");
  }
  if (!isFolderAddress(address)) return address;
  const folder = absolute(address, paths.user);
  if (within(folder, paths.home)) throw new Fault("The remote cannot be the data folder, or lie in it.");
  return folder;
}

/** Writes the script and, if one is `given`, the remote's address. Returns what to tell. */
export function startSync({ paths }: Run, given?: string): string[] {
  const addressFile = `${scriptFolder(paths)}/remote`;
  const earlier = readTail(addressFile, MB) || addressIn(readTail(`${paths.home}/.git/config`, MB));
  const address = given === undefined ? earlier : checkedAddress(given, paths);
  // These folders may lie in a repository of dotfiles.
  for (const folder of [scriptFolder(paths), syncFolder(paths)]) jot(`${folder}/.gitignore`, "*\n");
  replaceFile(syncScript(paths), script);
  if (address && given !== undefined) replaceFile(addressFile, address);
  if (!isSyncing(paths) || address !== earlier) saveStatus(paths, {});
  if (!address) return ['Sync needs a private git repository of yours. Name it with "footnote install --sync REMOTE".'];
  return [
    `Sync: your terms, lessons, wiki and settings go to ${remoteName(address, paths.user, paths.home)}`,
    "from your next session on. Keep that repository private, and run the same command on your other machines.",
  ];
}

/** The address and sync's memory stay, so that `--sync` can go on from here. */
export function stopSync({ paths }: Run): void {
  remove(syncScript(paths));
  removeTree(`${scriptFolder(paths)}/git`);
  remove(olderHooksLog(paths));
  clearStatus(paths);
}
