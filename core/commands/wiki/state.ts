// The commands on where a project was left.
import { Fault } from "../../errors.ts";
import { paint, say, sayJson } from "../../output.ts";
import { type Project, projectOf } from "../../project.ts";
import { findPaths } from "../../run.ts";
import { absolute, basename, dirname, portable } from "../../store/paths.ts";
import { stat } from "../../store/read.ts";
import { catchUp } from "../../wiki/catch_up.ts";
import type { StateEntry } from "../../wiki/formats/caches.ts";
import { leftIn, readState } from "../../wiki/resume.ts";
import { ageOf, lastSessionText } from "../../wiki/rules/briefing.ts";
import { slugOf } from "../../wiki/rules/names.ts";
import { lockWiki } from "../../wiki/store.ts";
import { wrapUp as saveWrapUp } from "../../wiki/wrap_up.ts";
import { type Command, command, JSON_OPTION } from "../command.ts";
import { caller, startInProject, startInSessionProject } from "../project.ts";
import { textInput } from "./pages.ts";

/** About what session start has room for, beside its own lines. */
const STATE_LENGTH = 800;

export const wrapUp: Command = command({
  about: "Save standard input as this checkout's state, and in today's journal",
  async run(): Promise<void> {
    const { run, project } = startInSessionProject();
    const text = textInput("footnote wiki wrap-up < state.md");
    const { slug, hadSecret, isHidden } = await saveWrapUp(run, caller(), project, text);
    const place = portable(project.checkout, run.paths.user);
    const effect = isHidden ? "The ignore file keeps it from Claude." : `The next session in ${place} starts with it.`;
    say(`Saved [[${slug}]]. ${effect}`);
    if (hadSecret) {
      say("Note: each line that seems to hold a credential was left out, and is stored nowhere.");
      say('"footnote wiki resume" shows where. To keep the rest of such a line, reword it and wrap up again.');
    }
    if (text.length > STATE_LENGTH) {
      say(`Note: session start shows about ${STATE_LENGTH} characters of it, what is next first.`);
    }
  },
});

function projectInFolder(name: string): Project | undefined {
  const { user } = findPaths();
  const folder = absolute(name, user);
  return stat(folder)?.isDirectory ? projectOf(folder, user) : undefined;
}

/** A project's folder in the wiki names its state, and so does its id or the end of that. */
function stateNamed(states: StateEntry[], name: string): StateEntry | undefined {
  const named = states.filter(({ path, scope, worktree }) => {
    const names = worktree ? [basename(worktree)] : [scope, basename(scope)];
    return [basename(dirname(path)), ...names].includes(name);
  });
  if (named.length < 2) return named[0];
  const choices = named.map(({ path, scope }) => `${basename(dirname(path))} (${scope})`);
  throw new Fault(`"${name}" could be ${choices.join(" or ")}. Name one of those, or the folder.`);
}

export const resume: Command = command({
  about: "Print where a project was left",
  words: "[project]",
  options: { json: JSON_OPTION },
  async run([name], { json }): Promise<void> {
    const inFolder = name ? projectInFolder(name) : undefined;
    const { run, project: here } = startInProject();
    using _lock = await lockWiki(run);
    const { states } = await catchUp(run);
    const visible = states.filter(({ isHidden }) => !isHidden);
    const named = name ? stateNamed(visible, portable(name, run.paths.user)) : undefined;
    const project = name ? inFolder : here;
    const left = project ? leftIn(run, states, project) : {};
    const { entry, last } = named && named !== left.entry ? { entry: named, last: undefined } : left;
    const state = entry ? await readState(run, entry) : undefined;
    if (!state && !last) {
      const scopes = [...new Set(visible.map(({ scope }) => scope))];
      const others = scopes.length ? ` These have one: ${scopes.join(", ")}.` : "";
      throw new Fault(`${name ?? here.id} has no state page; /wiki-wrap-up in Claude Code makes one.${others}`);
    }
    const slug = state && slugOf(state.path);
    if (json) return sayJson({ slug, ...state, laterWork: last?.transcript, lastSession: last });
    const parts = state ? [paint("bold", `[[${slug}]], ${ageOf(state, run.today)}`), state.body] : [];
    if (last) parts.push(lastSessionText(last, run.today));
    say(parts.join("\n\n"));
  },
});
