// `footnote --event=stop FILE`: the hints of a saved transcript, with the result said aloud.
import { command } from "../core/commands/command.ts";
import { start, tellNotices } from "../core/commands/start.ts";
import { Fault } from "../core/errors.ts";
import { say } from "../core/output.ts";
import { findPaths } from "../core/run.ts";
import { absolute, basename } from "../core/store/paths.ts";
import { decode, readHead, stat } from "../core/store/read.ts";
import { takeTerm } from "../core/terms/add.ts";
import { lockTerms, saveTerms } from "../core/terms/store.ts";
import { readReply } from "../core/terms/formats/reply.ts";
import { openTerms } from "../core/terms/open.ts";
import type { Sighting } from "../core/terms/rules/events.ts";
import type { Term } from "../core/terms/rules/ladder.ts";
import { sentenceAbout } from "../core/terms/rules/mentions.ts";
import { oneLine } from "../core/text/plain.ts";
import { replies } from "./transcript.ts";

/** The hints of the last reply, or of all, oldest first. */
function hintsIn(path: string, all: boolean): Map<string, Sighting> {
  const byReply: [string, Sighting][][] = [];
  for (const { text, cwd } of replies(path)) {
    const { terms, prose } = readReply(text);
    const project = oneLine(basename(cwd));
    byReply.push(terms.map((term) => [term, { mark: "", project, sentence: sentenceAbout(term, prose) }]));
    if (!all) break;
  }
  if (!byReply.length) throw new Fault(`${path} holds no reply from Claude. Is it a Claude Code transcript (.jsonl)?`);
  return new Map(byReply.reverse().flat());
}

function outcomeOf(text: string, had: Term | undefined): string {
  if (!had) return `Added ${text}`;
  if (had.section === "dropped") return `Left out ${text}, which you dropped`;
  return `Already had ${text}${had.text === text ? "" : ` as ${had.text}`}`;
}

async function takeFrom(name: string, all = false): Promise<void> {
  const path = absolute(name, findPaths().user);
  if (!stat(path)?.isFile) throw new Fault(`There is no transcript file at ${path}.`);
  const run = start({ read: [path] });
  // A file that is not UTF-8 is refused by name, and not taken for one with no reply.
  decode(readHead(path, 2), path);
  const hints = hintsIn(path, all);

  using _lock = await lockTerms(run);
  const collection = openTerms(run);
  const told = [...hints].map(([text, sighting]) => outcomeOf(text, takeTerm(collection, text, sighting, run.now)));
  saveTerms(collection);
  say(told.join("\n") || `No "Learn next" terms in ${all ? "any reply" : "the last reply. --all reads every reply"}.`);
  tellNotices();
}

const USAGE = "Usage: footnote --event=stop --transcript FILE [--all]";

const byHand = command({
  about: "Take the terms from a saved transcript. As a hook, it takes Claude Code's JSON on standard input.",
  words: "[file]",
  options: {
    transcript: { about: "The transcript", value: "file" },
    all: { about: "Read every reply, not only the last" },
  },
  run([file], { transcript = file, all }): Promise<void> {
    if (!transcript || file && file !== transcript) throw new Fault(`Name one saved transcript.\n${USAGE}`);
    return takeFrom(transcript, all);
  },
});

export function main(args: string[]): Promise<number> {
  return byHand.execute("footnote --event=stop", args);
}
