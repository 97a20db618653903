// Three months with footnote in a few seconds, in a temporary folder that is removed afterwards.
import { join } from "pathe";
import { paint, say } from "../core/output.ts";
import { addDays, dayOf } from "../core/time.ts";

const home = Deno.makeTempDirSync({ prefix: "footnote-demo-" });
const start = dayOf(new Date());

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

try {
  const transcript = join(import.meta.dirname!, "demo.jsonl");
  const reply = JSON.parse(Deno.readTextFileSync(transcript).trim().split("\n").at(-1)!).message.content[0].text;
  show("Day 0. Claude replies:", reply);
  show(
    "footnote --event=stop --transcript demo.jsonl",
    await footnote(0, ["--event=stop", "--transcript", transcript]),
  );
  for (const day of [1, 2, 4, 11, 32, 92]) {
    const session_id = `day-${day}`;
    const output = await footnote(day, ["--event=session-start"], { session_id, source: "startup" });
    const asked = JSON.parse(output).hookSpecificOutput.additionalContext.match(/^- .*/gm) ?? [];
    show(`Day ${day}. A new session asks you to recall:`, asked.join("\n") || "nothing: no term is due");
    const last_assistant_message = day === 4 ? "Recalled: lockfile (npm)\nMissed: peer dependency (npm)" : "Done.";
    if (day === 4) show("You answer, and Claude ends its reply with:", last_assistant_message);
    await footnote(day, ["--event=stop"], { session_id, last_assistant_message });
  }
  show("footnote list", await footnote(92, ["list"]));
  show("learning-log.md", Deno.readTextFileSync(join(home, ".claude/footnote/learning-log.md")));
} finally {
  Deno.removeSync(home, { recursive: true });
}
