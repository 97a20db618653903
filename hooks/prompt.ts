import { isMuted, setActive } from "../core/config.ts";
import { type Control, controlOf, MUTED } from "../core/control.ts";
import type { Captured } from "../core/lessons/capture.ts";
import { detect } from "../core/lessons/detect.ts";
import { stat } from "../core/store/read.ts";
import { rules } from "../core/terms/rules.ts";
import { hook } from "./boundary.ts";
import { type Answer, type Call, inLane } from "./call.ts";

async function obey(call: Call, control: Control): Promise<Answer> {
  await setActive(call.paths, control);
  const said = `The user has switched footnote ${control}; that is done. Acknowledge it in a few words.`;
  if (control === "off") {
    return {
      message: MUTED,
      context: [`${said} Leave no more "Learn next" lines or recall checks.`],
    };
  }

  return { message: "on again.", context: [said, call.attended && call.config.terms === "on" ? rules(call) : ""] };
}

async function lesson(call: Call, prompt: string): Promise<Captured | undefined> {
  const signal = detect(prompt);
  return signal && await (await import("../core/lessons/capture.ts")).capture(call, call.project, signal);
}

async function pages(call: Call, prompt: string): Promise<string | undefined> {
  return stat(call.paths.wiki) && await (await import("../core/wiki/lookup.ts")).lookUp(call, call.session, prompt);
}

async function handle(call: Call): Promise<Answer> {
  const prompt = call.payload.prompt ?? "";
  const control = controlOf(prompt);
  if (control) return await obey(call, control);
  if (isMuted(call.paths) || !call.attended) return {};
  const { message, isActive } = await inLane(call, "lessons", () => lesson(call, prompt)) ?? {};
  const saved = isActive ? "footnote has stored this rule for later sessions; do not write it to any file." : "";
  // One cap holds for all that a prompt is given, so that note gives way to pages.
  return { message, context: [await inLane(call, "wiki", () => pages(call, prompt)) || saved] };
}

export const main: () => Promise<number> = hook({ event: "prompt", name: "UserPromptSubmit", isSeen: true, handle });
