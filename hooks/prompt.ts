import { isMuted, setActive } from "../core/config.ts";
import { type Control, controlOf, MUTED } from "../core/control.ts";
import type { Answer } from "../core/session.ts";
import { hook, type Main } from "./boundary.ts";
import { type Call, inLane, nothing } from "./call.ts";
import { lessonsAtPrompt } from "./lanes/lessons.ts";
import { termRules, termsAtPrompt } from "./lanes/terms.ts";
import { wikiAtPrompt } from "./lanes/wiki.ts";
import { noteTurn } from "./turn.ts";

async function obey(call: Call, control: Control): Promise<Answer[]> {
  await setActive(call.paths, control);
  const said = `The user has switched footnote ${control}; that is done. Acknowledge it in a few words.`;
  if (control === "off") {
    return [{ message: MUTED, context: `${said} Leave no more "Learn next" lines or recall checks.` }];
  }
  return [{ message: "on again.", context: said }, await inLane(call, "terms", () => termRules(call))];
}

async function handle(call: Call): Promise<Answer[]> {
  const prompt = call.payload.prompt ?? "";
  const control = controlOf(prompt);
  noteTurn(call, control === "off" && !isMuted(call.paths));
  if (control) return await obey(call, control);
  if (isMuted(call.paths)) return [nothing("footnote is muted")];
  if (!call.attended) return [nothing("nobody attends this session")];
  const terms = await inLane(call, "terms", () => termsAtPrompt(call, prompt));
  if (terms.isFinal) return [terms];
  const lessons = await inLane(call, "lessons", () => lessonsAtPrompt(call, prompt));
  if (lessons.isFinal) return [terms, lessons];
  return [terms, lessons, await inLane(call, "wiki", () => wikiAtPrompt(call, prompt))];
}

export const main: Main = hook({ event: "prompt", name: "UserPromptSubmit", isSeen: "always", handle });
