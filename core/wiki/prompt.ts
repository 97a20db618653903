// What a prompt brings: any state that the session lacks, then pages in the room that is left.
import { BUDGET } from "../budget.ts";
import type { Project } from "../project.ts";
import type { Answer, Session } from "../session.ts";
import { notePrompt } from "./after_turn.ts";
import { lookUp } from "./lookup.ts";
import { resumeAtPrompt } from "./resume.ts";

export async function answerPrompt(call: Session, visited: Project, prompt: string, promptId: string): Promise<Answer> {
  notePrompt(call, promptId);
  const state = await resumeAtPrompt(call, visited);
  const taken = state.context ? `${state.context}\n\n`.length : 0;
  const pages = await lookUp(call, prompt, BUDGET.prompt.wiki - taken);
  return {
    context: [state.context, pages.context].filter(Boolean).join("\n\n"),
    message: [state.message, pages.message].filter(Boolean).join(" Also "),
  };
}
