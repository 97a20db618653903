// The shell script that stands in for a binary where none can be compiled.
import { shellWord } from "../core/text/shell.ts";
import { permissionFlags, RUNTIME_FLAGS } from "./flags.ts";

// Otherwise Deno reads every module that it can foresee before it starts, lazy ones too: 3 ms a run.
const FLAGS = [...RUNTIME_FLAGS, "--unstable-lazy-dynamic-imports", ...permissionFlags("unix")];

/** The script looks for the bundle beside itself first, so the folder can be moved as a whole. */
export function launcherScript(deno: string, bundle: string): string {
  return `#!/bin/sh
# footnote launcher
deno=${shellWord(deno)}
self=$0
[ -L "$self" ] && self=$(readlink -f "$self")
case $self in /*) ;; *) self=$PWD/$self ;; esac
bundle=\${self%/*}/bundle
[ -d "$bundle" ] || bundle=${shellWord(bundle)}
# Deno replays its cache's whole journal at each start, so each hook has a small cache of its own.
case $1 in *[!A-Za-z=-]*) cache=other ;; --event=*) cache=\${1#*=} ;; *) cache=other ;; esac
export FOOTNOTE_LAUNCHER="$self" DENO_DIR="$bundle/.cache/$cache" DENO_NO_UPDATE_CHECK=1
exec "$deno" run ${FLAGS.join(" ")} "$bundle/main.js" "$@"
`;
}
