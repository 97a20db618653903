// Each hook alone, beside the peers' hooks for the same job. A round plays one day's session.
import { addDays } from "../../core/time.ts";
import type { Case } from "./measure.ts";
import { BIN } from "./process.ts";
import { newTerm, TODAY, transcriptTurn, words, write } from "./stores.ts";

const LOG = ".claude/footnote/learning-log.md";

/** Checkouts of those that can use the store. */
export interface Peers {
  node?: string;
  hypomnema?: string;
}

function payload(home: string, round: number, more = {}): string {
  const common = { session_id: `s${round}`, cwd: `${home}/app`, transcript_path: `${home}/transcript.jsonl` };
  return JSON.stringify({ ...common, source: "startup", ...more });
}

/** Every timed Stop stores a new term, which is then looked for in the log. */
function storing(home: string, stop: Case): Case {
  return (round) => {
    const term = newTerm();
    const reply = `${words(150)}\n\nLearn next: \`${term}\``;
    Deno.writeTextFileSync(`${home}/transcript.jsonl`, transcriptTurn(reply), { append: true });
    const launch = stop(round);
    const input = payload(home, round, { last_assistant_message: reply });
    return { ...launch, input, expect: term, file: `${launch.home}/${LOG}` };
  };
}

function peerCases(home: string, related: (round: number) => string, { node, hypomnema }: Peers): Record<string, Case> {
  const cases: Record<string, Case> = {};
  const peerHome = `${home}-peer`;
  write(`${peerHome}/${LOG}`, node ? Deno.readTextFileSync(`${home}/${LOG}`) : "");
  if (node) {
    const script = (name: string): Case => (round) => (
      { command: ["node", `${node}/hooks/footnote-${name}.js`], home: peerHome, input: payload(home, round) }
    );
    cases["Node footnote: SessionStart"] = script("activate");
    cases["Node footnote: Stop"] = storing(home, script("harvest"));
  }
  if (hypomnema) {
    cases["Hypomnema: lookup"] = (round) => ({
      // It checks for updates and runs git, so it gets no network.
      command: ["unshare", "-rn", "node", `${hypomnema}/hooks/hypo-lookup.mjs`],
      home: peerHome,
      input: payload(home, round, { prompt: related(round) }),
      env: { HYPO_DIR: `${home}/vault`, HYPO_NO_UPDATE_CHECK: "1", CI: "true" },
    });
  }
  return cases;
}

export function hookCases(home: string, related: (round: number) => string, peers: Peers): Record<string, Case> {
  const hook = (event: string, more = {}): Case => (round) => ({
    command: [BIN, `--event=${event}`],
    home,
    cwd: `${home}/app`,
    input: payload(home, round, more),
    env: { FOOTNOTE_NOW: addDays(TODAY, round) },
  });
  const touch = (file: string): Case =>
    hook("post-tool-use", { tool_name: "Read", tool_input: { file_path: `${home}/app/${file}` } });
  return {
    "session-start": (round) => ({ ...hook("session-start")(round), expect: "Learn next" }),
    "prompt, ordinary": hook("prompt", { prompt: "the header overlaps the menu, can you make it sticky?" }),
    "prompt, about a page": (round) => hook("prompt", { prompt: related(round) })(round),
    "post-tool-use, with lessons": touch("db/schema.sql"),
    "post-tool-use, lessons given": touch("db/seed.sql"),
    "stop, first of the session": storing(home, hook("stop")),
    "stop, new term": storing(home, hook("stop")),
    "stop, no term": hook("stop", { last_assistant_message: "Done." }),
    "session-end": hook("session-end"),
    "refresh": hook("refresh"),
    ...peerCases(home, related, peers),
  };
}
