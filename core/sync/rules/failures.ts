// What a failed step of sync.sh means, and what the user can do about it.
import { Busy, explain, Fault } from "../../errors.ts";
import { clip, oneLine } from "../../text/plain.ts";

export interface Problem {
  text: string;
  remedy: string;
  /** It may well go away by itself, as being offline does. */
  mayPass?: boolean;
}

/** How git, curl and ssh say that there is no network, or that the host is down. */
const OFFLINE =
  /resolve (?:host|proxy)|unable to look up|unreachable|no route|timed out|too slow|connection (?:refused|reset|closed)|(?:failed|unable|n't) to connect|n't connect|error: 5\d\d|empty reply/i;
/** They would have had to ask for a password or about a host key, or were turned away. */
const NO_ACCESS = /could not read (?:username|password)|authentication|permission denied \(|host key|error: 40[13]/i;
/** A remote folder is missing. */
const NOT_THERE = /not appear to be a git repository/;
/** The disk is full. */
const NO_ROOM = /no space left|file too large|quota exceeded/i;
/** A user's name and password in an address, and a query, which may hold a token. */
const CREDENTIAL = /(?<=:\/\/)\S*@|(?<=:\/\/[^\s?]{1,300})\?[^\s']+/g;

/** Another machine pushed first, each time that this one tried. */
const OVERTAKEN = /\(fetch first\)|but expected/;
/** What git and footnote print around the cause. */
const NOISE = /^(?:hint:.*|To .*|error: failed to push.*|footnote: )|\b[0-9a-f]{40} -> /gm;

const ANOTHER_REMOTE = 'To use another address, run "footnote install --sync REMOTE".';

export const UNFINISHED: Problem = {
  text: "It was stopped before it had finished.",
  remedy: "Check that git reaches the remote, and keep a session open for a few minutes.",
  mayPass: true,
};

/** A carried file is missing or is not what its name says. */
export class Damaged extends Fault {}

export const DAMAGED: Problem = {
  text: "A file in the remote is damaged or missing, and was not believed.",
  remedy: "Start a session on your other machines, which send it again. If that does not help, delete the " +
    "remote's footnote-sync branch: each machine then sends all that it has.",
  mayPass: true,
};

/** Something that footnote itself could not read or save. */
export function mergeProblem(error: unknown): Problem {
  if (error instanceof Damaged) return DAMAGED;
  const text = explain(error);
  const remedy = `Once ${NO_ROOM.test(text) ? "the disk has room" : "that is mended"}, sync goes on by itself.`;
  return { text, remedy, mayPass: error instanceof Busy };
}

/** `output` is what the failed step printed. A folder that has been the remote before may be on an unplugged drive. */
export function problemOf(step: string, output: string, hasWorked: boolean): Problem {
  const cause = clip(oneLine(output.replace(CREDENTIAL, "").replace(NOISE, "")), 300);
  const said = cause.endsWith(".") ? cause : `${cause}.`;
  if (step === "merge") return mergeProblem(said);
  if (step === "git" || NO_ROOM.test(output)) {
    return { text: `Git failed: ${said}`, remedy: "Check that git is installed and that the disk has room." };
  }
  if (NO_ACCESS.test(output)) {
    const remedy = 'Run "git ls-remote" on the address in a terminal, and set up an ssh key or a stored password ' +
      "until it asks nothing.";
    return { text: `The remote did not let git in: ${said}`, remedy };
  }
  if (step === "push" && !OFFLINE.test(output)) {
    const remedy = `Allow pushes to its footnote-sync branch. ${ANOTHER_REMOTE}`;
    return { text: `The remote refused the push: ${said}`, remedy, mayPass: OVERTAKEN.test(output) };
  }
  return {
    text: `The remote cannot be reached: ${said}`,
    remedy: `Check the network, and that the repository exists. ${ANOTHER_REMOTE}`,
    mayPass: OFFLINE.test(output) || hasWorked && NOT_THERE.test(output),
  };
}
