// `footnote --event=stop FILE`: the Stop hook's harvest on a saved transcript, with the result said aloud.
import { Fault } from "../core/errors.ts";
import { say, warn } from "../core/output.ts";
import { begin } from "../core/run.ts";
import { absolute, basename } from "../core/store/paths.ts";
import { decode, readHead, stat } from "../core/store/read.ts";
import { takeTerms } from "../core/terms/add.ts";
import { editTerms } from "../core/terms/desk.ts";
import { readReply, sentenceAbout } from "../core/terms/reply.ts";
import { oneLine } from "../core/text/plain.ts";
import { replies } from "./transcript.ts";

const USAGE =
  "Usage: footnote --event=stop --transcript FILE [--all]\nAs a hook, it takes Claude Code's JSON on standard input.";

export async function main(args: string[]): Promise<number> {
  const names = args.filter((arg) => arg !== "--all" && arg !== "--transcript").map((arg) =>
    arg.replace(/^--transcript=/, "")
  );
  if (args.includes("--help") || args.includes("-h")) return say(USAGE), 0;
  if (names.length !== 1 || /^(?:--|$)/.test(names[0])) throw new Fault(`Name one saved transcript.\n${USAGE}`);
  let path = "";
  const run = begin(({ user }) => {
    path = absolute(names[0], user);
    if (!stat(path)?.isFile) throw new Fault(`There is no transcript file at ${path}.`);
    return { read: [path] };
  });
  decode(readHead(path, 2), path);

  const found = [];
  for (const { text: reply, cwd } of replies(path)) {
    const project = oneLine(basename(cwd));
    found.push(
      readReply(reply).terms.map((text) => ({ text, mark: "", project, sentence: sentenceAbout(text, reply) })),
    );
    if (!args.includes("--all")) break;
  }
  if (!found.length) throw new Fault(`${path} holds no reply from Claude. Is it a Claude Code transcript (.jsonl)?`);
  const terms = [...new Map(found.reverse().flat().map((term) => [term.text, term])).values()];
  const additions = await editTerms(run, (book) => takeTerms(book, terms, run.now));
  for (const { text, had } of additions) {
    say(!had ? `Added ${text}` : `Already had ${text}${had.text === text ? "" : ` as ${had.text}`}`);
  }
  if (!terms.length) {
    say(
      `No "Learn next" terms in ${args.includes("--all") ? "any reply" : "the last reply. --all reads every reply"}.`,
    );
  }
  for (const { text } of run.notices) warn(text);
  return 0;
}
