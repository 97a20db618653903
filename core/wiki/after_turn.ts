// What Stop does: it notes the last reply, since people forget to wrap up, and may point to /wiki-ingest.
import { debug } from "../debug.ts";
import type { Run } from "../run.ts";
import type { Answer, Session } from "../session.ts";
import { portable } from "../store/paths.ts";
import { clearNotes, readNotes, saveNotes } from "../store/session_notes.ts";
import { gistOf } from "./rules/briefing.ts";
import { isInUse, saveLastSession } from "./store.ts";

/** A wrap-up whose turn has not been seen to end. */
interface Closing {
  time: number;
  /** A prompt typed since. Either that turn was interrupted, or its Stop is still on the way. */
  nextPrompt?: string;
}

/** A turn that goes on for longer than this after a wrap-up has done more work. */
const CLOSING_MS = 30 * 60_000;

export function expectClosingReply(run: Run, session: string): void {
  saveNotes(run.paths, session, "wrap-up", { time: run.now.getTime() });
}

export function notePrompt({ paths, session }: Session, promptId: string): void {
  const closing = readNotes<Closing>(paths, session, "wrap-up");
  if (closing.time) saveNotes(paths, session, "wrap-up", { ...closing, nextPrompt: promptId });
}

export interface Turn {
  promptId: string;
  folder: string;
  transcript?: string;
  reply: string;
  tools: string[];
}

function noteLastSession(call: Session, { promptId, folder, transcript, reply }: Turn): void {
  const { paths, session, now } = call;
  const { time, nextPrompt } = readNotes<Closing>(paths, session, "wrap-up");
  if (time) clearNotes(paths, session, "wrap-up");
  const closesWrapUp = time && now.getTime() - time < CLOSING_MS && nextPrompt !== promptId;
  if (closesWrapUp) return debug("this reply closes a wrap-up, and is not later work");
  const place = { folder: portable(folder, paths.user), transcript };
  saveLastSession(call, call.project.checkout, { session, time: now.toISOString(), ...place, gist: gistOf(reply) });
}

/** The session has had the offer, or has stored a source and needs none. */
export function noteIngestKnown(run: Run, session: string): void {
  saveNotes(run.paths, session, "ingest", { isKnown: true });
}

export function afterTurn(call: Session, turn: Turn): Answer {
  if (!isInUse(call)) return {};
  if (turn.reply.trim()) noteLastSession(call, turn);
  const { isKnown } = readNotes<{ isKnown: boolean }>(call.paths, call.session, "ingest");
  if (isKnown || !turn.tools.includes("WebFetch")) return {};
  noteIngestKnown(call, call.session);
  return { message: "Claude fetched a web page. If it is worth keeping, /wiki-ingest saves it to your wiki." };
}
