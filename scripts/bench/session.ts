// The headline: how long Claude waits for hooks in a whole session, with the hooks as each contender registers them.
import { join } from "pathe";
import { addDays } from "../../core/time.ts";
import { ROOT } from "../script.ts";
import { fire, type Host, type Payload } from "./client.ts";
import { BIN, launch, median } from "./process.ts";
import { type Document, fill, newTerm, type Size, TODAY, transcriptTurn, words } from "./stores.ts";

export interface Scenario {
  size: Size;
  /** In how many turns Claude reads an SQL file, which a quarter of the lessons are for. */
  sqlReads: number;
}

const ALL_LANES = { terms: 300, lessons: 20, pages: 200, transcriptMb: 0 };
export const SCENARIOS: Record<string, Scenario> = {
  "terms only": { size: { ...ALL_LANES, lessons: 0, pages: 0 }, sqlReads: 4 },
  "with 20 lessons and 200 pages, no SQL file": { size: ALL_LANES, sqlReads: 0 },
  "with 20 lessons and 200 pages, 4 SQL files": { size: ALL_LANES, sqlReads: 4 },
};
const TURNS = 8;
/** The user reads and types between turns. Background hooks get no more time than this before the next hook. */
const PAUSE_MS = 100;
const WAITS = ["SessionStart", "UserPromptSubmit", "PostToolUse", "Stop", "SessionEnd"];

type Hooks = Pick<Host, "hooks" | "env">;

export interface Contender {
  name: string;
  /** Whether it has lessons to give. */
  hasLessons: boolean;
  register(home: string): Hooks | Promise<Hooks>;
}

function hooksIn(path: string): Host["hooks"] {
  return JSON.parse(Deno.readTextFileSync(path)).hooks;
}

export function installed(name: string, program: string): Contender {
  async function register(home: string): Promise<Hooks> {
    await launch({ command: [program, "install"], home });
    return { hooks: hooksIn(`${home}/.claude/settings.json`) };
  }
  return { name, hasLessons: true, register };
}

export const PLUGIN: Contender = {
  name: "footnote, as a plugin",
  hasLessons: true,
  register: () => ({
    hooks: hooksIn(`${ROOT}/hooks/plugin/hooks/hooks.json`),
    env: { PATH: `${join(BIN, "..")}:/usr/bin:/bin` },
  }),
};

export function nodeFootnote(folder: string): Contender {
  const hooks = hooksIn(`${folder}/.claude-plugin/plugin.json`);
  return { name: "Node footnote", hasLessons: false, register: () => ({ hooks, env: { CLAUDE_PLUGIN_ROOT: folder } }) };
}

/** Eight calls, six of them on files. */
function toolCalls(app: string, hasSql: boolean): Payload[] {
  const files = ["README.md", "src/api.ts", "src/app.ts", hasSql ? "db/schema.sql" : "package.json"];
  const onFile = (tool_name: string, file: string): Payload => (
    { hook_event_name: "PostToolUse", tool_name, tool_input: { file_path: `${app}/${file}` } }
  );
  const shell = { hook_event_name: "PostToolUse", tool_name: "Bash", tool_input: { command: "npm test" } };
  const reads = files.map((file) => onFile("Read", file));
  return [shell, ...reads, onFile("Edit", "src/api.ts"), onFile("Write", "src/new.ts"), shell];
}

function eventsOf(app: string, prompts: string[], terms: string[], sqlReads: number): Payload[] {
  const turns = prompts.flatMap((prompt, turn) => {
    const hint = turn % 2 ? "" : `\n\nLearn next: \`${terms[turn / 2]}\``;
    const stop = { hook_event_name: "Stop", last_assistant_message: words(150) + hint };
    const events = [{ hook_event_name: "UserPromptSubmit", prompt }, ...toolCalls(app, turn < sqlReads), stop];
    return events.map((event) => ({ ...event, prompt_id: `p${turn}` }));
  });
  return [{ hook_event_name: "SessionStart", source: "startup" }, ...turns, { hook_event_name: "SessionEnd" }];
}

/** Plays one day's session. Returns the wait at each kind of event, and all that the hooks printed. */
async function play(host: Host, day: number, events: Payload[]): Promise<{ waits: number[]; printed: string }> {
  const session_id = `day${day}`;
  const common = { session_id, cwd: host.cwd, transcript_path: `${host.home}/${session_id}.jsonl` };
  const env = { FOOTNOTE_NOW: addDays(TODAY, day), CLAUDE_CODE_SESSION_ID: session_id, ...host.env };
  const waits = WAITS.map(() => 0);
  let printed = "";
  for (const event of events) {
    const name = event.hook_event_name;
    if (name === "UserPromptSubmit" || name === "SessionEnd") await new Promise((done) => setTimeout(done, PAUSE_MS));
    if (name === "Stop") {
      Deno.writeTextFileSync(common.transcript_path, transcriptTurn(`${event.last_assistant_message}`), {
        append: true,
      });
    }
    const { ms, outs } = await fire({ ...host, env }, { ...common, ...event });
    waits[WAITS.indexOf(name)] += ms;
    printed += outs.join("");
  }
  await Promise.all(host.background.splice(0));
  return { waits, printed };
}

export interface SessionSetting extends Scenario {
  contenders: Contender[];
  rounds: number;
  documents?: Document[];
  /** A prompt that a page is about. */
  related(round: number): string;
}

async function hostFor(home: string, contender: Contender, { size, documents }: SessionSetting): Promise<Host> {
  await fill(home, size, documents);
  return { home, cwd: `${home}/app`, background: [], ...await contender.register(home) };
}

/** The contenders take turns, so that the machine's moods fall on all alike. The first round warms up. */
export async function measureSessions(root: string, setting: SessionSetting): Promise<string[][]> {
  const { size, sqlReads, contenders, rounds, related } = setting;
  const hosts: Host[] = [];
  for (const [i, contender] of contenders.entries()) hosts.push(await hostFor(`${root}/${i}`, contender, setting));
  const sessions: number[][][] = hosts.map(() => []);
  for (let day = 0; day <= rounds; day++) {
    const terms = Array.from({ length: TURNS / 2 }, newTerm);
    const ordinary = (turn: number): string =>
      `the header overlaps the menu on screen ${turn}, can you make it sticky?`;
    const prompts = Array.from({ length: TURNS }, (_, turn) => turn % 4 ? ordinary(turn) : related(day * 2 + turn / 4));
    for (const [i, host] of hosts.entries()) {
      const { waits, printed } = await play(host, day, eventsOf(host.cwd!, prompts, terms, sqlReads));
      const log = Deno.readTextFileSync(`${host.home}/.claude/footnote/learning-log.md`);
      const lacksLessons = size.lessons && sqlReads && contenders[i].hasLessons && !printed.includes("migration");
      if (lacksLessons || !terms.every((term) => log.includes(term))) {
        throw new Error(`${contenders[i].name} lost work.`);
      }
      if (day) sessions[i].push(waits);
    }
  }
  return rowsOf(contenders, sessions);
}

/** The last contender is the one that the others are compared with. */
function rowsOf(contenders: Contender[], sessions: number[][][]): string[][] {
  const totals = sessions.map((all) => median(all.map((waits) => waits.reduce((sum, ms) => sum + ms))));
  const rows = contenders.map(({ name }, i) => {
    const parts = WAITS.map((_, event) => median(sessions[i].map((waits) => waits[event])).toFixed(0));
    return [name, totals[i].toFixed(0), `${(totals.at(-1)! / totals[i]).toFixed(2)}x`, ...parts];
  });
  return [["", "waits, ms", "less waiting", ...WAITS], ...rows];
}
