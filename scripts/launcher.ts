// The shell script that stands in for a binary where none can be compiled.
import { shellWord } from "../core/text/shell.ts";
import { permissionFlags, RUNTIME_FLAGS, V8_FLAGS } from "./flags.ts";

const FLAGS = [
  ...RUNTIME_FLAGS,
  // Compiled all at once, the code goes whole into Deno's code cache: 1 ms less a run.
  `${V8_FLAGS},--no-lazy`,
  // Otherwise Deno reads every module that it can foresee before it starts, lazy ones too: 3 ms a run.
  "--unstable-lazy-dynamic-imports",
  ...permissionFlags("unix"),
];

/** Meant for the user's own programs, these would have Deno load other code, send telemetry or refuse to start. */
const UNWANTED = "NODE_OPTIONS NPM_CONFIG_REGISTRY OTEL_DENO DENO_COMPAT DENO_COVERAGE_DIR DENO_V8_FLAGS";

/** The script looks for the bundle beside itself first, so the folder can be moved as a whole. */
export function launcherScript(deno: string, bundle: string): string {
  return `#!/bin/sh
# footnote launcher
deno=${shellWord(deno)}
case $0 in /*) self=$0 ;; *) self=$PWD/$0 ;; esac
export FOOTNOTE_LAUNCHER="$self"
[ -L "$self" ] && self=$(readlink -f "$self")
bundle=\${self%/*}/bundle
[ -f "$bundle/main.js" ] || bundle=${shellWord(bundle)}
# Deno replays its cache's whole journal at each start, so each hook has a small cache of its own.
case $1 in *[!A-Za-z=-]*) cache=other ;; --event=*) cache=\${1#*=} ;; *) cache=other ;; esac
export DENO_DIR="$bundle/.cache/$cache" DENO_NO_UPDATE_CHECK=1 DENO_DISABLE_NODE_SHIM=1
unset ${UNWANTED}
# Deno has no switch against reading ~/.npmrc, so it is shown another home.
[ -z "$HOME" ] || export FOOTNOTE_USER_HOME="$HOME" HOME="$bundle"
exec "$deno" run ${FLAGS.join(" ")} "$bundle/main.js" "$@"
`;
}
