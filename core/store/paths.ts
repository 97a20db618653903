import { dirname, isAbsolute, join, normalize } from "pathe";
import { Fault } from "../errors.ts";

// Every path in the program has forward slashes, on Windows too.
export { basename, dirname, join } from "pathe";

export interface Paths {
  /** The user's home folder; empty if the system names none. */
  user: string;
  /** Claude Code's own folder. */
  claude: string;
  /** The data folder. */
  home: string;
  /** What can be deleted and rebuilt, or matters only on this machine for a while. */
  cache: string;
  inbox: string;
  lessons: string;
  wiki: string;
  log: string;
  // These five sit beside the log, wherever that is.
  history: string;
  schedule: string;
  backups: string;
  trace: string;
  lock: string;
}

/** A path as a person gave it, made absolute. `~` is expanded because settings files do not expand it. */
export function absolute(path: string, user: string, cwd: () => string = Deno.cwd): string {
  const expanded = user && /^~(?:[/\\]|$)/.test(path) ? user + path.slice(1) : path;
  const full = isAbsolute(expanded) ? normalize(expanded) : join(cwd(), expanded);
  return full.replace(/(?<=[^:])\/$/, "");
}

/** Whether `path` is `folder` or lies under it. */
export function within(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith("/") ? folder : folder + "/");
}

/** The path with the home folder written as `~`, which reads well and holds on the user's other machines. */
export function portable(path: string, user: string): string {
  return user.length > 1 && within(path, user) ? "~" + path.slice(user.length) : path;
}

export function locate(env: (name: string) => string | undefined, os: string): Paths {
  // A launcher hides HOME from Deno, which would read ~/.npmrc, and passes it under another name.
  const named = env("FOOTNOTE_USER_HOME") || (os === "windows" && env("USERPROFILE")) || env("HOME");
  const user = named ? absolute(named, "") : "";
  if (!user && !env("FOOTNOTE_HOME")) throw new Fault("Cannot find your home folder. Set HOME or FOOTNOTE_HOME.");
  const home = absolute(env("FOOTNOTE_HOME") || `${user}/.claude/footnote`, user);
  const log = absolute(env("FOOTNOTE_LOG_PATH") || `${home}/learning-log.md`, user);
  const beside = dirname(log).replace(/\/$/, "");
  return {
    user,
    claude: absolute(env("CLAUDE_CONFIG_DIR") || `${user}/.claude`, user),
    home,
    cache: `${home}/cache`,
    inbox: `${home}/inbox`,
    lessons: `${home}/lessons`,
    wiki: `${home}/wiki`,
    log,
    history: `${beside}/learning-history.tsv`,
    schedule: `${beside}/schedule.json`,
    backups: `${beside}/backups`,
    trace: `${beside}/footnote.log`,
    lock: `${beside}/.footnote.lock`,
  };
}
