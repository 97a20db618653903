import { rootsOf } from "../core/store/sandbox.ts";

const VARIABLES = [
  "HOME",
  "USERPROFILE",
  "PATH",
  "TERM",
  "FOOTNOTE_HOME",
  "FOOTNOTE_LOG_PATH",
  "FOOTNOTE_NOW",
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
