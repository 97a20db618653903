import { isMuted, setActive } from "../core/config.ts";
import { type Control, controlOf } from "../core/control.ts";
import { detect } from "../core/lessons/detect.ts";
import { stat } from "../core/store/read.ts";
import { hook } from "./boundary.ts";
import { type Answer, type Call, inLane } from "./call.ts";

async function obey(call: Call, control: Control): Promise<Answer> {
  await setActive(call.paths, control);
  const said = `The user has switched footnote ${control}; that is done. Acknowledge it in a few words.`;
  if (control === "off") {
    return {
      message: 'muted. Type "footnote on" to resume.',
      context: [`${said} Leave no more "Learn next" lines or recall checks.`],
    };
  }
  const { rules } = await import("../core/terms/quiz.ts");
  return { message: "on again.", context: [said, call.attended && call.config.terms === "on" ? rules(call) : ""] };
}

async function handle(call: Call): Promise<Answer> {
  const prompt = call.payload.prompt ?? "";
  const control = controlOf(prompt);
  if (control) return await obey(call, control);
  if (isMuted(call.paths) || !call.attended) return {};
  const message = await inLane(call, "lessons", async () => {
    const signal = detect(prompt);
    return signal && (await import("../core/lessons/capture.ts")).capture(call, call.project, signal);
  });
  const saved = message?.match(/^(?:saved|reinforced)/)
    ? "footnote has stored this rule for later sessions; do not write it to any file."
    : "";
  const pages = await inLane(
    call,
    "wiki",
    async () =>
      stat(call.paths.wiki) && await (await import("../core/wiki/lookup.ts")).lookUp(call, call.session, prompt),
  );
  // One cap holds for all that a prompt is given, so the note gives way to pages.
  return { message, context: [pages || saved] };
}

export const main: () => Promise<number> = hook({ event: "prompt", name: "UserPromptSubmit", isSeen: true, handle });
