// deno run -A scripts/bench/sync.ts [EARLIER_SYNCS]: how long a sync of one change takes, and holds a lock, on two
// machines with 10,000 terms, 1,000 lessons and 10,000 pages.
import { say, table } from "../../core/output.ts";
import { locate } from "../../core/store/paths.ts";
import { carry } from "../../core/sync/carried.ts";
import { packetText } from "../../core/sync/packets.ts";
import { BIN, launch, median } from "./process.ts";
import { fill, newTerm, TODAY, words } from "./stores.ts";

const TARGET_MS = 200;
const RUNS = 5;
const LOCKS = [".footnote.lock", "cache/lessons.lock", "cache/wiki.lock", "cache/config.lock"];

interface Timing {
  ms: number;
  lockMs: number;
}

/** Tries each lock every millisecond. The longest wait for one is at least the longest time that it was held. */
async function timeSync(home: string, event = "SessionStart"): Promise<Timing> {
  const settings = JSON.parse(Deno.readTextFileSync(`${home}/.claude/settings.json`));
  const handlers: { command: string }[] = settings.hooks[event].flatMap((group: { hooks: unknown }) => group.hooks);
  const { command } = handlers.find(({ command }) => command.endsWith("# footnote-sync"))!;
  const locks = LOCKS.map((name) => ({
    file: Deno.openSync(`${home}/.claude/footnote/${name}`, { write: true, create: true }),
    freeAt: performance.now(),
  }));
  let lockMs = 0;
  const timer = setInterval(() => {
    for (const lock of locks) {
      if (!lock.file.tryLockSync(true)) {
        lockMs = Math.max(lockMs, performance.now() - lock.freeAt);
        continue;
      }
      lock.file.unlockSync();
      lock.freeAt = performance.now();
    }
  }, 1);
  const { ms } = await launch({ command: ["sh", "-c", command], home });
  clearInterval(timer);
  for (const { file } of locks) file.close();
  const { out } = await launch({ command: [BIN, "sync", "--json"], home });
  if (JSON.parse(out).isFailing) throw new Error(`Sync failed in ${home}.`);
  return { ms, lockMs };
}

/** Each of them brought one row of history. */
function addEarlierSyncs(home: string, amount: number): void {
  const paths = locate((name) => name === "HOME" ? home : undefined, Deno.build.os);
  for (let i = 0; i < amount; i++) {
    const row = `${TODAY}T09:00:00\tflagged\tearlier (a)\t${i}\tapp\t${words(15)}\t.`;
    carry(paths, "terms", packetText({ rows: [row], versions: [] }), { disposable: true });
  }
}

function rowOf(name: string, timings: Timing[]): string[] {
  const lockMs = Math.max(...timings.map(({ lockMs }) => lockMs));
  const verdict = lockMs > TARGET_MS ? `over ${TARGET_MS}` : "";
  return [name, `${Math.round(median(timings.map(({ ms }) => ms)))}`, `${Math.round(lockMs)}`, verdict];
}

const top = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "footnote-bench-" }));
const here = `${top}/here`;
const there = `${top}/there`;
const CHANGES: Record<string, () => Promise<unknown>> = {
  term: () => launch({ command: [BIN, "add", newTerm()], home: here }),
  lesson: () => launch({ command: [BIN, "lessons", "add", `Always ${words(7)}`], home: here }),
  page: () => launch({ command: [BIN, "wiki", "put", `new-${Date.now()}`], home: here, input: `# ${words(200)}` }),
};

try {
  await fill(here, { terms: 10_000, lessons: 1000, pages: 10_000, transcriptMb: 0 });
  Deno.mkdirSync(`${there}/.claude/footnote/cache`, { recursive: true });
  await launch({ command: ["git", "init", "-q", "--bare", "remote.git"], home: top });
  for (const home of [here, there]) await launch({ command: [BIN, "install", "--sync", `${top}/remote.git`], home });
  addEarlierSyncs(here, Number(Deno.args[0] ?? 0));
  const rows = [["Sync", "Median ms", "Longest lock, ms", ""]];
  rows.push(rowOf("First, sending", [await timeSync(here)]).with(3, ""));
  rows.push(rowOf("First, receiving", [await timeSync(there)]).with(3, ""));
  for (const [name, change] of Object.entries(CHANGES)) {
    const sending = [];
    const receiving = [];
    for (let run = 0; run < RUNS; run++) {
      await change();
      sending.push(await timeSync(here, "Stop"));
      receiving.push(await timeSync(there));
    }
    rows.push(rowOf(`One ${name}, sending`, sending), rowOf(`One ${name}, receiving`, receiving));
  }
  rows.push(rowOf("No change, after a reply", [await timeSync(there, "Stop")]));
  say(...table(rows));
} finally {
  Deno.removeSync(top, { recursive: true });
}
