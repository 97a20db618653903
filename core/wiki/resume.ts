// Tells Claude where a project was left: at the start, when it moves there, and when a newer state arrives.
import { BUDGET } from "../budget.ts";
import { debug } from "../debug.ts";
import type { Project } from "../project.ts";
import type { Run } from "../run.ts";
import { type Answer, type Session, startFolderOf } from "../session.ts";
import { readNotes, saveNotes } from "../store/session_notes.ts";
import { splitFrontMatter } from "../text/markdown.ts";
import { clip, fingerprint, oneLine, printable } from "../text/plain.ts";
import { withoutSecrets } from "../text/secrets.ts";
import { dayOf } from "../time.ts";
import { refreshIfQuick } from "./catalog.ts";
import type { LastSession, StateEntry } from "./formats/caches.ts";
import { type Briefing, briefingAnswer, type State } from "./rules/briefing.ts";
import { isStale } from "./rules/stale.ts";
import { statesFor } from "./rules/state_scope.ts";
import { statesAmong } from "./states.ts";
import * as store from "./store.ts";

/** What a session has been given: the marks of states, and of the last sessions of checkouts. */
interface Given {
  marks: string[];
  /** The checkouts that it has had a prompt in. What sessions beside it do there from then on is not its past. */
  settled: string[];
}

function readGiven({ paths }: Run, session: string): Given {
  return { marks: [], settled: [], ...readNotes<Given>(paths, session, "states") };
}

function markOf(stateText: string): string {
  return fingerprint(splitFrontMatter(stateText).body.trim());
}

/** A session need not be told of the state that it wrote itself. */
export function markAsGiven(run: Run, session: string, stateText: string): void {
  const given = readGiven(run, session);
  saveNotes(run.paths, session, "states", { ...given, marks: [...given.marks, markOf(stateText)] });
}

export async function readState(run: Run, entry: StateEntry): Promise<State | undefined> {
  const { path } = entry;
  const isHidden = await store.hiddenTest(run);
  if (isHidden(path)) return undefined;
  const { text, stamp } = store.openPage(run, path);
  const [current] = stamp === entry.stamp ? [entry] : await statesAmong(run, [path]);
  if (!text || !current) return undefined;
  const body = splitFrontMatter(text).body.replace(/\r\n?/g, "\n");
  return {
    path,
    updated: current.updated || dayOf(store.statAt(run, path)?.mtime ?? run.now),
    isStale: isStale(current, run.today),
    body: withoutSecrets(printable(body).trim()),
  };
}

function isBefore({ time }: LastSession, { wrappedUp, updated }: StateEntry): boolean {
  return wrappedUp ? time < wrappedUp : dayOf(new Date(time)) < updated;
}

interface Left {
  entry?: StateEntry;
  last?: LastSession;
}

/** A checkout's state, and its last session if that is newer. Where the state is ignored, so is that session. */
export function leftIn(run: Run, states: StateEntry[], project: Project): Left {
  const fits = statesFor(states, project, run.paths.user);
  const entry = fits.find(({ state }) => !state.isHidden)?.state;
  const last = store.readLastSession(run, project.checkout);
  const [best] = fits;
  const isCovered = last && best?.isOwn && isBefore(last, best.state);
  return { entry, last: isCovered || best?.state.isHidden ? undefined : last };
}

/** What is new to a session about a project. It is added to `given`. */
async function newsOf(run: Run, { entry, last }: Left, given: Given): Promise<Briefing> {
  const news: Briefing = {};
  const mark = entry && markOf(store.readableText(run, entry.path));
  if (entry && mark && !given.marks.includes(mark)) {
    news.state = await readState(run, entry);
    if (!news.state) return {};
    given.marks.push(mark);
  }
  if (last) {
    const lastMark = fingerprint(JSON.stringify(last));
    if (!given.marks.includes(lastMark)) news.lastSession = last;
    given.marks.push(lastMark);
  }
  return news;
}

export async function resumeAtStart(call: Session, source?: string): Promise<Answer> {
  const { project, session } = call;
  const catalog = await refreshIfQuick(call);
  // A large wiki has no catalog until the background hook has made one.
  const states = catalog ? catalog.states : await statesAmong(call, store.projectFiles(call));
  const marks = source === "resume" ? readGiven(call, session).marks : [];
  const given: Given = { marks: [], settled: source === "compact" ? [project.checkout] : [] };
  const { entry, last } = leftIn(call, states, project);
  const remembersLast = source === "compact" || source === "resume" && last?.session === session;
  const news = await newsOf(call, { entry, last: remembersLast ? undefined : last }, given);
  if (session) saveNotes(call.paths, session, "states", { ...given, marks: [...marks, ...given.marks] });
  if (!news.state) debug(`${project.id} has no state page, or it is ignored`);
  return briefingAnswer(news, "this project", call.today, BUDGET.start.wiki);
}

/** `visited` is the project that Claude is in now. There is room for one project, so the other waits a prompt. */
export async function resumeAtPrompt(call: Session, visited: Project): Promise<Answer> {
  const { paths, project, session } = call;
  if (!session) return {};
  const states = store.readCatalog(call)?.states ?? [];
  const given = readGiven(call, session);
  const before = JSON.stringify(given);
  const places = visited.checkout === project.checkout ? [] : [visited];
  // Of a session whose start was not seen, nobody knows what it has of its own project.
  if (startFolderOf(paths, session)) places.push(project);
  let answer: Answer = {};
  for (const place of places) {
    const { entry, last } = leftIn(call, states, place);
    const isSettled = given.settled.includes(place.checkout);
    if (!isSettled) given.settled.push(place.checkout);
    const news = await newsOf(call, { entry, last: isSettled || last?.session === session ? undefined : last }, given);
    const subject = place === project ? "this project" : `the project ${clip(oneLine(place.name), 60)}`;
    answer = briefingAnswer(news, subject, call.today, BUDGET.start.wiki);
    if (answer.context) break;
  }
  if (JSON.stringify(given) !== before) saveNotes(paths, session, "states", given);
  return answer;
}
