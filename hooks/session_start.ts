import { isMuted } from "../core/config.ts";
import { type Answer, noteStartFolder } from "../core/session.ts";
import { tidyNotes } from "../core/store/session_notes.ts";
import { hook, type Main } from "./boundary.ts";
import { type Call, inLane, nothing, report } from "./call.ts";
import { lessonsAtStart } from "./lanes/lessons.ts";
import { syncAtStart } from "./lanes/sync.ts";
import { termsAtStart } from "./lanes/terms.ts";
import { wikiAtStart } from "./lanes/wiki.ts";

function openNotes(call: Call): void {
  if (!call.session) return;
  try {
    noteStartFolder(call);
    tidyNotes(call.paths, call.session);
  } catch (error) {
    report(call, "session-start", error);
  }
}

async function handle(call: Call): Promise<Answer[]> {
  const terms = await inLane(call, "terms", () => termsAtStart(call));
  openNotes(call);
  syncAtStart(call);
  if (isMuted(call.paths)) return [nothing("footnote is muted")];
  return [
    terms,
    await inLane(call, "lessons", () => lessonsAtStart(call)),
    await inLane(call, "wiki", () => wikiAtStart(call)),
  ];
}

export const main: Main = hook({ event: "session-start", name: "SessionStart", isSeen: "always", handle });
