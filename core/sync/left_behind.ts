// What a data folder's wiki and log hold that does not travel, so that the user can be told.
import type { Paths } from "../store/paths.ts";
import { MB, readTail } from "../store/read.ts";
import { walk } from "../store/tree.ts";
import { spansOf } from "../terms/formats/log.ts";
import { LOG_LIMIT_MB } from "../terms/store.ts";
import { maskBlocks } from "../text/markdown.ts";
import { isTooLarge, travels } from "./files/names.ts";

const SECTION_HEADING = /^## .*/gm;

function ownSections(paths: Paths): string[] {
  const log = maskBlocks(readTail(paths.log, LOG_LIMIT_MB * MB));
  const spans = spansOf(log);
  const own = [...log.matchAll(SECTION_HEADING)].filter((heading) => {
    const headingEnd = heading.index + heading[0].length;
    return !spans.some(({ start, end }) => start <= headingEnd && headingEnd <= end);
  });
  return own.map(([heading]) => `${heading} in the log`);
}

export function leftBehind(paths: Paths): string[] {
  const stays = (path: string): boolean => !travels(`wiki/${path}`) || isTooLarge(`${paths.wiki}/${path}`);
  const files = walk(paths.wiki).files.filter((path) => !["index.md", "log.md"].includes(path) && stays(path));
  return [...ownSections(paths), ...files];
}
