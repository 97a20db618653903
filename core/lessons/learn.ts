// What a prompt with a cue in it may be: a command about lessons, a rule, or neither.
import { debug } from "../debug.ts";
import type { Answer } from "../session.ts";
import { typedCommandOf } from "./formats/typed_command.ts";
import type { Visit } from "./notes.ts";
import { detect } from "./rules/detect.ts";

/** `turn` names the prompt, and `recent` is what was captured just before it. */
export async function learnFrom(visit: Visit, prompt: string, turn: string, recent: string[]): Promise<Answer> {
  const command = typedCommandOf(prompt);
  if (command) {
    const { obey } = await import("./obey.ts");
    return await obey(visit, command, recent, turn);
  }
  const signal = detect(prompt);
  if (signal) {
    const { capture } = await import("./capture.ts");
    return await capture(visit, signal, turn);
  }
  debug("the prompt states no rule");
  return {};
}
