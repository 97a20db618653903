// `footnote --event=stop FILE`: the Stop hook's harvest on a saved transcript, with the result said aloud.
import { openTerms } from "../core/terms/open.ts";
import { command } from "../core/commands/command.ts";
import { start, tellNotices } from "../core/commands/start.ts";
import { Fault } from "../core/errors.ts";
import { say } from "../core/output.ts";
import { findPaths } from "../core/run.ts";
import { absolute, basename } from "../core/store/paths.ts";
import { decode, readHead, stat } from "../core/store/read.ts";
import { takeTerm } from "../core/terms/add.ts";
import { lockTerms, saveTerms } from "../core/terms/store.ts";
import { readReply, sentenceAbout } from "../core/terms/formats/reply.ts";
import { oneLine } from "../core/text/plain.ts";
import { replies } from "./transcript.ts";

async function takeFrom(name: string, all = false): Promise<void> {
  const path = absolute(name, findPaths().user);
  if (!stat(path)?.isFile) throw new Fault(`There is no transcript file at ${path}.`);
  const run = start({ read: [path] });
  decode(readHead(path, 2), path);

  const found = [];
  for (const { text: reply, cwd } of replies(path)) {
    const project = oneLine(basename(cwd));
    found.push(
      readReply(reply).terms.map((text) => ({ text, mark: "", project, sentence: sentenceAbout(text, reply) })),
    );
    if (!all) break;
  }
  if (!found.length) throw new Fault(`${path} holds no reply from Claude. Is it a Claude Code transcript (.jsonl)?`);
  const terms = [...new Map(found.reverse().flat().map((term) => [term.text, term])).values()];
  using _lock = await lockTerms(run);
  const collection = openTerms(run);
  const additions = terms.map(({ text, ...sighting }) => ({
    text,
    had: takeTerm(collection, text, sighting, run.now),
  }));
  saveTerms(collection);
  for (const { text, had } of additions) {
    say(!had ? `Added ${text}` : `Already had ${text}${had.text === text ? "" : ` as ${had.text}`}`);
  }
  if (!terms.length) {
    say(
      `No "Learn next" terms in ${all ? "any reply" : "the last reply. --all reads every reply"}.`,
    );
  }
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
