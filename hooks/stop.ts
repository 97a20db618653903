import { isMuted, setActive } from "../core/config.ts";
import { controlOf, MUTED } from "../core/control.ts";
import type { Answer } from "../core/session.ts";
import { MB } from "../core/store/read.ts";
import { readNotes, saveNotes } from "../core/store/session_notes.ts";
import { hook, type Main } from "./boundary.ts";
import { type Call, inLane, nothing, report } from "./call.ts";
import { lessonsAtStop } from "./lanes/lessons.ts";
import { syncAtStop } from "./lanes/sync.ts";
import { termsAtStop } from "./lanes/terms.ts";
import { wikiAtStop } from "./lanes/wiki.ts";
import { replies, typedThisTurn } from "./transcript.ts";
import { cameBeforeMute, hasPromptHook } from "./turn.ts";

/** Obeys a control typed in this turn, which is how one works without the prompt hook. */
async function obeyControl(call: Call): Promise<Answer> {
  const { paths, session, transcript } = call;
  if (!transcript || hasPromptHook(call)) return {};
  for (const { text, id } of typedThisTurn(transcript)) {
    const control = controlOf(text);
    if (!control) continue;
    // A transcript that lags still ends in that prompt next time, when the user may have switched back in a shell.
    if (readNotes<{ id: string }>(paths, session, "control").id === id) return {};
    saveNotes(paths, session, "control", { id });
    if (isMuted(paths) === (control === "off")) return {};
    await setActive(paths, control);
    return { message: control === "off" ? MUTED : "on again, from your next session." };
  }
  return {};
}

function replyOf({ payload, transcript }: Call): string {
  if (payload.last_assistant_message || !transcript) return payload.last_assistant_message ?? "";
  const [last] = replies(transcript, 64 * MB);
  return last?.text ?? "";
}

/** Gives Claude nothing: context from Stop would force another reply. */
async function takeTurn(call: Call): Promise<Answer[]> {
  const control = await obeyControl(call).catch((error) => {
    report(call, "reading the transcript", error);
    return {};
  });
  if (isMuted(call.paths) && !cameBeforeMute(call)) return [control, nothing("footnote is muted")];
  const reply = replyOf(call);
  return [
    control,
    await inLane(call, "terms", () => termsAtStop(call, reply)),
    await inLane(call, "lessons", () => lessonsAtStop(call, reply)),
    await inLane(call, "wiki", () => wikiAtStop(call, reply)),
  ];
}

async function handle(call: Call): Promise<Answer[]> {
  const answers = await takeTurn(call);
  syncAtStop(call);
  return answers;
}

export const main: Main = hook({ event: "stop", isSeen: "unless in the background", handle });
