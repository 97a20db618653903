// The commands on where a project was left.
import { Fault } from "../../errors.ts";
import { paint, say, sayJson } from "../../output.ts";
import { absolute, basename, dirname } from "../../store/paths.ts";
import { relativeDay } from "../../time.ts";
import { catchUp } from "../../wiki/catch_up.ts";
import { laterWorkNote, readState } from "../../wiki/resume.ts";
import { slugOf } from "../../wiki/rules/names.ts";
import { stateFor } from "../../wiki/rules/state_scope.ts";
import { lockWiki, type StateEntry } from "../../wiki/store.ts";
import { wrapUp as saveWrapUp } from "../../wiki/wrap_up.ts";
import { type Command, command, JSON_OPTION } from "../command.ts";
import { startInProject } from "../project.ts";
import { textInput } from "./input.ts";

/** About what session start has room for, beside its own lines. */
const STATE_LENGTH = 800;

export const wrapUp: Command = command({
  about: "Save standard input as this project's state, and in today's journal",
  async run(): Promise<void> {
    const { run, project } = startInProject();
    const text = textInput("footnote wiki wrap-up < state.md");
    const slug = await saveWrapUp(run, project, text);
    say(`Saved [[${slug}]]. The next session in ${project.id} starts with it.`);
    if (text.length > STATE_LENGTH) {
      say(`Note: session start shows about ${STATE_LENGTH} characters of it, what is next first.`);
    }
  },
});

function stateNamed(states: StateEntry[], name: string, user: string): StateEntry | undefined {
  const named = states.filter(({ path, folder }) => {
    return [basename(dirname(path)), basename(folder)].includes(name) ||
      absolute(folder, user) === absolute(name, user);
  });
  if (named.length < 2) return named[0];
  throw new Fault(`"${name}" could be ${named.map(({ folder }) => folder).join(" or ")}. Name the folder.`);
}

export const resume: Command = command({
  about: "Print where a project was left",
  words: "[project]",
  options: { json: JSON_OPTION },
  async run([name], { json }): Promise<void> {
    const { run, project } = startInProject();
    using _lock = await lockWiki(run);
    const { projects } = await catchUp(run);
    const entry = name ? stateNamed(projects, name, run.paths.user) : stateFor(projects, project, run.paths.user);
    const state = entry ? await readState(run, entry) : undefined;
    if (!state) {
      const others = projects.length ? ` These have one: ${projects.map(({ folder }) => folder).join(", ")}.` : "";
      throw new Fault(`${name ?? project.id} has no state page; /wiki-wrap-up in Claude Code makes one.${others}`);
    }
    const slug = slugOf(state.path);
    if (json) return sayJson({ slug, ...state });
    const age = `${relativeDay(state.updated, run.today)}${state.isStale ? " (stale)" : ""}`;
    say(paint("bold", `[[${slug}]], ${age}`), "", state.body);
    if (state.laterWork) say("", laterWorkNote(state.laterWork));
  },
});
