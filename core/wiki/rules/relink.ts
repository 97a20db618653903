// How links must change for each to mean the same file after a rename.
import { relative } from "pathe";
import { basename, dirname } from "../../store/paths.ts";
import { type Link, linksIn, written } from "../formats/links.ts";
import { type Move, slugOf, withoutExtension } from "./names.ts";
import { leadsTo, type Resolver, resolver } from "./resolve.ts";

export interface Renaming {
  newPaths: Map<string, string>;
  before: Resolver;
  after: Resolver;
}

/** `files` are the wiki's files before the moves. */
export function renamingOf(files: string[], moves: Move[]): Renaming {
  const newPaths = new Map(moves);
  return { newPaths, before: resolver(files), after: resolver(files.map((path) => newPaths.get(path) ?? path)) };
}

/** The ways to write `path` in `page` that are in the style of `link`, best first. The last is never ambiguous. */
function stylesOf({ target, form }: Link, page: string, path: string): string[] {
  const keepsExtension = target.endsWith(".md") || !path.endsWith(".md");
  const whole = keepsExtension ? path : withoutExtension(path);
  const short = slugOf(path) + whole.slice(withoutExtension(path).length);
  if (form === "wikilink") {
    if (target.startsWith("pages/")) return [whole];
    return target.includes("/") ? [short, whole] : [basename(whole), short, whole];
  }
  if (target.startsWith("/")) return [`/${short}`, `/${whole}`];
  const way = relative(`/${dirname(page)}`, `/${whole}`);
  return [target.startsWith("./") && !way.startsWith("../") ? `./${way}` : way];
}

function newTarget({ newPaths, before, after }: Renaming, link: Link, oldPage: string): string | undefined {
  const [meant, ...others] = before(link, oldPage);
  if (!meant || others.length) return undefined;
  const page = newPaths.get(oldPage) ?? oldPage;
  const path = newPaths.get(meant) ?? meant;
  // A Markdown link that any viewer could follow must stay so, though the wiki would find its file by name alone.
  const isPortable = link.form !== "wikilink" && leadsTo(link.target, oldPage, meant);
  function isSound(target: string): boolean {
    const found = after({ ...link, target }, page);
    return found.length === 1 && found[0] === path && (!isPortable || leadsTo(target, page, path));
  }
  // Most viewers mind case, so a change of that alone is followed too. A link to a page that stays changes only if it must.
  const isRecased = path !== meant && path.toLowerCase() === meant.toLowerCase() && isPortable;
  if (isSound(link.target) && !isRecased) return undefined;
  const styles = stylesOf(link, page, path);
  return styles.find(isSound) ?? styles.at(-1);
}

/** The text of the page that was at `oldPage`, with its links mended. */
export function relinked(renaming: Renaming, oldPage: string, text: string): string {
  let result = "";
  let done = 0;
  for (const link of linksIn(text)) {
    const target = newTarget(renaming, link, oldPage);
    if (target === undefined || link.start < done) continue;
    result += text.slice(done, link.start) + written(target, link.form);
    done = link.end;
  }
  return result + text.slice(done);
}
