import type { Command } from "../command.ts";
import { report } from "../report/main.ts";
import { status, statusline } from "../status.ts";
import { list, show } from "./browse.ts";
import { add, drop, forgot, know, merge, pause, rename, unpause } from "./edit.ts";
import { exportTerms } from "./export.ts";
import { restore } from "./restore.ts";
import { review } from "./review.ts";
import { define, quiz } from "./teach.ts";

export const TERM_COMMANDS: Record<string, Command> = {
  status,
  review,
  list,
  show,
  add,
  define,
  know,
  forgot,
  pause,
  unpause,
  drop,
  rename,
  merge,
  restore,
  export: exportTerms,
  report,
  quiz,
  statusline,
};
