// A month with footnote in a few seconds, in a temporary folder that is removed afterwards. Claude's part is scripted.
import { join } from "pathe";
import { paint, say } from "../core/output.ts";
import { addDays, dayOf } from "../core/time.ts";

const home = Deno.makeTempDirSync({ prefix: "footnote-demo-" });
const start = dayOf(new Date());

const LOCKFILE = "lockfile (npm): A file that records the exact version of every package, so installs are the same.";
const PEER = "peer dependency (npm): A package that a library expects your own project to provide.";

async function footnote(day: number, args: string[], payload?: object): Promise<string> {
  const child = new Deno.Command(join(import.meta.dirname!, "../dist/footnote"), {
    args,
    clearEnv: true,
    env: { HOME: home, FOOTNOTE_NOW: addDays(start, day) },
    stdin: "piped",
    stdout: "piped",
  }).spawn();
  await new Blob(payload ? [JSON.stringify(payload)] : []).stream().pipeTo(child.stdin);
  const { success, stdout } = await child.output();
  if (!success) throw new Error(`footnote ${args.join(" ")} failed`);
  return new TextDecoder().decode(stdout);
}

function show(heading: string, text: string): void {
  say("", paint("bold", heading), ...text.trimEnd().split("\n").map((line) => `  ${line}`));
}

async function showCommand(day: number, ...args: string[]): Promise<void> {
  show(`$ footnote ${args.join(" ")}`, await footnote(day, args));
}

/** A session in which Claude asks the terms that footnote chose, and grades the user's answer. */
async function session(day: number, answer: string, verdicts: string): Promise<void> {
  const session_id = `day-${day}`;
  const output = JSON.parse(await footnote(day, ["--event=session-start"], { session_id, source: "startup" }));
  const asked = output.hookSpecificOutput.additionalContext.match(/(?<=^- ).*/gm);
  const question = `Quick recall check. What is meant by ${asked.join(" and ")}?`;
  for (const reply of [question, verdicts]) {
    await footnote(day, ["--event=stop"], { session_id, last_assistant_message: reply });
  }
  const graded = verdicts.replaceAll("\n", "\n        ");
  show(`Day ${day}`, `${output.systemMessage}\nClaude: ${question}\nYou:    ${answer}\nClaude: ${graded}`);
}

try {
  const transcript = join(import.meta.dirname!, "demo.jsonl");
  const lastRow = Deno.readTextFileSync(transcript).trim().split("\n").at(-1)!;
  show("Day 0. Claude replies:", JSON.parse(lastRow).message.content[0].text);
  show(
    "$ footnote --event=stop --transcript demo.jsonl",
    await footnote(0, ["--event=stop", "--transcript", transcript]),
  );
  await session(
    1,
    "It pins the versions. And a package written by a friend?",
    `Recalled: ${LOCKFILE}\nMissed: ${PEER}`,
  );
  say("", 'The meaning is kept. "footnote review" reveals it, and so do these:');
  await showCommand(1, "show", "peer dependency");
  show("$ footnote export anki | tail -2", (await footnote(1, ["export", "anki"])).split("\n").slice(-3).join("\n"));
  await session(2, "One that I have to install myself.", `Recalled: ${PEER}`);
  await session(9, "Exact versions; one that my project provides.", `Recalled: ${LOCKFILE}\nRecalled: ${PEER}`);
  await session(30, "Exact versions. I forget the other.", `Recalled: ${LOCKFILE}\nMissed: ${PEER}`);
  await showCommand(30, "status");
  await showCommand(30, "export", "markdown");
  show("learning-log.md", Deno.readTextFileSync(join(home, ".claude/footnote/learning-log.md")));
} finally {
  Deno.removeSync(home, { recursive: true });
}
