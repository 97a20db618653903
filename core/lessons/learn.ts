// What a prompt with a cue in it may be: a command about lessons, a rule, or neither.
import { debug } from "../debug.ts";
import type { Answer, Session } from "../session.ts";
import { typedCommandOf } from "./formats/typed_command.ts";
import { detect } from "./rules/detect.ts";

/** `turn` names the prompt, and `recent` is what was captured just before it. */
export async function learnFrom(session: Session, prompt: string, turn: string, recent: string[]): Promise<Answer> {
  const command = typedCommandOf(prompt);
  if (command) {
    const { obey } = await import("./obey.ts");
    return await obey(session, command, recent, turn);
  }
  const signal = detect(prompt);
  if (signal) {
    const { capture } = await import("./capture.ts");
    return await capture(session, signal, turn);
  }
  debug("the prompt states no rule");
  return {};
}
