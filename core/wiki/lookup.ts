// The prompt hook's part: finds the pages that a prompt is likely to be about, and offers those not yet given.
import { debug } from "../debug.ts";
import type { Run } from "../run.ts";
import type { Answer, Session } from "../session.ts";
import { readNotes, saveNotes } from "../store/session_notes.ts";
import { refreshIfQuick } from "./catalog.ts";
import { type Hit, relevantPages } from "./ranking.ts";
import { passagesOf } from "./rules/passages.ts";
import { type Word, wordsOf } from "./rules/query.ts";
import { despiteDamage, withIndex } from "./search_index.ts";
import { hasIndex, hiddenTest, noteUse, readableText, stampAt } from "./store.ts";

const MOST_PAGES = 3;

async function findHits(run: Run, passages: Word[][]): Promise<Hit[]> {
  if (!hasIndex(run)) await refreshIfQuick(run);
  if (!hasIndex(run)) return [];
  try {
    return withIndex(run, (index) => relevantPages(index, passages));
  } catch (error) {
    if (!/locked|busy/.test(`${error}`)) throw error;
    debug("the wiki's index is being saved by another process");
    return [];
  }
}

async function currentHits(run: Run, passages: Word[][]): Promise<Hit[]> {
  const isCurrent = (hit: Hit): boolean => stampAt(run, hit.path) === hit.stamp;
  const hits = await despiteDamage(run, () => findHits(run, passages));
  if (hits.every(isCurrent)) return hits;
  // A page that has changed may no longer be a hit, so it is indexed again before it is believed.
  const { refreshUnlessBusy } = await import("./refresh.ts");
  await refreshUnlessBusy(run, hits.map(({ path }) => path));
  return (await findHits(run, passages)).filter(isCurrent);
}

/** The best pages that the ignore file does not hide. They are noted for `wiki stats`. */
async function visibleHits(run: Run, passages: Word[][]): Promise<Hit[]> {
  if (!passages.flat().length) return [];
  let hits = await currentHits(run, passages);
  if (hits.length) {
    const isHidden = await hiddenTest(run);
    hits = hits.filter(({ path }) => !isHidden(path)).slice(0, MOST_PAGES);
  }
  if (hasIndex(run)) noteUse(run, "lookup", hits.map(({ path }) => path));
  return hits;
}

/** Claude gets at most `room` characters, and the user a line that names each page in them. */
export async function lookUp(session: Session, prompt: string, room: number): Promise<Answer> {
  const passages = await Promise.all(passagesOf(prompt).map(wordsOf));
  const hits = await visibleHits(session, passages);
  debug(`wiki pages that are relevant to the prompt: ${hits.length}`);
  if (!hits.length) return {};
  const { given = [] } = readNotes<{ given: string[] }>(session.paths, session.session, "pages");
  const unseen = hits.filter(({ path }) => !session.session || !given.includes(path));
  debug(`of those, new to this session: ${unseen.length}`);
  if (!unseen.length) return {};
  const { offer } = await import("./formats/offer.ts");
  const pages = unseen.map((hit) => ({ ...hit, text: readableText(session, hit.path) }));
  const { sent, ...answer } = offer(pages, passages.flat(), room, session.today);
  saveNotes(session.paths, session.session, "pages", { given: [...given, ...sent] });
  return answer;
}
