import { isMuted, setActive } from "../core/config.ts";
import { controlOf, MUTED } from "../core/control.ts";
import { remember } from "../core/store/memory.ts";
import { MB } from "../core/store/read.ts";
import { readChecks } from "../core/terms/checks.ts";
import { editTerms, waitingTurns } from "../core/terms/desk.ts";
import { harvest } from "../core/terms/harvest.ts";
import { readReply, sentenceAbout } from "../core/terms/reply.ts";
import { fingerprint, oneLine } from "../core/text/plain.ts";
import { hook } from "./boundary.ts";
import { type Answer, type Call, inLane, report } from "./call.ts";
import { replies, typedThisTurn } from "./transcript.ts";

/** Obeys a control typed in this turn, which is how one works without the prompt hook. */
async function obeyControl({ paths, session, transcript }: Call): Promise<string | undefined> {
  for (const { text, id } of transcript ? typedThisTurn(transcript) : []) {
    const control = controlOf(text);
    if (!control) continue;
    // A transcript that lags still ends in that prompt next time, when the user may have switched back in a shell.
    const isNew = await remember(paths, session, (memory) => memory.control !== id && !!(memory.control = id));
    if (!isNew || isMuted(paths) === (control === "off")) return;
    await setActive(paths, control);
    return control === "off" ? MUTED : "on again, from your next session.";
  }
}

function replyOf({ payload, transcript }: Call): string {
  if (payload.last_assistant_message || !transcript) return payload.last_assistant_message ?? "";
  for (const { text } of replies(transcript, 64 * MB)) return text;
  return "";
}

async function takeReply(call: Call): Promise<void> {
  const { paths, payload, session } = call;
  const reply = replyOf(call);
  const { terms, recalled, missed } = readReply(reply);
  const answered = recalled.length + missed.length > 0;
  const hasCheck = (): boolean =>
    readChecks(paths).some((check) => check.session === session && (answered || !check.spent));
  if (!terms.length && !hasCheck()) {
    // This turn brings nothing, but earlier ones may be waiting.
    if (waitingTurns(call).length) await editTerms(call, () => {});
    return;
  }
  const mark = fingerprint([session, payload.prompt_id, call.today, reply.slice(-2000)].join());
  const project = oneLine(call.project.name);
  const sighted = terms.map((text) => ({ text, mark, project, sentence: sentenceAbout(text, reply) }));
  await harvest(call, { session, time: call.now.getTime(), terms: sighted, recalled, missed });
}

/** Gives Claude nothing: context from Stop would force another reply. */
async function handle(call: Call): Promise<Answer> {
  const message = await obeyControl(call).catch((error) => void report(call, "reading the transcript", error));
  if (!isMuted(call.paths)) await inLane(call, "terms", () => takeReply(call));
  return { message };
}

export const main: () => Promise<number> = hook({ event: "stop", isSeen: true, handle });
