import type { Group } from "../group.ts";
import { importFolder } from "./import.ts";
import { get, list, put, remove, rename, undo } from "./pages.ts";
import { search } from "./search.ts";
import { resume, wrapUp } from "./state.ts";
import { graph, lint, stats, verify } from "./upkeep.ts";

export const WIKI: Group = {
  commands: {
    search,
    list,
    get,
    put,
    remove,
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
  mistakenFor: { ls: "list", rm: "remove", delete: "remove", mv: "rename", move: "rename", show: "get", add: "put" },
};
