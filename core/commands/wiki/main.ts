import type { Group } from "../group.ts";
import { importFolder } from "./import.ts";
import { get, put, rename, undo } from "./pages.ts";
import { search } from "./search.ts";
import { resume, wrapUp } from "./state.ts";
import { graph, lint, stats, verify } from "./upkeep.ts";

export const WIKI: Group = {
  commands: {
    search,
    get,
    put,
    undo,
    "wrap-up": wrapUp,
    resume,
    rename,
    lint,
    verify,
    graph,
    stats,
    import: importFolder,
  },
};
