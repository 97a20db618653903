// What is timed. The cases of one round run in order, as one day's session would, so each meets what the last left.
import { addDays } from "../../core/time.ts";
import { BIN, type Launch } from "./process.ts";
import { newTerm, TODAY, transcriptTurn, words } from "./stores.ts";

export interface Setting {
  home: string;
  /** A second home with the same log, for the Node footnote. */
  peerHome: string;
  nodeFootnote?: string;
  hypomnema?: string;
  /** A prompt that a page is about, for each round. */
  related(round: number): string;
}

/** A case makes the launch for a round, and may name text that must be in its output or, with `file`, in that file. */
export type Case = (round: number) => Launch & { expect?: string; file?: string };

export function hookCases({ home, peerHome, nodeFootnote, hypomnema, related }: Setting): Record<string, Case> {
  const [cwd, transcript_path] = [`${home}/app`, `${home}/transcript.jsonl`];
  const input = (round: number, more = {}): string =>
    JSON.stringify({ session_id: `s${round}`, cwd, transcript_path, source: "startup", ...more });
  const hook = (event: string, more: (round: number) => object = () => ({})): Case => (round) => (
    {
      command: [BIN, `--event=${event}`],
      home,
      cwd,
      input: input(round, more(round)),
      env: { FOOTNOTE_NOW: addDays(TODAY, round) },
    }
  );
  /** Every timed Stop stores a new term, which is then looked for in the log. */
  const storing = (base: Case): Case => (round) => {
    const [term, launch] = [newTerm(), base(round)];
    const reply = `${words(150)}\n\nLearn next: \`${term}\``;
    Deno.writeTextFileSync(transcript_path, transcriptTurn(reply), { append: true });
    return {
      ...launch,
      input: input(round, { last_assistant_message: reply }),
      expect: term,
      file: `${launch.home}/.claude/footnote/learning-log.md`,
    };
  };
  const node = (script: string): Case => (round) => ({
    command: ["node", `${nodeFootnote}/hooks/footnote-${script}.js`],
    home: peerHome,
    input: input(round),
  });
  const touch = (tool_name: string, file: string): Case =>
    hook("post-tool-use", () => ({ tool_name, tool_input: { file_path: `${cwd}/${file}` } }));
  return {
    "session-start": (round) => ({ ...hook("session-start")(round), expect: "Learn next" }),
    ...nodeFootnote && { "Node footnote: SessionStart": node("activate") },
    "prompt, ordinary": hook(
      "prompt",
      (round) => ({ prompt: `the header overlaps the menu on screen ${round}, can you make it sticky?` }),
    ),
    "prompt, about a page": hook("prompt", (round) => ({ prompt: related(round) })),
    ...hypomnema && {
      "Hypomnema: lookup": (round: number) => ({
        // It checks for updates and runs git, so it gets no network.
        command: ["unshare", "-rn", "node", `${hypomnema}/hooks/hypo-lookup.mjs`],
        home: peerHome,
        input: input(round, { prompt: related(round) }),
        env: { HYPO_DIR: `${home}/vault`, HYPO_NO_UPDATE_CHECK: "1", CI: "true" },
      }),
    },
    "post-tool-use, no lesson": touch("Read", "README.md"),
    "post-tool-use, edit with lessons": touch("Edit", "backend/api.ts"),
    "stop, first: review and new term": storing(hook("stop")),
    "stop, new term": storing(hook("stop")),
    ...nodeFootnote && { "Node footnote: Stop": storing(node("harvest")) },
    "stop, no term": hook("stop", () => ({ last_assistant_message: "Done." })),
    "session-end": hook("session-end"),
    "refresh (background)": hook("refresh"),
  };
}

export function commandCases({ home, related }: Setting): Record<string, Case> {
  const run = (line: string, input?: string): Launch => ({
    command: [BIN, ...line.split(" ")],
    home,
    cwd: `${home}/app`,
    input,
  });
  const lines = [
    "status",
    "statusline",
    "list",
    "add term#",
    "show term#",
    "know term#",
    "forgot term#",
    "pause term#",
    "unpause term#",
    "rename term# word#",
    "quiz",
    "export",
    "report",
    "restore",
    "config",
    "off",
    "on",
    "install",
    "doctor",
    "uninstall",
    "lessons add rule#",
    "lessons propose idea#",
    "lessons list",
    "lessons status",
    "lessons export",
    "lessons cleanup",
    "wiki put page#",
    "wiki get page#",
    "wiki rename page# moved#",
    "wiki wrap-up",
    "wiki resume",
    "wiki lint",
    "wiki graph",
    "wiki verify",
    "wiki stats",
  ];
  const rule = (): string => JSON.stringify({ cwd: `${home}/app`, prompt: `remember that ${words(8)}` });
  return {
    "prompt hook, saving a lesson": () => ({ ...run("--event=prompt", rule()), expect: "saved" }),
    ...Object.fromEntries(lines.map((line) => [
      line.replace(/ \w+#/g, ""),
      (round: number) =>
        run(line.replaceAll("#", `${round}`), /put|wrap/.test(line) ? `# Page ${round}\n${words(80)}` : ""),
    ])),
    "wiki search": (round) => run(`wiki search -- ${related(round)}`),
  };
}
