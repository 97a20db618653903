import type { Group } from "../group.ts";
import { add, propose } from "./add.ts";
import { accept, edit, move, reject } from "./change.ts";
import { list } from "./list.ts";
import { status } from "./status.ts";
import { exportLessons, importLessons } from "./transfer.ts";
import { cleanup, restore } from "./upkeep.ts";

export const LESSONS: Group = {
  usual: "status",
  commands: {
    list,
    add,
    propose,
    accept,
    reject,
    edit,
    move,
    status,
    import: importLessons,
    export: exportLessons,
    cleanup,
    restore,
  },
  mistakenFor: { forget: "reject", drop: "reject", remove: "reject", delete: "reject", remember: "add" },
};
