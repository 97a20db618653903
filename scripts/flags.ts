import { rootsOf } from "../core/store/sandbox.ts";

// A run is over in milliseconds: helper threads, compiling a pattern twice and early collections cost more than they save.
export const V8_FLAGS = "--v8-flags=--single-threaded,--no-regexp-tier-up,--min-semi-space-size=8";

// Without --no-remote, Deno would let the program import code from seven hosts, with no network permission.
export const RUNTIME_FLAGS = ["--no-config", "--no-lock", "--no-npm", "--no-remote"];

const VARIABLES = [
  "HOME",
  "USERPROFILE",
  "PATH",
  "TERM",
  "FOOTNOTE_HOME",
  "FOOTNOTE_LOG_PATH",
  "FOOTNOTE_NOW",
  "FOOTNOTE_USER_HOME",
  "FOOTNOTE_DEBUG",
  "FOOTNOTE_LAUNCHER",
  "CLAUDE_CONFIG_DIR",
  "CLAUDE_PROJECT_DIR",
  "CLAUDE_CODE_SESSION_ID",
  "CLAUDE_CODE_SESSION_ATTENDED",
  "CLAUDE_CODE_ENTRYPOINT",
];

/** The permissions of every build. The disk is named by its roots because a bare --allow-write cannot be narrowed. */
export function permissionFlags(os: string): string[] {
  const roots = rootsOf(os).join(",");
  return ["--no-prompt", `--allow-read=${roots}`, `--allow-write=${roots}`, `--allow-env=${VARIABLES.join(",")}`];
}
