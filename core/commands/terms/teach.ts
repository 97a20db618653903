// Meanings from the user, and the two commands whose output a skill hands to Claude.
import { isMuted } from "../../config.ts";
import { Fault } from "../../errors.ts";
import { say } from "../../output.ts";
import type { Run } from "../../run.ts";
import { requestCheck } from "../../terms/ask.ts";
import { defineTerm, requestMeanings } from "../../terms/define.ts";
import { type Command, command } from "../command.ts";
import { start } from "../start.ts";

/** What Claude writes is taken by the Stop hook, which does nothing then. */
const SWITCHED_OFF = 'footnote is muted or its terms are off. See "footnote status".';

function isSwitchedOff(run: Run): boolean {
  return isMuted(run.paths) || run.config.terms === "off";
}

export const define: Command = command({
  about: "Say what a term means, in your own words",
  words: "[term] [meaning...]",
  options: { missing: { about: "Print terms with no meaning, for Claude to define; /footnote-define runs this" } },
  examples: ['footnote define "event loop" "runs callbacks one at a time"', 'footnote define mutex ""'],
  async run(words, { missing }): Promise<void> {
    const run = start();
    if (missing) return say(isSwitchedOff(run) ? SWITCHED_OFF : requestMeanings(run));
    if (words.length < 2) throw new Fault('Give a term and its meaning. See "footnote define --help".');
    say(await defineTerm(run, words));
  },
});

export const quiz: Command = command({
  about: "Print a recall check for Claude to put; /footnote-review runs this",
  async run(): Promise<void> {
    const run = start();
    if (isSwitchedOff(run)) return say(SWITCHED_OFF);
    const check = await requestCheck(run, Deno.env.get("CLAUDE_CODE_SESSION_ID") ?? "");
    say(check || "No term is due now.");
  },
});
