// What a prompt with a cue in it may be: a command about lessons, a rule, or neither.
import { debug } from "../debug.ts";
import type { Answer } from "../session.ts";
import { typedCommandOf } from "./formats/typed_command.ts";
import type { Visit } from "./notes.ts";
import { detect } from "./rules/detect.ts";

async function ruleIn(visit: Visit, prompt: string, turn: string): Promise<Answer> {
  const signal = detect(prompt);
  if (!signal) {
    debug("the prompt states no rule");
    return {};
  }
  const { capture } = await import("./capture.ts");
  return await capture(visit, signal, turn);
}

/** `turn` names the prompt. `recent` is what was captured just before; with none, "forget that" is about something else. */
export async function learnFrom(visit: Visit, prompt: string, turn: string, recent: string[]): Promise<Answer> {
  const command = typedCommandOf(prompt);
  const ids = command?.ids ?? recent;
  if (!command || !ids.length) return await ruleIn(visit, command?.rest ?? prompt, turn);
  const { obey } = await import("./obey.ts");
  const obeyed = await obey(visit, command.state, ids, turn);
  if (!command.rest) return { ...obeyed, isFinal: true };
  const { message } = await ruleIn(visit, command.rest, turn);
  return { ...obeyed, message: [obeyed.message, message].filter(Boolean).join(" · ") };
}
